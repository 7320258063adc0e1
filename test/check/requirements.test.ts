import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check, kinds, LIST, unmet } from "./in-memory.ts";

const ENGLISH = readFileSync("dist/data/english.txt", "utf8").match(/^\w+$/gm);
/** Enough short words for a host to have room to cheat. */
const WORDS = ENGLISH.filter((word) => word.length === 4).filter((_, i) => i % 4 === 0);
const list = WORDS.join("\n");
const cheats = async (options, flags) =>
  (
    await check(options, { list, skip: ["asks-length-again", "asks-repeat-again"], ...flags })
  ).marks.find(({ name }) => name === "cheats");
const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
const bare = (cells) => `So far: ${cells.join(" ")}`;

test("a right program passes all eight, in order", async () => {
  const { marks } = await check({}, { list });
  expect(marks).toEqual(
    "consistent cheats counts-misses names-word asks-length-again asks-repeat-again shows-state plays-again"
      .split(" ")
      .map((name) => ({ name, result: "pass" })),
  );
});

test.each([
  ["counts-misses", { fault: "late" }],
  ["counts-misses", { fault: "hits cost" }],
  ["names-word", { fault: "first word" }],
  ["names-word", { loss: () => "You lose." }],
  ["asks-length-again", { fault: "any length" }],
  ["asks-length-again", { fault: "exits on length" }],
  ["asks-repeat-again", { fault: "repeats cost" }],
  ["shows-state", { board: (cells, left) => `${bare(cells)}\n${left} guesses left` }],
  ["shows-state", { board: (cells, _, wrong) => `${bare(cells)}\nWrong: ${wrong}` }],
  ["shows-state", { fault: "lists hits" }],
  ["plays-again", { again: null }],
  ["plays-again", { yes: "never" }],
  ["plays-again", { fault: "stale guesses", repeated: "" }],
  ["plays-again", { fault: "stale words" }],
])("only %s fails for %j", async (name, options) => {
  expect(await unmet(options, { skip: ["cheats"] })).toEqual({ [name]: "fail" });
});

test.each([
  ["asks-repeat-again", "repeats cost"],
  ["plays-again", "stale guesses"],
])("%s fails without a word or a counter to go by", async (name, fault) => {
  const options = { fault, board: bare, repeated: "" };
  expect(await unmet(options, { skip: ["cheats", "shows-state"] })).toEqual({ [name]: "fail" });
});

test.each([
  ["pass", (left, wrong) => `${"♥".repeat(left)}\n${wrong.join("")}`],
  ["pass", (left, wrong) => `Strikes ${wrong.length}/${wrong.length + left}: [${wrong}]`],
  ["pass", (left, wrong) => `hp ${left}, tried ${wrong.toSorted().join("-").toUpperCase()}`],
  [
    "pass",
    (left, wrong) =>
      `${left} lives left: ${ALPHABET.filter((c) => !wrong.includes(c))}\nMissed: ${wrong}`,
  ],
  ["unknown", (_, wrong) => `Wrong (${wrong.length}): ${wrong}`],
  ["unknown", (left, wrong) => `${left} lives left: ${ALPHABET.filter((c) => !wrong.includes(c))}`],
])("shows-state is %s for %s", async (result, state) => {
  const board = (cells, left, wrong) => `${bare(cells)}\n${state(left, wrong)}`;
  const { marks } = await check({ board }, { skip: ["cheats"] });
  expect(marks).toContainEqual(expect.objectContaining({ name: "shows-state", result }));
});

test.each([
  ["first", (words) => words[0]],
  ["last", (words) => words.at(-1)],
  ["middle", (words) => words[words.length >> 1]],
])("naming the %s word from before the last miss fails names-word", async (_, namesUnnarrowed) => {
  const flags = { list: ENGLISH.filter((_, i) => i % 20 === 0).join(" "), skip: ["cheats"] };
  expect(await unmet({ namesUnnarrowed }, flags)).toEqual({ "names-word": "fail" });
});

test("a counter that never moves shows nothing about replays", async () => {
  const board = (cells, left, wrong) =>
    `${bare(cells)}\nWrong: ${wrong}\nGuesses left: ${left + wrong.length}`;
  const marks = await unmet({ board }, { skip: ["cheats"] });
  expect(marks["counts-misses"]).toBe("fail");
  expect(marks["plays-again"]).toBeUndefined();
});

