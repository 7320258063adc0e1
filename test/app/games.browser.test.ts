import { expect, test } from "vitest";
import { loadDeck } from "../../src/twenty/node/decks.ts";
import { answerQuestions, enter, isOver, press, see, typeLetters } from "../support/tour.ts";
import { upload, useBrowser } from "../support/visitor.ts";

const web = useBrowser();
const truthfully = async (deckName, name) => {
  const { deck } = await loadDeck(deckName);
  const { answers } = deck.items.find((item) => item.name === name);
  return (question) =>
    answers[deck.questions.indexOf(question)] > 0.5 || question.endsWith(` ${name}?`)
      ? "yes"
      : "no";
};

test("Hangman on the player's own list: a loss, the review, a retry and a win", async () => {
  const page = await web.visitor("sets");
  await upload(page, "Or choose a file", "empty.txt", "");
  await see(page, "empty.txt: this file is empty");
  await upload(page, "Or choose a file", "w.txt", Buffer.from("\ufeffbât tâb hum <b>", "utf16le"));
  await page.getByLabel("Play it as").selectOption("list");
  await see(page, "skipped 1 entry");
  await press(page, "Save and play");
  await press(page, "Settings");
  await page.getByLabel("Misses", { exact: true }).selectOption("1");
  await page.getByLabel("Show how many").check();
  await press(page, "Start a new round");
  await see(page, "3 candidates");
  expect(await page.locator(".keyboard button").count()).toBe(27);
  await press(page, "h");
  await see(page, "You lose");
  await press(page, "See the review");
  await page.locator("summary").click();
  await see(page, "Dodged: hum");
  await press(page, "Try again from here");
  for (const letter of "âbt") await press(page, letter);
  await see(page, "You win");
  await page.goto(`${web.url}#/stats`);
  expect(
    await page.getByRole("row", { name: "greedy" }).getByRole("cell").first().innerText(),
  ).toBe("1");
});

