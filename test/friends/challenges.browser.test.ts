import { expect, test } from "vitest";
import { player } from "../support/fibber.ts";
import { historyOf } from "../support/stored.ts";
import { enter, press, see, typeLetters } from "../support/tour.ts";
import { useBrowser } from "../support/visitor.ts";

const web = useBrowser();
const PHONE = { viewport: { width: 390, height: 844 } };
const [WORD, ITEM] = ["Your word or phrase", "Your animal, person or thing"];
const linkOn = (page, name = "Challenge link") => page.getByRole("textbox", { name }).inputValue();
const guessesOn = (page) => page.getByRole("list", { name: "Their guesses" }).locator("li");
const textOf = (page) => page.locator("#app").innerText();

/** Follows a link as a tap in a messenger does, by loading the page afresh. */
async function tap(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
}

async function guess(page, letters) {
  for (const letter of letters) await press(page, letter);
}

async function ask(page, ...questions) {
  for (const [turn, question] of questions.entries()) {
    await enter(page, "Your question or guess", question);
    await page.locator(".transcript li").nth(turn).waitFor();
  }
}

/** Adds a secret to the result's link. The field has the focus, so that it takes no tap. */
async function sendBack(page, secret) {
  await press(page, "Add your own secret");
  await page.locator("input:focus").waitFor();
  await page.keyboard.type(`${secret}\n`);
  return linkOn(page);
}

test("two profiles play three rounds of Hangman by links alone", async () => {
  const [ann, bob] = [await web.visitor("friends", PHONE), await web.visitor(undefined, PHONE)];
  await ann.getByLabel("A hint, if you like").fill("<i>Cold");
  await enter(ann, WORD, "Ice cream");
  const first = await linkOn(ann);
  await ann.goto(`${web.url}#/friends`);
  await see(ann, "8 letters · <i>Cold");

  await tap(bob, first);
  await see(bob, "Hint: <i>Cold");
  await guess(bob, "ezicram");
  await see(bob, "You 1 – 0 Friend");
  const second = await sendBack(bob, "fox");

  await tap(ann, second);
  await see(ann, "Your friend found “Ice cream” with 1 miss.");
  expect((await guessesOn(ann).allTextContents()).join()).toBe(
    "e yes,z no,i yes,c yes,r yes,a yes,m yes",
  );
  expect(await textOf(ann)).toMatch(/^Your turn\s+You 0 – 1 Friend.*not proved/s);
  await guess(ann, "abcdeghi");
  await see(ann, "You 0 – 2 Friend");
  const resultOnly = await linkOn(ann, "Result link");

  await tap(bob, resultOnly);
  await see(bob, "Your friend did not find “fox”.");
  await enter(bob, WORD, "oz");
  await press(bob, "Change your secret");
  await enter(bob, WORD, "ox");
  const third = await linkOn(bob);
  await tap(ann, third);
  await guess(ann, "ox");
  const last = await linkOn(ann, "Result link");

  await tap(bob, last);
  await see(bob, "Your friend found “ox”");
  for (const link of [first, second, resultOnly, third, last]) {
    await Promise.all([tap(ann, `${link}).`), tap(bob, link)]);
    await see(bob, "You 2 – 1 Friend");
    await see(ann, link === first ? "Send your secret" : "You 1 – 2 Friend");
  }
  await ann.goto(`${web.url}#/friends`);
  await see(ann, "Pick a secret");
  // No challenge is open. Her device cannot know that her last result was sent.
  expect(await ann.locator(".unfinished a").allTextContents()).toEqual(["Your result"]);
});

test("two profiles play three rounds of Twenty Questions by links alone", async () => {
  const [ann, bob] = [await web.visitor("friends", PHONE), await web.visitor(undefined, PHONE)];
  await press(ann, "Twenty Questions");
  await enter(ann, ITEM, "elefant");
  await press(ann, /^elephant/);

  await tap(bob, await linkOn(ann));
  await see(bob, "I am thinking of an animal.");
  await bob.goto(`${web.url}#/friends`);
  await bob.getByRole("link", { name: "Your turn" }).click();
  await ask(bob, "Is it a tiger?", "Is it an elephant?");

  await tap(ann, await sendBack(bob, "Marie Curie"));
  await see(ann, "Your friend found “an elephant” on question 2.");
  expect(await guessesOn(ann).allTextContents()).toEqual([
    "Is it a tiger? no",
    "Is it an elephant? yes",
  ]);
  await ask(ann, "Is it Marie Curie?");
  await see(ann, "You 1 – 1 Friend");

  await tap(bob, await sendBack(ann, "umbrella"));
  bob.once("dialog", (dialog) => dialog.accept());
  await press(bob, "Give up");
  await see(bob, "You 1 – 2 Friend");
  await tap(ann, await linkOn(bob, "Result link"));
  await see(ann, "Your friend did not find “an umbrella”.");
  expect(await textOf(ann)).toMatch(/^Your turn\s+You 2 – 1 Friend.*Pick a secret for them/s);
});