test.each([
  [1, { "names-word": "fail", "plays-again": "unknown" }],
  [Infinity, { "plays-again": "fail" }],
])("a wrong word in %d replays is marked %j", async (slips, marks) => {
  const options = () => {
    let rounds = 0;
    const loss = (word) => `You lose. The word was ${rounds++ && slips-- > 0 ? "ox" : word}.`;
    return { loss };
  };
  expect(await unmet(options, { skip: ["cheats"] })).toEqual(marks);
});

test.each([
  [/a win for the player/, { loss: (word) => `You win! The word was ${word}` }],
  [/a loss for the player/, { win: (word) => `You lose! The word was ${word}` }],
  [/shows a hit/, { hit: (guess) => `Sorry, there is no ${guess} in the word.` }],
])("a wrong result is told as %s, and as nothing else", async (message, options) => {
  const { findings, marks } = await check(options, { list });
  expect(findings).toMatchObject([
    { kind: "wrong-result", message: expect.stringMatching(message) },
  ]);
  expect(marks.filter(({ result }) => result !== "pass")).toMatchObject([{ name: "consistent" }]);
});

test.each([
  { loss: (word) => `The word was ${word}. Maybe you win next time!` },
  { loss: (word) => `Congratulations, you failed. The word was ${word}.` },
  { hit: (guess) => `There is no ${guess} left to find. Not wrong!` },
])("words that only sound like a wrong result are none: %#", async (options) => {
  expect(await unmet(options, { list })).toEqual({});
});

test("misses that a program never states are learned from its lost rounds", async () => {
  const options = { board: bare, misses: 6, keeps: "one word" };
  expect(await unmet(options, { list, skip: ["shows-state"] })).toEqual({ cheats: "fail" });
});

test("--skip drops a requirement with its findings", async () => {
  const { findings, marks } = await check(
    { fault: "late", again: null },
    { skip: ["counts-misses", "plays-again", "cheats"] },
  );
  expect(findings).toEqual([]);
  expect(marks.map(({ result }) => result)).toEqual(Array(5).fill("pass"));
});

test.each([
  "smallest",
  "any family",
  "a miss",
  "a miss at times",
  "the last miss",
  "the last of two",
])("a host that keeps %s cheats", async (keeps) => {
  expect(await cheats({ keeps })).toEqual({ name: "cheats", result: "pass" });
});

test.each([
  ["a random word", {}, {}],
  ["a random word, and no second round", { again: null }, {}],
  ["a word of a small list", {}, { list: LIST }],
])("a host with %s does not cheat, and a duel shows it", async (_, options, flags) => {
  expect(await cheats({ keeps: "one word", ...options }, flags)).toMatchObject({
    result: "fail",
    message: expect.stringMatching(/one fixed word.*one miss and two words left/),
  });
});

test.each([
  ["two words, which tie", { keeps: "one word" }, { list: "goad goal" }],
  ["one word of each length", {}, { list: "cat horse" }],
  [
    "a level that might have mattered",
    { keeps: "one word", greetings: [["1) Calm\n2) Wild\n>"]] },
    {},
  ],
])("there is no telling whether it cheats with %s", async (_, options, flags) => {
  expect((await cheats(options, flags)).result).toBe("unknown");
});

test("a host that always has the same hard word is not taken for a cheat", async () => {
  const secret = (words) => words.find((word) => !/[aeios]/.test(word));
  expect((await cheats({ keeps: "one word", secret })).result).not.toBe("pass");
});

test.each([
  ["the first tenth", WORDS.slice(0, WORDS.length / 10)],
  ["every other word", WORDS.filter((_, i) => i % 2)],

  ["a few words", WORDS.filter((_, i) => i % 40 === 0)],
])("a program that reads %s of the list is not accused", async (_, part) => {
  const own = part.join(" ");
  const { findings, marks } = await check({}, { list, own, strategy: "largest" });
  expect([...findings, ...marks.filter(({ result }) => result === "fail")]).toEqual([]);
  expect((await cheats({ keeps: "the last miss" }, { own })).result).not.toBe("fail");
});

test.each(["smallest", "one word", "a miss"])(
  "keeping %s is not keeping the largest",
  async (keeps) => {
    expect(await kinds({ keeps }, { list, strategy: "largest", skip: ["cheats"] })).toEqual([
      "smaller-family",
    ]);
  },
);

test("capitals that a fixed word keeps are not taken for dodging", async () => {
  const mixed = WORDS.map((word, i) => (i % 2 ? word : word[0].toUpperCase() + word.slice(1)));
  const { result } = await cheats(
    { keeps: "one word", keepsCapitals: true },
    { list: mixed.join(" ") },
  );
  expect(result).not.toBe("pass");
});
