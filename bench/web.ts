/** The web app in Chromium: the first screen's weight, and a long history. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../test/support/browser.ts";
import { staticHost } from "../test/support/static-host.ts";
import { firstScreenBytes } from "../test/support/tour.ts";
import { scratch } from "./launch.ts";
import { printTable } from "./report.ts";

const ROUNDS = 100_000;
const [host, browser] = await Promise.all([staticHost(), launch()]);
const page = await browser.newPage({ serviceWorkers: "block" });
page.setDefaultTimeout(300_000);
console.log(
  `First screen: ${((await firstScreenBytes(page, host.url)) / 1000).toFixed(1)} KB gzipped\n`,
);

const samples = readFileSync("test/history/released-v1.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter((entry) => "won" in entry);
const file = join(scratch, "history.jsonl");
writeFileSync(
  file,
  Array.from({ length: ROUNDS }, (_, i) =>
    JSON.stringify({ ...samples[i % samples.length], id: `${i}` }),
  ).join("\n"),
);

await page.goto(`${host.url}#/stats`);
await page.evaluate(
  "freezes = []; new PerformanceObserver((tasks) => freezes.push(...tasks.getEntries().map((task) => task.duration))).observe({ type: 'longtask' })",
);
const steps = {
  [`Import ${ROUNDS} rounds`]: async () => {
    await page.getByLabel("Import history").setInputFiles(file);
    await page.getByText("Imported").waitFor();
  },
  "Show the statistics": () => page.locator("dd").first().waitFor(),
  "Start Twenty Questions": async () => {
    await page.goto(`${host.url}#/twenty`);
    await page.locator(".line").waitFor();
  },
};
const rows = [];
for (const [Step, run] of Object.entries(steps)) {
  const start = performance.now();
  await run();
  const Seconds = ((performance.now() - start) / 1000).toFixed(1);
  rows.push({
    Step,
    Seconds,
    "Longest freeze, ms": await page.evaluate("Math.max(0, ...freezes.splice(0))"),
  });
}
printTable(rows);
await browser.close();
host.close();
