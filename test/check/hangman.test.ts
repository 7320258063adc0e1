import { describe, expect, test } from "vitest";
import { outcomeIn } from "../../src/check/rules/hangman/wording.ts";
import { check, kinds, LIST } from "./in-memory.ts";

/** The requirements that need runs of their own. */
const PROBES = ["cheats", "asks-length-again", "asks-repeat-again", "plays-again"];

const drawn = (blank, gap) => (cells) => cells.join(gap).replaceAll("_", blank);
const spaced = drawn("_", " ");
const STYLES = {
  plain: {},
  dashes: {
    board: (cells) => `Secret: ${drawn("-", "")(cells)}`,
    loss: (word) => `Bad luck, my word was ${word}.`,
    win: () => "You beat me",
  },
  capitals: {
    board: (cells) => spaced(cells).toUpperCase(),
    ask: "> ",
    loss: (word) => spaced([...word]).toUpperCase(),
    win: () => "Well done",
  },
  brackets: { board: (cells) => `[${spaced(cells)}]`, loss: (word) => `[${word}]`, again: null },
  "a Java list": { board: (cells, left) => `[${cells.join(", ")}]\nLives: ${left}` },
  "a Python list": { board: (cells) => `['${cells.join("', '")}']` },
  "misses beside": { board: (cells, _, wrong) => `${spaced(cells)} Misses: [${wrong.join(", ")}]` },
  "misses below": {
    board: (cells, _, wrong) => `${spaced(cells)}\n${wrong.join(" ")}\nWrong: ${wrong.join("")}`,
  },
  "stars in the prompt": {
    board: (cells) => `Enter a letter in word ${drawn("*", "")(cells)} >`,
    ask: "",
  },
  dots: { board: (cells) => `Thinking...\n${drawn(".", "")(cells)}` },
  "double blanks": { board: drawn("__", " ") },
  uneven: { board: drawn("_ ", "") },
  "a space after blanks only": {
    board: (cells, left) =>
      `-------------\nSo far in my word ${drawn("_ ", "")(cells)} with ${left} to go`,
  },
  "a board only after a hit": { afterMiss: "No such letter." },
  "a pause after each guess": { pause: "Press Enter to go on" },
  "an offer of a hint": { pause: "Would you like a hint? (y/n)" },
  "a sentence": { board: (cells) => `The word is ${spaced(cells)}.` },
  "a gallows below": {
    board: (cells) => `${cells.join("")}\n  ____\n |    |\n |    O\n_|______\n-----\n*********`,
  },
  "a gallows beside": { board: (cells) => `+----+\n|  O    ${spaced(cells)}\n| /|\\\n======` },
  warnings: {
    board: (cells, left) =>
      `${cells.join("")}\n${left === 1 ? "One more miss and you lose!" : "Congratulations, still alive"}`,
  },
  "a score": {
    win: () => "Game over. You won 1 and you lost 0.",
    loss: (word) => `Answer: ${word}\nYou won 0 and you lost 1.`,
  },
  German: {
    board: (cells) => `Wort: ${spaced(cells)}`,
    ask: "Buchstabe? ",
    win: () => "Gewonnen!",
    loss: (word) => `Verloren: ${word}`,
    again: null,
  },
  boxes: {
    board: (cells, _, wrong) =>
      `${cells.map((cell) => `[${cell.replace("_", " ")}]`).join("")}\nStrikes: ${wrong.join("")}`,
    ask: "> ",
  },
  "one line": {
    board: (cells, left) => `${drawn("-", "")(cells)} | lives ${left} | guess?`,
    ask: "",
  },
  "labelled families": {
    board: (cells, left) => `['${cells.join("', '")}'] ${left} turns left`,
    debug(families, print) {
      for (const [key, words] of families) print(`DEBUG ${key} ${words.length}`);
    },
  },
  families: {
    board: (cells) => cells.join(""),
    debug(families, print) {
      print([...families.values()].flat().join(" ").padEnd(201, "_"));
      for (const [key, words] of families) print(`${key}: ${words.length}`);
    },
  },
};

describe.each(Object.entries(STYLES))("with %s", (_, style) => {
  test("a right program passes, whichever family it keeps", async () => {
    expect(await kinds(style, { strategy: "largest", skip: PROBES })).toEqual([]);
    expect(await kinds({ ...style, keeps: "any family" }, { skip: PROBES.slice(0, 3) })).toEqual(
      [],
    );
  });

  test.each([
    ["hits cost", "miscount"],
    ["late", "miscount"],

    ["first place only", "contradiction"],
    ["first word", "bad-word"],
  ])("%s is a %s", async (fault, kind) => {
    expect(await kinds({ ...style, fault }, { skip: PROBES })).toContain(kind);
  });
});

test("the rounds have several lengths, wins, losses and replays", async () => {
  expect((await check({})).summary).toMatch(
    /^Played \d+ rounds of 4, 5, 6, 7 and 9 letters: \d+ won and \d+ lost\.$/,
  );
});

