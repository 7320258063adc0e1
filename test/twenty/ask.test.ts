import { readFileSync } from "node:fs";
import fc from "fast-check";
import { is } from "valibot";
import { expect, test } from "vitest";
import { unwrap } from "../../src/core/errors.ts";
import { resumeMode, startMode } from "../../src/core/modes/round.ts";
import { ask } from "../../src/twenty/modes/ask.ts";
import { loadDeck } from "../../src/twenty/node/decks.ts";
import { readAnswer } from "../../src/twenty/rules/answers.ts";
import { fitsStep } from "../../src/twenty/rules/ask/reply.ts";
import { wellKnown } from "../../src/twenty/rules/ask/round.ts";
import { twentyEntry } from "../../src/twenty/rules/entries.ts";

const decks = {};
for (const name of ["animals", "things", "people", "zoo"])
  decks[name] = (await loadDeck(name)).deck;
const resources = { decks, today: "2026-06-01" };
const resumed = (saved) =>
  resumeMode(ask, { deck: "animals", host: "fair", seed: "s", steps: [], ...saved }, resources);
const reloaded = (round) => resumeMode(ask, JSON.parse(JSON.stringify(round)).round, resources);
const said = (round, ...lines) =>
  lines.reduce((it, text) => unwrap(it.play({ type: "say", text })), round);
const ended = (round) => unwrap(round.play({ type: "giveUp" })).view;

test("the item named at the end fits every answer and hint, under either host", () => {
  const lines = (deck) =>
    fc.oneof(
      fc.constantFrom(...deck.questions),
      fc
        .constantFrom(...wellKnown(deck))
        .chain(({ name, kinds = [] }) =>
          fc.constantFrom(
            `is it smaller than a ${name}`,
            `is it the size of a ${name}`,
            `does it start with ${name[0]}`,
            ...[name, ...kinds].map((it) => `is it a ${it}`),
          ),
        ),
      fc.constantFrom("hint", "ideas", "1", "is it over 2 feet", "are they over 40"),
      fc.constantFrom("is it red or green", "is it a wild cat", "is it smaller than a cat"),
      fc.constantFrom("is it a cat", "does he wear a hat", "is it a strange bird that flies"),
    );
  const rounds = fc
    .constantFrom(...Object.keys(decks))
    .chain((deck) =>
      fc.tuple(fc.constant(deck), fc.array(lines(decks[deck]), { minLength: 15, maxLength: 30 })),
    );
  const law = fc.property(
    fc.constantFrom("fair", "greedy"),
    fc.string(),
    rounds,
    (host, seed, [deck, texts]) => {
      let round = startMode(ask, { deck, host, seed }, resources);
      for (const text of texts) {
        const next = round.play({ type: "say", text });
        if (next.ok) round = next.value;
      }
      expect(reloaded(round).view).toEqual(round.view);
      const { item, turnsLeft } = round.view.item ? round.view : ended(round);
      const shown = wellKnown(decks[deck]).find(({ name }) => name === item.name);
      const { steps } = round.toJSON().round;
      expect(steps.filter((step) => !fitsStep(decks[deck], step)(shown))).toEqual([]);
      // A fair host with that item gives every typed line the answer that this one gave.
      for (const { asked } of steps.filter((step) => step.asked?.text)) {
        const again = resumed({ deck, item: item.name }).play({ type: "say", text: asked.text });
        if (again.ok && !again.value.view.offering)
          expect(again.value.view.yours).toBe(asked.yours);
      }
      expect(turnsLeft).toBeGreaterThanOrEqual(0);
    },
  );
  fc.assert(law, { numRuns: 10 });
}, 60_000);

test.each([
  ["elephant", "is it bigger than a fox", "yes"],
  ["fox", "is it smaller than a fox", "no"],
  ["mouse", "is it under 30 cm", "yes"],
  ["koala", "is it a marsupial", "yes"],
  ["koala", "is it a mustelid", "no"],
  ["ant", "does it start with a", "yes"],
  ["polar bear", "does it start with a letter between a and m", "no"],
  ["polar bear", "does it end in r", "yes"],
  ["polar bear", "is its name one word", "no"],
  ["cat", "does it have 3 letters", "yes"],
])("of a %s, %j gets %s", (item, text, answer) => {
  expect(said(resumed({ item }), text).view.yours).toBe(answer);
});

test.each([
  ["people", "Albert Einstein", "was he born in the 1800s", "born between 1800 and 1899?", "yes"],
  ["people", "Taylor Swift", "is she over 40", "born before 1986?", "no"],
  ["people", "Taylor Swift", "is she in her 30s", "born between 1987 and 1995?", "yes"],
  ["people", "Taylor Swift", "born in the 80s", "born between 1980 and 1989?", "yes"],
  ["things", "car", "does it weigh more than 100 pounds", "heavier than 100 lb?", "yes"],
  ["things", "spoon", "is it heavier than a bag of sugar", "heavier than a bag of sugar?", "no"],
])("in %s, of %s, %j is worked out", (deck, item, text, question, answer) => {
  expect(said(resumed({ deck, item }), text).view.steps).toEqual([
    { question: expect.stringContaining(question), answer },
  ]);
});

test("a guess that is too broad or too narrow is told so", () => {
  const broad = said(resumed({ item: "Labrador" }), "is it a dog");
  expect(broad.view).toMatchObject({
    steps: [{ question: "Is it a dog?", answer: "yes" }],
    remark: "But be more exact.",
  });
  expect(broad.play({ type: "say", text: "dog" }).reason).toBe("repeated");
  expect(said(broad, "a labrador").view.status).toBe("won");
  expect(said(resumed({ item: "dog" }), "labrador").view.remark).toContain("Be less exact");
  expect(said(resumed({ item: "cat" }), "labrador").view.remark).toBeUndefined();
});

