/**
 * Photographs every screen into FOLDER/BROWSER-DISPLAY:
 * `npx tsx scripts/screenshots.ts FOLDER [BROWSER...] [DISPLAY...]`. It uses Chromium and every
 * display unless some are named.
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { tour } from "../test/support/browsers/screens.ts";
import { BROWSERS, DISPLAYS, type Display } from "../test/support/browsers/tab.ts";
import { staticHost } from "../test/support/static-host.ts";

const ALL_DISPLAYS = {
  ...DISPLAYS,
  "phone-dark": { ...DISPLAYS.phone, dark: true },
  narrow: { width: 320, height: 568, dark: true },
};

const [folder, ...wanted] = process.argv.slice(2);
const names = Object.keys({ ...BROWSERS, ...ALL_DISPLAYS });
if (!folder || wanted.some((name) => !names.includes(name))) {
  console.error(`Give a folder, and any of: ${names.join(", ")}.`);
  process.exit(2);
}
const chosen = <Value>(all: Record<string, Value>, usual: string[]) => {
  const named = wanted.filter((name) => name in all);
  return Object.entries(all).filter(([name]) => (named.length > 0 ? named : usual).includes(name));
};

const host = await staticHost();
for (const [browser, open] of chosen(BROWSERS, ["chromium"])) {
  // A browser is told its colours as it starts, so the light and the dark take a tour each.
  for (const dark of [undefined, true]) {
    const displays = chosen<Display>(ALL_DISPLAYS, names).filter(([, one]) => one.dark === dark);
    if (!displays[0]) continue;
    const tab = await open(displays[0][1]);
    await tour(tab, host.url, async (screen) => {
      for (const [name, display] of displays) {
        const album = `${folder}/${browser}-${name}`;
        mkdirSync(album, { recursive: true });
        await tab.resize(display);
        writeFileSync(`${album}/${screen}.png`, await tab.screenshot());
      }
    }).finally(tab.close);
  }
}
host.close();
