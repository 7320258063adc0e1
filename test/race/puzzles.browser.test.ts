import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { press, see } from "../support/tour.ts";
import { downloadBy, upload, useBrowser } from "../support/visitor.ts";

const web = useBrowser();
const PINNED = readFileSync("test/released/puzzles-v1.jsonl", "utf8");
const HANDED_IN = "Fibber's scheduler puzzles: broken 2 of 7 (1, 7), mended 1 of 7 (1).";

async function progress(page) {
  await page.goto(`${web.url}#/race/puzzles`);
  return page.getByLabel("Your progress").inputValue();
}

test("puzzles are broken by key and by tap, mended, remembered and backed up", async () => {
  const page = await web.visitor("race/puzzles/deadlock", {
    viewport: { width: 320, height: 568 },
  });
  await see(page, "Goal");
  await page.keyboard.type("11u211");
  await see(page, "It is blocked: the monitor holds the tree lock.");
  await see(page, "This is a deadlock");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.goto(`${web.url}#/race/puzzles/taken-twice`);
  await see(page, "taken twice");
  // The tap lands on the code, and not on the thread's button.
  for (const thread of [0, 1, 0, 1, 0, 1])
    await page
      .locator(".thread")
      .nth(thread)
      .click({ position: { x: 40, y: 80 } });
  await press(page, "Mend it");
  await press(page, "Make word volatile");
  for (let step = 1; step <= 6; step++) await press(page, `Show step ${step} of 6`);
  await see(page, "it does not join two steps into one");
  await press(page, "Give both threads one lock");
  await see(page, "all 31 states");
  await see(page, "The proof assumes");

  await expect.poll(() => progress(page)).toBe(HANDED_IN);
  await page.reload();
  expect(await progress(page)).toBe(HANDED_IN);
  await page.goto(`${web.url}#/stats`);
  const backup = String(await downloadBy(page, "Save a backup"));
  expect(backup).toContain(PINNED.slice(PINNED.indexOf("\n")));
});

test("the pinned backup restores the progress", async () => {
  const page = await web.visitor("stats");
  await upload(page, "Restore a backup", "backup.jsonl", PINNED);
  await see(page, /Restored/);
  expect(await progress(page)).toBe(HANDED_IN);
});