test("a second tab gives no second try", async () => {
  const [ann, bob] = [await web.visitor("friends"), await web.visitor()];
  await enter(ann, WORD, "ox");
  const link = await linkOn(ann);
  const other = await bob.context().newPage();
  for (const tab of [bob, other]) {
    await tab.goto(link);
    await see(tab, "Pick a letter");
  }
  await guess(bob, "abcdefgh");
  const result = await linkOn(bob, "Result link");
  expect(await linkOn(other, "Result link")).toBe(result);
  expect(await textOf(other)).toContain("You 0 – 1 Friend");
  expect(await historyOf(other)).toMatchObject([{ mode: "challenge", won: false }]);

  await other.goto(`${web.url}#/friends`);
  await other.getByRole("link", { name: "Your result" }).click();
  expect(await linkOn(other, "Result link")).toBe(result);
});

test("a round of Play here is found again", async () => {
  const page = await web.visitor("friends");
  await page.getByLabel(WORD).fill("ox");
  await press(page, "Play here");
  await guess(page, "o");
  await page.goto(`${web.url}#/friends`);
  await page.getByRole("link", { name: "Play here" }).click();
  await page.getByRole("button", { name: /^o, / }).waitFor();
});

test("a half-played challenge that is stored under its link goes on", async () => {
  const link = "#AEBQAIAIAAAAAAAFPJSWE4TBAAAAAB2TORZGS4DFOO6ZHDEGF4XQ";
  const setup = { challenge: { word: "zebra", hint: "Stripes", misses: 8 } };
  const saved = { setup, seed: "s", answers: [{ guess: "z", pattern: "z____" }] };
  const page = await web.visitor("");
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`fibber/v1/round/hangman/challenge/${link}`, JSON.stringify({ saved, recorded: [] })],
  );
  await page.goto(`${web.url}${link}`);
  await page.getByRole("button", { name: /^z, / }).waitFor();
});

test("a terminal and a browser answer each other's links", async () => {
  const [terminal, page] = [player(), await web.visitor()];
  await page.goto(terminal.json(`challenge --base ${web.url}`, ["ox"]).events[0].link);
  await guess(page, "ox");
  const { events } = terminal.json(`open ${await sendBack(page, "Él")}`, ["e", "l"]);
  await tap(page, events.at(-1).link);
  await see(page, "Your friend found “Él” with no misses.");
  expect(await textOf(page)).toContain("You 1 – 1 Friend");
});

test("Play here hides the secret, keeps the score, and stays out of statistics", async () => {
  const page = await web.visitor("friends", PHONE);
  await page.getByLabel(WORD).fill("lynx");
  await press(page, "Play here");
  await guess(page, "ly");
  await page.getByRole("button", { name: "y, hit" }).waitFor();
  await page.reload();
  await guess(page, "n");
  expect(page.url() + (await page.content())).not.toContain("lynx");
  await guess(page, "x");
  await press(page, "Now you pick a secret");
  await press(page, "Twenty Questions");
  await enter(page, ITEM, "otter");
  await see(page, "You 0 – 1 Friend");
  await ask(page, "Is it an otter?");
  await see(page, "You 1 – 1 Friend");
  await page.goto(`${web.url}#/stats`);
  await see(page, "No rounds yet");
});

test("links follow the base address, and a disguised host looks plain until it owns up", async () => {
  const [ann, bob] = [await web.visitor("friends/challenge"), await web.visitor()];
  await enter(ann, WORD, "walrus");
  const own = await linkOn(ann);
  await see(ann, "a friend cannot open it");
  await ann.goBack();
  await press(ann, "Settings");
  await enter(ann, "Address that links point at", "https://example.org/f/");
  await ann.getByText("a host in disguise").click();
  await ann.getByLabel("They play against").selectOption("greedy");
  await press(ann, "Make the link");
  const disguised = await linkOn(ann);
  expect(disguised).toMatch(/^https:\/\/example\.org\/f\/#/);

  const screens = [];
  for (const link of [own, disguised]) {
    await tap(bob, web.url + new URL(link).hash);
    await see(bob, "Pick a letter");
    screens.push(await bob.locator("#app").innerHTML());
  }
  expect(screens[0]).toBe(screens[1]);
  await typeLetters(bob, "zqxjvkwf");
  await see(bob, "there never was a word");
  await linkOn(bob, "Result link");
  await press(bob, "See the review");
  await see(bob, "The confession");
});