test("the daily puzzle is won by hints, and its result says so", async () => {
  const page = await web.visitor("hangman/daily/2026-01-05");
  await see(page, "can be won");
  while (!(await isOver(page))) {
    await press(page, "Hint");
    await typeLetters(
      page,
      /try (.)/.exec(await page.getByText("I would try").innerText())[1].toLowerCase(),
    );
  }
  await see(page, "You win");
  expect(await page.getByLabel("Your result").inputValue()).toMatch(/#5.*hint/);
});

test("Twenty Questions guesses; then it is stumped, taught, and right", async () => {
  const page = await web.visitor("twenty");
  await press(page, "An animal");
  await answerQuestions(page, await truthfully("animals", "giraffe"));
  await see(page, "Got it: a giraffe!");
  await page.goto(`${web.url}#/twenty/smart/zoo`);
  await see(page, "well-known");
  const asWorm = (question) => (/wriggle|<b>worm/.test(question) ? "yes" : "no");
  await answerQuestions(page, asWorm, 20);
  await see(page, "ten more turns");
  await press(page, "no");
  await enter(page, "What was it?", "<b>worm");
  await page.getByLabel("What question would tell").fill("Does it wriggle?");
  await press(page, "For <b>worm, yes");
  await see(page, "and your question");
  await press(page, "Play again");
  await see(page, "well-known");
  await answerQuestions(page, asWorm);
  expect(await page.locator(".line").innerText()).toBe("Got it: a <b>worm!");
});

test("classic mode guesses, and is stumped", async () => {
  const page = await web.visitor("twenty/classic");
  await answerQuestions(page, await truthfully("zoo", "beaver"));
  await see(page, "Got it: a beaver!");
  await press(page, "Play again");
  await see(page, "Think of");
  await answerQuestions(page, () => "no");
  expect(await page.locator(".line").innerText()).toBe("I’m stumped.");
});

/** Steps a paused race to its end, and puts in `word()` whenever only `thread` is about to wake. */
async function stepRace(page, thread, word) {
  const other = thread === "builder" ? "rogue" : "builder";
  await press(page, "Start the race");
  await press(page, "Pause");
  await see(page, "Paused");
  for (let after = -1; ; ) {
    const lanes = await (await page.waitForFunction(lanesAtRest, after)).jsonValue();
    if (lanes === "over") return;
    if (after < 0) await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(3);
    if (lanes[thread] === 1 && lanes[other] > 1) await page.keyboard.press(word(lanes.built));
    // The monitor may end the race, and take the button away, at any moment.
    await page
      .getByRole("button", { name: "Step 1 s" })
      .click({ timeout: 5000 })
      .catch(() => {});
    after = lanes.time;
  }
}

/** Runs in the page: the lanes, once the clock has moved on and the threads have had their turn. */
function lanesAtRest(after) {
  if (document.body.textContent.includes("Race again")) return "over";
  const read = (selector) =>
    Number(/\d+/.exec(document.querySelector(selector).textContent)?.[0] ?? 0);
  const [time, built, strikes] = ["monitor", "builder", "rogue"].map((name) =>
    read(`.${name} .score`),
  );
  const [builder, rogue] = [read(".builder .count"), read(".rogue .count")];
  const isAtRest = (builder > 0 && rogue > 0) || built === 4 || strikes === 3;
  return time > after && isAtRest && { time, built, builder, rogue };
}

test.each([
  ["You win!", "builder", (done) => `${done + 1}`],
  ["Word 1 differs", "builder", () => "2"],
  ["3 strikes: you lost!", "rogue", () => "1"],
])(
  "a stepped race on three workers ends with %s",
  async (ending, thread, word) => {
    const page = await web.visitor("race");
    await stepRace(page, thread, word);
    await see(page, ending);
    await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(0);
  },
  240_000,
);

test("hard mode hides the rogue, and a hidden tab stops the clock", async () => {
  const page = await web.visitor("race");
  await page.getByLabel("Hard mode").check();
  await press(page, "Start the race");
  await see(page, "The builder sleeps");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.waitForTimeout(500);
  const lanes = await page.locator(".lanes").innerText();
  await page.waitForTimeout(1500);
  expect([
    await page.locator(".lanes").innerText(),
    await page.locator(".rogue .count").innerText(),
  ]).toEqual([lanes, "?"]);
});

test("the figures run the engine", async () => {
  const page = await web.visitor("how/hangman");
  await page.getByLabel("Type some words").fill("bee end");
  expect(await page.locator(".families .kept code").innerText()).toBe("e__");
  await page.goto(`${web.url}#/how/twenty`);
  // An otter, with the first answer wrong.
  for (const answer of ["No", "Yes", "No", "Yes", "Yes", "No", "No", "No", "No"])
    await press(page, answer);
  await see(page, "It has settled on frog");
  await page.goto(`${web.url}#/how/race`);
  await page.getByLabel("Word 2", { exact: true }).fill("slow");
  await see(page, "something was changed");
  await page.getByLabel("Look and take in one step").check();
  await see(page, "grabbed once");
  await page.goto(`${web.url}#/race/calculator`);
  await see(page, "SHA-256 of");
  for (const n of [1, 2, 3, 4]) await page.getByLabel(`Word ${n}`).fill(`word${n}`);
  await see(page, "0264d08de65fcd9ee5767a3c8e87a56a6f554137082898a10fd228331c092ffa");
});

test("a double tap counts once, and practice keeps the daily result", async () => {
  const page = await web.visitor("hangman/daily/2026-01-05");
  await typeLetters(page, "zqxjvkwfbyhupgmcdlnrtsoiae");
  const result = await page.getByLabel("Your result").inputValue();
  await press(page, "Play again");
  await see(page, "can be won");
  await typeLetters(page, "eaiostnrldcmgpuhybfwkvjxqz");
  expect(await page.getByLabel("Your result").inputValue()).toBe(result);

  await page.goto(`${web.url}#/twenty/smart/animals`);
  await page.getByRole("button", { name: "no", exact: true }).dblclick();
  await press(page, "probably");
  await page.locator(".transcript b", { hasText: "probably" }).waitFor();
  expect(await page.locator(".transcript b").allInnerTexts()).toEqual(["probably", "no"]);
});
