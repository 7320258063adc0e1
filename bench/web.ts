/** The web app in Chromium: the first screen's weight, the wait for each board, and a long history. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../test/support/browser.ts";
import { staticHost } from "../test/support/static-host.ts";
import { firstScreenBytes } from "../test/support/tour.ts";
import { scratch } from "./launch.ts";
import { percentile, printTable } from "./report.ts";

const ROUNDS = 100_000;
const [host, browser] = await Promise.all([staticHost(), launch()]);
const page = await browser.newPage({ serviceWorkers: "block" });
page.setDefaultTimeout(300_000);
console.log(
  `First screen: ${((await firstScreenBytes(page, host.url)) / 1000).toFixed(1)} KB gzipped\n`,
);

/** Each screen's address, and what is on it once a player can act. */
const BOARDS = {
  Home: ["", ".games a"],
  Hangman: ["hangman", ".keyboard button"],
  "Daily puzzle": ["hangman/daily", ".keyboard button"],
  "Twenty Questions": ["twenty", ".subjects button"],
  "Straight to animals": ["twenty/smart/animals", ".answers button"],
  "Straight to things": ["twenty/smart/things", ".answers button"],
  "Merkle Race": ["race", "button.primary"],
} as const;
const VISITS = 11;

/** The milliseconds from asking for the page to the frame that shows `selector`, in a new profile. */
async function firstVisit(address: string, selector: string, slowdown: number): Promise<number> {
  const visit = await browser.newPage({ serviceWorkers: "block" });
  // This slows the page's own thread. Chromium cannot slow a worker.
  const devTools = await visit.context().newCDPSession(visit);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await visit.addInitScript(`window.shown = new Promise((done) => {
    const check = () => document.querySelector("${selector}") ? done(performance.now()) : requestAnimationFrame(check);
    check();
  })`);
  await visit.goto(`${host.url}#/${address}`, { waitUntil: "commit" });
  const ms = await visit.evaluate<number>("shown");
  await visit.close();
  return ms;
}

const waits = [];
for (const slowdown of [1, 4]) {
  const times = Object.values(BOARDS).map((): number[] => []);
  // The screens take turns, so that a busy moment does not fall on one of them.
  for (let visit = 0; visit < VISITS; visit++)
    for (const [i, [address, selector]] of Object.values(BOARDS).entries())
      times[i]?.push(await firstVisit(address, selector, slowdown));
  const medians = times.map((ms) => percentile(ms, 0.5));
  waits.push(
    ...medians.map((ms, i) => ({
      Screen: `${Object.keys(BOARDS)[i]}`,
      "CPU slowed": `${slowdown}×`,
      [`Median of ${VISITS}, ms`]: Math.round(ms),
      "Times the home screen": (ms / Number(medians[0])).toFixed(1),
    })),
  );
}
printTable(waits);

const samples = readFileSync("test/released/history-v1.jsonl", "utf8")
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
    await page.goto(`${host.url}#/twenty/smart/animals`);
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