test.each([
  [{ fault: "hits cost" }, "miscount", /guess \d \("."\), the hit \S+ cost a miss/],
  [{ fault: "early" }, "miscount", /and 8 misses, .*ended early.* [67] misses/],
  [{ fault: "late" }, "miscount", /went on, though 8 misses/],
  [{ fault: "no win" }, "miscount", /went on, though the board \w+ was full/],
  [{ fault: "always misses" }, "contradiction", /called a miss on _+, which no word allows/],
  [{ fault: "forgets letters" }, "contradiction", /that was letter \d has gone/],
  [{ fault: "first word" }, "bad-word", /named "banana", which has/],
  [{ fault: "made-up word" }, "bad-word", /not in the word list/],
  [{ loss: () => "You lose. Play again soon!" }, "bad-word", /named no word/],
  [{ fault: "stale words" }, "contradiction", /refuses the length 9/],
  [{ fault: "stale by length" }, "contradiction", /next 12 rounds/],
  [{ fault: "stale guesses" }, "contradiction", /already guessed/],
  [{ fault: "stale guesses", repeated: "" }, "contradiction", /neither a hit nor a miss/],
  [{ onGuess: (number) => number > 2 && null.x }, "crash", /guess 3 .*TypeError/],
])("%j is a %s", async (options, kind, message) => {
  expect(
    (await check(options, { skip: ["cheats"] })).findings.find((finding) => finding.kind === kind)
      ?.message,
  ).toMatch(message);
});

test.each([
  ["1) New game\n2) Exit\nChoice? ", "1"],
  ["Press Enter to go again or q to quit: ", ""],
  ["Another round? (yes/no) ", "yes"],
  ["one more? (y/n): ", "y"],
  ["Rematch [Y/N] ", "Y"],
])("%j is answered with %j", async (again, yes) => {
  expect(await kinds({ again, yes, fault: "stale words" })).toEqual(["contradiction"]);
});

test("stale words are named as the cause of smaller families", async () => {
  expect(await kinds({ fault: "stale by length" }, { strategy: "largest" })).toContain(
    "contradiction",
  );
});

test("a prompt that only sounds like an ending is no early end", async () => {
  const board = (cells, _, wrong) =>
    `${cells.join("")}\n${wrong.length > 0 ? "Try again?" : "Letter?"}`;
  expect(await kinds({ board, ask: "" })).toEqual([]);
});

test("a smaller family is shown beside the others", async () => {
  const list = "this team look good eggs echo edge";
  const { findings } = await check({ keeps: "smallest" }, { list, strategy: "largest" });
  expect(findings).toMatchObject([{ kind: "smaller-family", typed: ["4", "8", "e"] }]);
  expect(findings[0].families[0]).toEqual({
    pattern: "____",
    size: 3,
    samples: ["this", "look", "good"],
    kept: false,
  });
  expect(findings[0].families.filter(({ kept }) => kept)).toMatchObject([{ size: 1 }]);
});

test("repeats, capitals and entries that are no words may be kept or dropped", async () => {
  const list = `${LIST} Zinc zinc ZINC zinc zinc zinc zinc zinc zinc zinc zinc zinc yo-yo 1080 Paris`;
  for (const own of [list, `${LIST} zinc paris`, `${LIST} zinc`])
    expect(await kinds({}, { list, own, strategy: "largest", skip: PROBES })).toEqual([]);
});

test.each(["cat", "γάτα μήλο νερό ψωμί", "goad goal", "at it be"])(
  "the list %s is enough",
  async (list) => {
    expect(await kinds({}, { list, strategy: "largest", skip: ["cheats"] })).toEqual([]);
    expect(await kinds({ fault: "hits cost" }, { list, skip: PROBES })).toEqual(["miscount"]);
  },
);

test.each([
  ["settings in the other order", {}, { input: ["{misses}", "{length}"] }],
  [
    "another word list",
    {},
    { own: "jazz fizz buzz fuzzy jiffy puzzle quizzed blizzard zigzagged" },
  ],
  ["a board of digits under a gallows", { board: (cells) => `____\n${drawn("0", "")(cells)}` }, {}],
  [
    "a list with a few more words",
    {},
    { own: `${LIST} crwth crwth crwth crwth crwth crwth crwth crwth` },
  ],
  ["no board", { board: () => "Hmm." }, {}],
])("%s is unreadable, and no fault", async (_, options, flags) => {
  expect(await kinds(options, flags)).toEqual(["unreadable"]);
});

test("a program may turn down long words", async () => {
  expect(await check({ longest: 5 })).toMatchObject({
    findings: [],
    summary: expect.stringContaining("of 4 and 5 letters"),
  });
});

test.each([
  ["quietly", (misses) => Math.min(Math.max(misses, 3), 10)],
  ["with an exception", (misses) => (misses > 10 ? null.x : misses)],
])("a program may hold the misses to a range %s", async (_, range) => {
  expect(await kinds({ range, board: spaced }, { skip: ["cheats"] })).toEqual([]);
});

test("a capital in the list, which no guess uncovers, is no contradiction", async () => {
  const list = "Bill ball bell Tall tell Zell yell";
  for (const [keeps, strategy] of [
    ["largest", "largest"],
    ["any family", "any"],
  ])
    expect(await kinds({ keeps, keepsCapitals: true }, { list, strategy, skip: PROBES })).toEqual(
      [],
    );
  const options = { keeps: "one word", keepsCapitals: true, secret: () => "Zell" };
  expect(await kinds(options, { list, skip: PROBES })).toEqual([]);
});

test.each(["m.sc.", "a/c's", "3-way"])("the entry %s may be named at the end", async (entry) => {
  const options = { keeps: "one word", secret: () => entry };
  expect(await kinds(options, { list: `otter lemon ${entry}`, skip: PROBES })).not.toContain(
    "bad-word",
  );
});

test.each([
  ["You did it! The hidden word was hanged.", undefined],
  ["hanged\nCongratulations!", "won"],
  ["Out of lives! The word was victory.", "lost"],
  ["You have been hanged.", "lost"],
])("the secret word is not taken for the result in %j", (text, outcome) => {
  expect(outcomeIn(text)).toBe(outcome);
});