test("a question that names the item wins", () => {
  expect(said(resumed({ item: "snake" }), "Is it a snake?").view.status).toBe("won");
  expect(said(resumed({ item: "bear" }), "is it a bear").view.status).toBe("won");
});

test("a repeat, in any words, gives the earlier answer free", () => {
  const round = said(resumed({ item: "bat" }), "can it fly");
  const repeat = (text) => round.play({ type: "say", text }).message;
  expect(repeat("can it fly")).toBe('Yes. You have had that one. "Can it fly?" I said yes.');
  expect(repeat("is it flightless")).toMatch(/^No\. /);
});

test("a fair host admits its item, and a greedy one denies it while it can, then confesses", () => {
  const { item } = ended(resumed({}));
  expect(said(resumed({}), item.name.toUpperCase()).view.status).toBe("won");
  const denied = said(resumed({ host: "greedy" }), item.name);
  expect(denied.view).toMatchObject({ status: "playing", turnsLeft: 19, item: undefined });
  expect(ended(denied).afterword[0]).toMatch(/^Time to own up.*could just as well have said/);
  expect(denied.play({ type: "guess", text: "teapot" }).reason).toBe("unknown");
});

test("hints give a fact and then the first letter, and always leave a turn to guess", () => {
  const round = said(resumed({ item: "zebra" }), "hint", "give me a clue");
  expect(round.view).toMatchObject({
    turnsLeft: 16,
    steps: [{ answer: "yes", hint: true }, { question: "Does its name start with Z?" }],
  });
  const late = said(round, ...Array(7).fill("hint"));
  expect([late.view.turnsLeft, late.view.canHint, late.play({ type: "hint" }).ok]).toEqual([
    2,
    false,
    false,
  ]);
  const [entry] = said(late, "zebra").entries();
  expect(is(twentyEntry, entry)).toBe(true);
});

test("ideas do not depend on the item, and the afterword names a telling question", () => {
  const ideas = (item) => said(resumed({ item }), "I'm stuck").view.offers;
  expect(ideas("ant")).toHaveLength(3);
  expect(ideas("ant")).toEqual(ideas("zebra"));
  expect(ended(resumed({ item: "giraffe" })).afterword).toEqual([
    expect.stringMatching(/helped most: ".+\?" The answer, yes, would have cut \d+ choices to/),
  ]);
});

test("a round saved by the first release keeps its answers, and gains an item that fits", () => {
  // No well-known animal fits these, and the deck no longer has the last question.
  const steps = [
    { question: "Is it a terrier?", answer: "yes" },
    { question: "Is it linked with Scotland?", answer: "yes" },
    { item: "cat", right: false },
    { question: "Is it a question that has gone?", answer: "probably" },
  ];
  for (const host of ["fair", "greedy"]) {
    const round = resumed({ host, steps, gaveUp: false });
    expect(round.view).toMatchObject({ steps, turnsLeft: 16 });
    expect(ended(round).item.name).toMatch(/terrier|westie/i);
    expect(round.toJSON().round.item !== undefined).toBe(host === "fair");
  }
  expect(resumed({ steps: [{ item: "aardwolf", right: true }] }).view.item.name).toBe("aardwolf");
});

test.each(["v1", "v2"])("pinned rounds of %s open whole, and can be played on", (version) => {
  const pinned = JSON.parse(readFileSync(`test/released/ask-rounds-${version}.json`, "utf8"));
  for (const { saved, view } of pinned) {
    const round = resumeMode(ask, saved.round, resources);
    expect(round.view).toMatchObject(view);
    expect(said(round, "1").view.turnsLeft).toBe(view.turnsLeft - 1);
  }
});

test("a greedy host keeps to a stored question that is not the deck's own", () => {
  for (const answer of ["yes", "no"]) {
    const round = resumed({ host: "greedy", steps: [{ question: "Is it warm-blooded?", answer }] });
    expect(said(round, "is it a mammal or a bird").view.yours).toBe(answer);
  }
});

test("a friend's item may be obscure, and must be in the deck", () => {
  const round = startMode(ask, { seed: "s", item: "aardwolf" }, resources);
  expect(said(round, "aardwolf").entries()).toMatchObject([{ host: "friend", won: true }]);
  expect(ended(round).afterword[0]).toContain(`cut ${decks.animals.items.length} choices`);
  expect(() => startMode(ask, { seed: "s", item: "teapot" }, resources)).toThrow("not in");
});

test("answers are understood in any case, and nonsense is not", () => {
  expect(
    ["Y", "yes", " No ", "Probably  not", "?", "don’t know", "banana"].map(
      (typed) => readAnswer(typed).value,
    ),
  ).toEqual(["yes", "yes", "no", "probably not", "unknown", "unknown", undefined]);
});

test("the host never picks someone from the player's own life", () => {
  expect(wellKnown(decks.people).filter(({ name }) => /^your?\b/.test(name))).toEqual([]);
});

test.each(["say", "guess"])("%s refuses a line over the limit, and names it", (type) => {
  for (const text of ["?".repeat(80_000), "é".repeat(4097)])
    expect(resumed({ item: "cat" }).play({ type, text }).message).toContain("the limit is 8 KiB");
});
