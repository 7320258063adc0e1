import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, resume, start } from "../../src/app/library/play.ts";
import { sealSecret } from "../../src/app/library/seal.ts";
import { parseClassic, teach } from "../../src/app/library/twenty.ts";
import { gistOf, statsOf } from "../../src/app/modes/stats.ts";
import { loadDeck, loadWords } from "../../src/app/node/library.ts";
import { unwrap } from "../../src/core/errors.ts";
import { winRate } from "../../src/core/history/counting.ts";
import { lessonsIn } from "../../src/twenty/rules/lessons.ts";

const deckOf = (text) => parseClassic(text, "d").deck;
const pets = deckOf("3\n2\nDoes it fly?\nDoes it purr?\nbat y n\ncat n y\ngldfish n n\n");
const builtIn = Object.fromEntries(
  await Promise.all(
    ["animals", "things", "zoo"].map(async (name) => [name, (await loadDeck(name)).deck]),
  ),
);
const resources = {
  lists: { english: loadWords(), "file:w": ["bat", "tab", "hum"] },
  decks: { ...builtIn, "file:pets": pets },
};
const key = "01".repeat(32);
const guesses = (letters) => [...letters].map((text) => ({ type: "guess", text }));
const answers = (typed) => typed.split(" ").map((answer) => ({ type: "answer", answer }));
const playAll = (round, moves) => moves.reduce((round, move) => unwrap(round.play(move)), round);

/** A player whose history is kept as a front end keeps it. */
function player(extra = {}) {
  const history = [];
  let stamps = 0;
  return {
    history,
    stats: () => statsOf(history.map(gistOf)),
    begin(mode, setup) {
      let round = start(mode, setup, { ...resources, ...extra, history: [...history] });
      let recorded = [];
      const make = (...moves) => {
        for (const move of moves) {
          round = unwrap(round.play(move));
          recorded = round.record(recorded, { id: `s${stamps++}`, at: "2026-01-05T12:00:00Z" });
          history.push(...recorded.filter((entry) => !history.includes(entry)));
        }
        return round;
      };
      /** Gives the guesser's every question the answer no, and its guesses yes only for `item`. */
      const think = (item) => {
        while (["asking", "guessing"].includes(round.view.status))
          make({ type: "answer", answer: round.view.item?.name === item ? "y" : "n" });
        return round;
      };
      return { make, think };
    },
  };
}

const hangmanMoves = [
  ...guesses("eaotnszq"),
  ...["undo", "call", "giveUp"].map((type) => ({ type })),
  { type: "retry", from: 0 },
];
const twentyMoves = [...answers("y n n n ? p"), { type: "undo" }, { type: "reveal", text: "moth" }];
const MODES = [
  ["hangman", { seed: "s", length: 9, misses: 3, host: "fair" }, hangmanMoves],
  ["bluff", { seed: "s", length: 9, misses: 3, key }, hangmanMoves],
  ["daily", { date: "2026-01-05" }, hangmanMoves],
  ["challenge", { seed: "s", challenge: { word: "tense", hint: "", misses: 3 } }, hangmanMoves],
  ["twenty", { seed: "s" }, twentyMoves],
  ["classic", {}, twentyMoves],
  [
    "ask",
    { seed: "s", host: "greedy" },
    ["Can it fly?", "Is it a bird?", "otter", "1"].map((text) => ({ type: "say", text })),
  ],
  [
    "race",
    { seed: "s", words: [..."abcd"] },
    [{ type: "offer", word: "a" }, { type: "wait" }, { type: "wait" }],
  ],
  [
    "sealed",
    {
      seal: unwrap(sealSecret("hangman", "otter", new Uint8Array(32))).seal,
      at: "2026-01-05T12:00:00Z",
    },
    [
      { type: "ask", text: "t" },
      { type: "ask", text: "a" },
      { type: "reply", text: "no", at: "" },
      { type: "undo" },
    ],
  ],
];

