/** CI is green only when every suite ran and passed. */
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { player } from "../support/fibber.ts";

const fileWith = (status, ...tests) => ({
  status,
  assertionResults: tests.map((status) => ({ status })),
});
const reportOf = (numPassedTests, numFailedTests, ...testResults) =>
  JSON.stringify({ numPassedTests, numFailedTests, testResults });
const GOOD = reportOf(2, 0, fileWith("passed", "passed", "passed"));

test.each([
  ["passes", GOOD, 0, "4 passed, 0 failed"],
  ["fails a test", reportOf(0, 1, fileWith("failed", "failed")), 1, "2 passed, 1 failed"],
  [
    "has a file that does not load, and one whose set-up throws",
    reportOf(0, 0, fileWith("failed"), fileWith("failed", "skipped")),
    1,
    "2 passed, 2 failed",
  ],
  ["passes, and then crashes", GOOD, 1, "4 passed, 1 failed"],
  ["finds no test", reportOf(0, 0), 0, "2 passed, 1 failed"],
  ["leaves half a report", GOOD.slice(0, 20), 0, "2 passed, 1 failed"],
  ["leaves no report", undefined, 0, "2 passed, 1 failed"],
])("the totals when a second suite %s", (what, report, exit, totals) => {
  const { file, folder } = player();
  file("first.json", GOOD);
  file("first.status", "0\n");
  if (report) file("second.json", report);
  file("second.status", `${exit}\n`);
  const args = [resolve(".ci/totals.mjs"), "first", "second"];
  expect(spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" })).toMatchObject({
    status: what === "passes" ? 0 : 1,
    stdout: `${totals}\n`,
  });
});
