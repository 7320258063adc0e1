/** Photographs every screen at phone and desktop size: `npx tsx scripts/screenshots.ts FOLDER`. */
import { launch } from "../test/support/browser.ts";
import { staticHost } from "../test/support/static-host.ts";
import { tour } from "../test/support/tour.ts";

const LOOKS = {
  phone: { viewport: { width: 390, height: 780 }, colorScheme: "light" },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
  "phone-dark": { viewport: { width: 390, height: 780 }, colorScheme: "dark" },
  narrow: { viewport: { width: 320, height: 568 }, colorScheme: "dark" },
} as const;

const [folder, ...wanted] = process.argv.slice(2);
if (!folder) throw new Error(`Give a folder, and any of: ${Object.keys(LOOKS).join(", ")}.`);
const [host, browser] = await Promise.all([staticHost(), launch()]);
for (const [look, options] of Object.entries(LOOKS)) {
  if (wanted.length > 0 && !wanted.includes(look)) continue;
  const page = await browser.newPage({ ...options, reducedMotion: "reduce" });
  await tour(page, host.url, (name) =>
    page.screenshot({ path: `${folder}/${look}/${name}.png`, fullPage: true }),
  );
  await page.close();
}
await browser.close();
host.close();