describe.each(MODES)("%s", (mode, setup, moves) => {
  const first = start(mode, setup, resources);

  test("saved and resumed after every move, it plays as it does in memory, in a few KB", () => {
    const law = fc.property(
      fc.array(fc.constantFrom(...moves), { maxLength: 30, size: "max" }),
      (chosen) => {
        let round = first;
        for (const move of chosen) {
          const saved = JSON.stringify(round);
          const [direct, resumed] = [round.play(move), resume(saved, resources).play(move)];
          expect(saved.length).toBeLessThan(4000);
          expect(resumed.ok).toBe(direct.ok);
          if (!direct.ok) continue;
          expect([resumed.value.view, resumed.value.entries()]).toEqual([
            direct.value.view,
            direct.value.entries(),
          ]);
          round = direct.value;
        }
      },
    );
    fc.assert(law, { numRuns: 8 });
  });

  test("a saved round that lacks a field resumes, or is refused with a sentence", () => {
    const saved = JSON.parse(JSON.stringify(first));
    for (const field of Object.keys(saved.round)) {
      for (const value of [undefined, null, 7, "x", [], {}]) {
        try {
          expect(
            resume({ ...saved, round: { ...saved.round, [field]: value } }, resources).view,
          ).toBeDefined();
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }
    }
  });
});

test("saved rounds of version 1 resume", () => {
  for (const { saved, view } of JSON.parse(
    readFileSync("test/released/saved-rounds-v1.json", "utf8"),
  ))
    expect(resume(saved, resources).view).toMatchObject(view);
});

test("a fair host is still fair in another process", () => {
  const round = start("hangman", { seed: "s", length: 6, misses: 20, host: "fair" }, resources);
  const input = `import { resume } from "fibber/play"; import { english } from "fibber/words";
    let round = resume(${JSON.stringify(round)}, { lists: { english } });
    for (const text of "eaiost") round = round.play({ type: "guess", text }).value;
    console.log(round.view.pattern);`;
  const there = execFileSync(process.execPath, ["--input-type=module"], {
    input,
    encoding: "utf8",
  });
  const greedy = start("hangman", { seed: "s", length: 6, misses: 20 }, resources);
  expect(there.trim()).toBe(playAll(round, guesses("eaiost")).view.pattern);
  expect(there.trim()).not.toBe(playAll(greedy, guesses("eaiost")).view.pattern);
});

describe("Hangman", () => {
  const small = { seed: "s", list: "file:w", length: 3, misses: 2 };

  test.each([
    ["hangman", small],
    ["daily", { date: "2026-01-05" }],
  ])("%s has no undo during a round, and cannot be set up to have one", (mode, setup) => {
    const round = playAll(start(mode, setup, resources), guesses("z"));
    expect([round.view.moves.includes("undo"), round.play({ type: "undo" }).ok]).toEqual([
      false,
      false,
    ]);
    expect(() => start(mode, { ...setup, undo: true }, resources)).toThrow('has no "undo"');
  });

  test("giving up is a loss, and trying again is practice that leaves the loss standing", () => {
    const me = player();
    const { make } = me.begin("hangman", small);
    expect(make(...guesses("a"), { type: "giveUp" }).view).toMatchObject({
      status: "lost",
      word: expect.stringMatching(/bat|tab/),
    });
    make({ type: "retry", from: 0 }, ...guesses("abt"));
    expect([me.history.length, me.stats()]).toMatchObject([2, [{ rounds: 1, wins: 0 }]]);
  });

  test("a letter of another keyboard costs nothing, and a full-width one is the plain letter", () => {
    const round = start("hangman", small, resources);
    expect(round.play({ type: "guess", text: "с" }).message).toContain(
      "keyboard may be set to another language",
    );
    expect(playAll(round, guesses("ａ")).view.pattern).toBe("_a_");
  });

  test("any length draws on the whole of a small list", () => {
    const lists = { english: ["ox", "cat", "wednesday", "extraordinary"] };
    const lengths = Array.from(
      { length: 40 },
      (_, seed) => start("hangman", { seed: `${seed}` }, { lists }).view.pattern.length,
    );
    expect(new Set(lengths)).toEqual(new Set([2, 3, 9, 13]));
  });

  test("the review says when the host was honest", () => {
    const honest = (setup, lists = resources.lists) =>
      playAll(start("hangman", setup, { lists }), [...guesses("zq"), { type: "review" }]).view
        .review.honest;
    expect([
      honest(small),
      honest({ ...small, host: "fair" }),
      honest(small, { "file:w": ["bat"] }),
    ]).toEqual([false, true, true]);
  });

  test("a wrong call is paid whether or not the round is finished, and only once", () => {
    const wrongCall = ["1", "2", "3", "4"]
      .map((seed) => ({ seed, length: 9, misses: 26, key }))
      .find(
        (setup) =>
          playAll(start("bluff", setup, resources), [...guesses("eai"), { type: "call" }]).view
            .status === "playing",
      );
    const me = player();
    const { make } = me.begin("bluff", wrongCall);
    const called = make(...guesses("eai"), { type: "call" });
    expect([called.play({ type: "call" }).reason, me.stats()]).toMatchObject([
      "called",
      [{ rounds: 1, points: -4 }],
    ]);
    let round = called;
    for (const move of guesses("bcdfghjklmnopqrstuvwxyz"))
      if (round.view.status === "playing") round = make(move);
    expect(me.stats()).toMatchObject([{ rounds: 1, wins: 1, points: -2 }]);
    expect(me.begin("bluff", wrongCall).make().view.bluff.score).toBe(-2);
  });

  test("a finished challenge is practice the next time", () => {
    const me = player();
    const play = (word) =>
      me
        .begin("challenge", { seed: "s", challenge: { word, hint: "", misses: 3 } })
        .make({ type: "guess", text: word });
    expect(["otter", "otter", "zebra"].map((word) => play(word).view.practice)).toEqual([
      false,
      true,
      false,
    ]);
  });
});

describe("Twenty Questions", () => {
  const own = { seed: "s", deck: "file:pets" };
  const without = (name) => ({ ...pets, items: pets.items.filter((item) => item.name !== name) });
  const namesAfter = (deck, history) =>
    teach(
      deck,
      lessonsIn(history).map(({ lesson }) => lesson),
    ).items.map(({ name }) => name);

  test("an item and its question are one lesson", () => {
    const me = player();
    const { make, think } = me.begin("twenty", own);
    think("moth");
    make(
      { type: "reveal", text: "moth" },
      { type: "contrast", question: "Is it dusty?", answer: "y" },
    );
    expect(lessonsIn(me.history)).toMatchObject([
      { lesson: { item: "moth", contrast: { answer: "yes" } } },
    ]);
    expect(me.stats()).toMatchObject([{ rounds: 1 }]);
  });

  test("a round is not learned once learning is off", () => {
    const me = player();
    const { make, think } = me.begin("twenty", own);
    make({ type: "learn", on: false });
    expect([think("gldfish").view.status, lessonsIn(me.history)]).toEqual(["guessed", []]);
  });

  test("only taught items are added by lessons, old ones too", () => {
    const me = player();
    me.begin("twenty", own).think("gldfish");
    const { make, think } = me.begin("twenty", own);
    think("moth");
    make({ type: "reveal", text: "moth" });
    const old = me.history.map((entry) =>
      entry.lesson ? { ...entry, lesson: { ...entry.lesson, known: undefined } } : entry,
    );
    for (const history of [me.history, old])
      expect(namesAfter(without("gldfish"), history)).toEqual(["bat", "cat", "moth"]);
  });

  test("a mis-tapped last yes can be taken back, with its win and its lesson", () => {
    const me = player();
    const { make, think } = me.begin("twenty", own);
    think("gldfish");
    expect([make({ type: "undo" }).view.status, me.stats(), lessonsIn(me.history)]).toEqual([
      "guessing",
      [],
      [],
    ]);
  });

  test("after 20 turns it asks for ten more; a late guess is no win, but teaches", () => {
    const me = player();
    const { make, think } = me.begin("twenty", { seed: "s" });
    expect([think("").view, me.stats()]).toMatchObject([
      { status: "pleading", turns: 20 },
      [{ rounds: 1, wins: 0 }],
    ]);
    let round = make(...answers("y"));
    while (round.view.status === "asking") round = make(...answers("n"));
    expect(make(...answers("y")).view).toMatchObject({
      status: "guessed",
      isLate: true,
      turns: 30,
    });
    expect([me.stats(), lessonsIn(me.history).length]).toMatchObject([[{ rounds: 1, wins: 0 }], 1]);
  });

  test("a name is looked for in the other decks, and the player can always mean their own", () => {
    const stumped = () => {
      const me = player();
      const { make, think } = me.begin("twenty", { seed: "s", turns: 2 });
      think("");
      return { me, make };
    };
    const pizza = stumped();
    expect(
      pizza.make({ type: "reveal", text: "pizza" }, { type: "meant", yes: true }).view.debrief
        .elsewhere,
    ).toBe("things");
    expect(lessonsIn(pizza.me.history)).toEqual([]);

    const { name, aliases } = builtIn.animals.items.find((item) => item.aliases.length > 0);
    const mine = stumped();
    expect(mine.make({ type: "reveal", text: aliases[0] }).view.doubt.item.name).toBe(name);
    mine.make({ type: "meant", yes: false });
    expect(namesAfter(builtIn.animals, mine.me.history).at(-1)).toBe(aliases[0]);
  });

  test("items are named as people say them", () => {
    const said = (deck, item) =>
      resume(
        {
          v: 1,
          mode: "twenty",
          round: { deck, seed: "s", learn: false, steps: [{ item, right: false }] },
        },
        resources,
      ).view.transcript[0].question;
    expect([
      said("things", "milk"),
      said("things", "egg"),
      said("animals", "otter"),
      said("file:pets", "cat"),
    ]).toEqual(["Is it milk?", "Is it an egg?", "Is it an otter?", "Is it cat?"]);
  });
});

test.each([
  [
    "hangman",
    { seed: "s", list: "file:w", length: 3 },
    { lists: { "file:w": ["bat", "tab", "him"] } },
  ],
  [
    "classic",
    { deck: "file:pets" },
    {
      decks: {
        "file:pets": deckOf("3\n2\nDoes it fly?\nDoes it purr?\nbat y n\ncat y y\ngldfish n n\n"),
      },
    },
  ],
])("a round of %s does not go on with a file that has changed", (mode, setup, changed) => {
  expect(() => resume(JSON.stringify(start(mode, setup, resources)), changed)).toThrow(
    "has changed since it began",
  );
});

test("a race can be won a second at a time", () => {
  let round = start("race", { seed: "s", words: [..."abcd"] });
  while (round.view.status === "playing") {
    const { wakes, built, planned } = round.view;
    if (wakes.builder === 1 && wakes.rogue > 1)
      round = unwrap(round.play({ type: "offer", word: planned[built.length] }));
    round = unwrap(round.play({ type: "wait" }));
  }
  expect(round.entries()).toMatchObject([{ won: true, built: [..."abcd"], stolen: [] }]);
});

test("a rate is 100% or 0% only when that is so", () => {
  expect([2999, 3000, 1, 0].map((wins) => winRate({ wins, rounds: 3000 }))).toEqual([
    "99%",
    "100%",
    "1%",
    "0%",
  ]);
});

test.each(MODES)("the manual names every field of the view of %s", (mode, setup) => {
  const manual = readFileSync("docs/library.md", "utf8").split("| Fields of its `view`")[1];
  const fields = Object.keys(start(mode, setup, resources).view);
  expect(fields.filter((field) => !manual.split("\n\n")[0].includes(`\`${field}\``))).toEqual([]);
});
