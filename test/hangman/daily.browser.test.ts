import { expect, test } from "vitest";
import { meaningOf } from "../../src/hangman/node/words.ts";
import { isOver, press, see, typeLetters } from "../support/tour.ts";
import { useBrowser } from "../support/visitor.ts";

const web = useBrowser();

async function visitorAt(time) {
  const page = await web.visitor(undefined, { timezoneId: "UTC" });
  await page.clock.install({ time: new Date(time) });
  await page.goto(`${web.url}#/hangman/daily`);
  await see(page, "can be won");
  return page;
}

async function secondTab(page, address = "hangman/daily") {
  const tab = await page.context().newPage();
  await tab.goto(`${web.url}#/${address}`);
  return tab;
}

async function solve(page) {
  await see(page, "can be won");
  while (!(await isOver(page))) {
    await press(page, "Hint");
    const hint = await page.getByText("I would try").innerText();
    await typeLetters(page, /try (.)/.exec(hint)[1].toLowerCase());
  }
}

const result = (page) => page.getByLabel("Your result").inputValue();

test("two tabs, a reload and playing again give one try, and keep the result on show", async () => {
  const page = await visitorAt("2026-01-02T10:00Z");
  const tab = await secondTab(page);
  await see(tab, "can be won");
  await typeLetters(page, "z");
  await see(tab, "2 misses left");
  await typeLetters(tab, "q");
  await page.reload();
  await see(page, "1 miss left");
  await typeLetters(page, "x");
  const text = `Fibber Hangman #2: not solved, 3/3 misses\n❌❌❌\n${web.url}#/hangman/daily/2026-01-02`;
  expect([await result(page), await result(tab)]).toEqual([text, text]);
  await press(tab, "Play again");
  await see(page, "practice");
  expect(await result(page)).toBe(text);
  await solve(tab);
  await tab.reload();
  await tab.getByRole("heading", { name: "Not solved" }).waitFor();
  expect(await result(tab)).toBe(text);
});

test("open tabs move on at midnight, and the streak follows the days", async () => {
  const page = await visitorAt("2026-12-31T21:30Z");
  const tab = await secondTab(page);
  await solve(page);
  await see(tab, "Streak: 1 day");
  await see(tab, /Next puzzle in 2 h \d+ min/);
  await page.clock.fastForward("03:00:00");
  await see(page, "Puzzle #366");
  await see(tab, "Puzzle #366");
  await solve(tab);
  await see(page, "Streak: 2 days");

  await page.clock.fastForward("48:00:00");
  await see(page, "Puzzle #368");
  await page.getByText("Past days").click();
  await page.getByRole("link", { name: "1 January: Solved with a hint" }).waitFor();
  await page.getByRole("link", { name: "2 January", exact: true }).click();
  await see(page, "Puzzle #367");
  await solve(page);
  await see(page, "Solved late");
  await see(page, "Streak: 0 days · best 2");
  await press(page, "Play today’s puzzle");
  await see(page, "Puzzle #368");
  await solve(page);
  await see(page, "Streak: 1 day · best 2");
});

test("a round in play stays a little past midnight", async () => {
  const page = await visitorAt("2027-01-10T23:58Z");
  await press(page, "Hint");
  await see(page, "I would try");
  await page.clock.fastForward("03:00");
  await see(page, "Play today’s puzzle");
  await see(page, "Puzzle #375");
  await page.clock.fastForward("05:00");
  await see(page, "Puzzle #376");
});

test("a change of time zone keeps the streak, and a link from a day ahead plays", async () => {
  const page = await visitorAt("2027-01-10T20:00Z");
  await solve(page);
  await see(page, "Streak: 1 day");
  const tab = await secondTab(page, "hangman/daily/2027-01-11");
  await see(tab, "Puzzle #376");
  await tab.goto(tab.url().replace("01-11", "01-12"));
  await see(tab, "has not come yet");
  await see(tab, "Next puzzle in");

  const state = await page.context().storageState({ indexedDB: true });
  const tokyo = await web.visitor(undefined, { timezoneId: "Asia/Tokyo", storageState: state });
  await tokyo.clock.install({ time: new Date("2027-01-10T21:00Z") });
  await tokyo.goto(`${web.url}#/hangman/daily`);
  await see(tokyo, "Puzzle #376");
  await solve(tokyo);
  await see(tokyo, "Streak: 2 days");
});

test("the word's meaning follows the round, and is not fetched before", async () => {
  const page = await web.visitor();
  const fetched = [];
  page.on("request", (request) => request.url().includes("meanings") && fetched.push(request));
  await page.goto(`${web.url}#/hangman/daily/2026-01-02`);
  await typeLetters(page, "zq");
  expect(fetched).toEqual([]);
  await typeLetters(page, "x");
  await see(page, `faint: ${meaningOf("faint")}`);
});
