/** The same moves, typed in the terminal and tapped in the browser, leave the same history. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatLink } from "../../src/app/library/seal.ts";
import { MODES_BY_NAME } from "../../src/app/modes/all.ts";
import { seededRandom } from "../../src/core/random.ts";
import { drawSleep } from "../../src/race/rules/race.ts";
import { formatSharedLink } from "../../src/sets/rules/shared.ts";
import { player } from "../support/fibber.ts";
import { historyOf, recordsOf } from "../support/stored.ts";
import { answerQuestions, enter, note, press, see, typeLetters } from "../support/tour.ts";
import { useBrowser } from "../support/visitor.ts";

const web = useBrowser();
const challenge = formatLink(
  { kind: "challenge", challenge: { word: "otter", hint: "", misses: 2 } },
  "",
);
const set = formatSharedLink(
  {
    kind: "set",
    set: {
      title: "Food",
      language: "en",
      misses: 2,
      gallows: false,
      entries: [{ text: "ice cream" }],
    },
  },
  "",
).value;
const noes = (times) => Array(times).fill("n");
const giveUp = (page) => press(page, "Give up");

/** A visitor whose rounds take the seed that `--seed` gives the terminal's first round. */
async function seededVisitor(address, seed = "x") {
  const page = await web.visitor();
  page.on("dialog", (dialog) => dialog.accept());
  await page.addInitScript((seed) => {
    localStorage.setItem("fibber/v1/settings/hangman", JSON.stringify({ length: 7, misses: 9 }));
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      const setup = message.argumentList?.[0]?.value?.setup;
      // A whole set is one round, so its seed has no number.
      if (setup?.seed) setup.seed = setup.set ? seed : `${seed}/1`;
      if (message.type === "start") message.seed = seed;
      return post.call(this, message, ...rest);
    };
  }, seed);
  await page.goto(web.url + address);
  return page;
}

/** Entries without their IDs and times. A withdrawal keeps only how many it withdraws. */
const contents = (entries) =>
  entries.map(({ id: _id, at: _at, lessons, rounds, ...rest }) => ({
    ...rest,
    withdraws: [lessons?.length, rounds?.length],
  }));

async function expectSame(page, terminal) {
  const typed = terminal.run("history export -").stdout.trim().split("\n").slice(1).map(JSON.parse);
  expect(typed.length).toBeGreaterThan(0);
  await expect
    .poll(async () => contents(await historyOf(page)), { timeout: 30_000 })
    .toEqual(contents(typed));
}

const ROUNDS = {
  hangman: [
    "hangman --length 7 --misses 9",
    ["e", "/hint", "a", "/giveup"],
    "#/hangman",
    async (page) => {
      await typeLetters(page, "e");
      await press(page, "Hint");
      await typeLetters(page, "a");
      await giveUp(page);
    },
  ],
  bluff: [
    "hangman --bluff --length 7 --misses 9",
    ["z", "/call", ..."qxjvkwfbyhupgm"],
    "#/hangman/bluff",
    async (page) => {
      await typeLetters(page, "z");
      await press(page, "Call the bluff");
      await typeLetters(page, "qxjvkwfbyhupgm");
    },
  ],
  daily: [
    "hangman --daily 2026-01-05",
    [..."zqxjvkwfb"],
    "#/hangman/daily/2026-01-05",
    (page) => typeLetters(page, "zqxjvkwfb"),
  ],
  challenge: [
    `open ${challenge}`,
    [..."tzoer"],
    challenge,
    async (page) => {
      await typeLetters(page, "tzoe");
      await press(page, "r");
    },
  ],
  set: [
    `open ${set}`,
    [..."ezq"],
    set,
    async (page) => {
      await typeLetters(page, "ez");
      await press(page, "q");
    },
  ],
  twenty: [
    "twenty --deck animals",
    [...noes(20), "jabberwock", "Is it a boojum?", "y"],
    "#/twenty/smart/animals",
    async (page) => {
      await answerQuestions(page, () => "no", 20);
      await see(page, "ten more turns");
      await press(page, "no");
      await enter(page, "What was it?", "jabberwock");
      await page.getByLabel("What question would tell").fill("Is it a boojum?");
      await press(page, "For jabberwock, yes");
    },
  ],
  classic: [
    "twenty --classic",
    noes(30),
    "#/twenty/classic",
    (page) => answerQuestions(page, () => "no"),
  ],
  ask: [
    "twenty --ask --deck animals",
    ["Can it fly?", "aardvark", "/giveup"],
    "#/twenty/ask/animals",
    async (page) => {
      await enter(page, "Your question or guess", "Can it fly?");
      await enter(page, "Your question or guess", "aardvark");
      await see(page, "Is it an aardvark?");
      await giveUp(page);
    },
  ],
};

test("every mode is compared", () => {
  expect([...Object.keys(ROUNDS), "race", "sealed"].sort()).toEqual(
    Object.keys(MODES_BY_NAME).sort(),
  );
});

test.each(Object.entries(ROUNDS))("%s", async (_mode, [command, lines, address, tap]) => {
  const terminal = player();
  // The first "n" that is left over declines another round.
  terminal.run(`${command} --seed x`, lines);
  const page = await seededVisitor(address);
  await tap(page);
  await expectSame(page, terminal);
});

test("race", async () => {
  // Threads that wake together really race, so the seed must keep them well apart.
  const wakes = (seed, thread) => {
    const random = seededRandom(`${seed}/${thread}`);
    let time = 0;
    return Array.from({ length: 4 }, () => {
      time += drawSleep(random);
      return time;
    });
  };
  const isApart = (seed) =>
    wakes(seed, "builder").every((one) =>
      wakes(seed, "rogue").every((other) => Math.abs(one - other) > 1),
    );
  const seed = Array.from({ length: 999 }, (_, n) => `${n}`).find(isApart);
  const terminal = player();
  const typed = terminal.converse(
    `race --seed ${seed} --speed 2`,
    (event) => ({ root: "the quick brown fox", word: "the" })[event.for],
  );
  const page = await seededVisitor("#/race", seed);
  await press(page, "Start the race");
  while (!(await page.getByRole("button", { name: "Race again" }).isVisible()))
    await page.keyboard.press("1", { delay: 100 });
  await typed;
  await expectSame(page, terminal);
});

test("sealed", async () => {
  const { link, code } = player().json("seal hangman", ["otter"]).events[0];
  const terminal = player();
  terminal.run(`open ${link}`, ["t", "2 3", "a", "no", "z", "no", "/undo"]);
  const page = await seededVisitor(new URL(link).hash);
  await note(page, "t", 2, 3);
  await note(page, "a");
  await note(page, "z");
  await press(page, "Undo the last note");
  const typed = JSON.parse(readFileSync(join(terminal.home, "pads", `${code}.json`), "utf8"));
  const times = { at: expect.any(String), notedAt: expect.any(String) };
  await expect.poll(() => recordsOf(page, "pads")).toEqual([{ ...typed, ...times }]);
});
