/**
 * Photographs every screen into FOLDER/BROWSER-DISPLAY:
 * `npx tsx scripts/screenshots.ts FOLDER [BROWSER...] [DISPLAY...]`. It uses Chromium and every
 * display unless some are named.
 */
import { mkdirSync, writeFileSync } from "node:fs";
import { tour } from "../test/support/browsers/screens.ts";
import { BROWSERS, DISPLAYS } from "../test/support/browsers/tab.ts";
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
  for (const [name, display] of chosen(ALL_DISPLAYS, names)) {
    const album = `${folder}/${browser}-${name}`;
    mkdirSync(album, { recursive: true });
    const tab = await open(display);
    await tour(tab, host.url, async (screen) =>
      writeFileSync(`${album}/${screen}.png`, await tab.screenshot()),
    ).finally(tab.close);
  }
}
host.close();
