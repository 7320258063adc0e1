import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { InputError, unwrap } from "../../src/core/errors.ts";
import { at } from "../../src/core/lists.ts";
import { seededRandom } from "../../src/core/random.ts";
import type { Deck } from "../../src/twenty/rules/deck.ts";
import { forecastOf } from "../../src/twenty/rules/smart/gains.ts";
import { TOP } from "../../src/twenty/rules/smart/likelihood.ts";
import { modelOf } from "../../src/twenty/rules/smart/model.ts";
import { viewPlain } from "../../src/twenty/rules/smart/plain.ts";
import { afterAnswer, priorOf } from "../../src/twenty/rules/smart/posterior.ts";
import {
  answerSmart,
  odds,
  replaySmart,
  type SmartRound,
  startSmart,
  undoSmart,
  viewSmart,
} from "../../src/twenty/rules/smart/round.ts";
import { playOut } from "../../src/twenty/rules/smart/self-play.ts";
import { TUNING } from "../../src/twenty/rules/smart/tuning.ts";
import type { Answer } from "../../src/twenty/rules/steps.ts";
import { TURNS } from "../../src/twenty/rules/steps.ts";

const ANSWERS: Answer[] = ["yes", "probably", "unknown", "probably not", "no"];
const seed = "test";

function deckOf(rows: number[][], weights: number[] = []): Deck {
  return {
    questions: (rows[0] ?? []).map((_, q) => `q${q}`),
    items: rows.map((answers, i) => ({
      name: `i${i}`,
      aliases: [],
      weight: weights[i] ?? 1,
      answers,
    })),
  };
}

function randomDeck(height: number, width: number): Deck {
  const random = seededRandom("deck");
  const row = () => Array.from({ length: width }, () => Number(random() < 0.5));
  return deckOf(Array.from({ length: height }, row));
}

function truthful(deck: Deck, row: number) {
  return (q: number): Answer => (at(deck.items, row).answers[q] === 1 ? "yes" : "no");
}

const asked = ({ steps }: SmartRound) => steps.flatMap((s) => ("answer" in s ? [s.question] : []));
const guessed = ({ steps }: SmartRound) => steps.flatMap((s) => ("item" in s ? [s.item] : []));

/** Every state of a round in which questions get the given answers, and every guess is wrong. */
const histories = fc
  .record({ height: fc.integer({ min: 1, max: 30 }), width: fc.integer({ min: 0, max: 25 }) })
  .chain(({ height, width }) => {
    const cell = fc.constantFrom(0, 1, 0, 1, 0.25, 0.5, 0.9, Number.NaN);
    const row = fc.array(cell, { minLength: width, maxLength: width });
    return fc.tuple(
      fc.array(row, { minLength: height, maxLength: height }),
      fc.array(fc.constantFrom(0, 1, 50, 1e-300, 1e300), { maxLength: height }),
      fc.array(fc.constantFrom(...ANSWERS), { minLength: TURNS, maxLength: TURNS }),
    );
  })
  .map(([rows, weights, answers]) => {
    let round = startSmart({ deck: deckOf(rows, weights), seed });
    const history = [round];
    while (round.next) {
      const answer = "row" in round.next ? "no" : at(answers, round.steps.length);
      round = unwrap(answerSmart(round, answer));
      history.push(round);
    }
    return history;
  });

describe("any round", () => {
  test("repeats nothing, ends on a guess, and gives up only when turns or items run out", () => {
    fc.assert(
      fc.property(histories, (history) => {
        const round = at(history, history.length - 1);
        const said = [...asked(round), ...guessed(round)];
        expect(new Set(said).size).toBe(said.length);
        expect(round.steps.at(-1)).toHaveProperty("item");
        expect(viewSmart(round).status).toBe("stumped");
        const isSpent = guessed(round).length === round.settings.deck.items.length;
        expect(isSpent || round.steps.length === TURNS).toBe(true);
      }),
    );
  });

  test("has odds that add up to 1, in order, for every item not yet rejected", () => {
    fc.assert(
      fc.property(histories, (history) => {
        for (const round of history.slice(0, -1)) {
          const chances = odds(round, 99).map(({ chance }) => chance);
          expect(chances).toHaveLength(round.settings.deck.items.length - guessed(round).length);
          expect(chances).toEqual(chances.toSorted((a, b) => b - a));
          expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 4);
          expect(odds(round, 2)).toEqual(odds(round, 99).slice(0, 2));
        }
      }),
    );
  });

  test("goes back to exactly where it was, by undo or from its stored steps", () => {
    fc.assert(
      fc.property(histories, fc.nat(), (history, n) => {
        const turn = n % (history.length - 1);
        const before = at(history, turn);
        const stored = JSON.parse(JSON.stringify(before.steps));
        expect(unwrap(undoSmart(at(history, turn + 1)))).toEqual(before);
        expect(replaySmart(before.settings, stored)).toEqual(before);
      }),
    );
  });
});

describe.each([
  ["plain", viewPlain],
  ["tuned", (settings, steps) => viewSmart(replaySmart(settings, steps))],
])("the %s guesser", (_, viewOf) => {
  const deck = randomDeck(32, 30);

  /** The last view of a round against someone who thinks of a row, and lies on one turn. */
  function play(row: number, lie = -1, turns = TURNS) {
    const steps = [];
    for (;;) {
      const view = viewOf({ deck, seed, turns }, [...steps]);
      if (view.status === "guessing")
        steps.push({ item: view.item, right: view.item === `i${row}` });
      else if (view.status === "asking") {
        const isYes = deck.items[row]?.answers[deck.questions.indexOf(view.question)] === 1;
        steps.push({
          question: view.question,
          answer: isYes !== (steps.length === lie) ? "yes" : "no",
        });
      } else return view;
    }
  }

  test.each([-1, 0, 2])("finds every item, with a lie on turn %i", (lie) => {
    const found = deck.items.map((_, row) => play(row, lie));
    expect(found).toMatchObject(deck.items.map(({ name }) => ({ status: "guessed", item: name })));
  });

  test("repeats nothing, and ends on a guess when its turns run out", () => {
    const { status, steps } = play(-1, -1, 12);
    expect([status, new Set(steps.map((step) => step.item ?? step.question)).size]).toEqual([
      "stumped",
      12,
    ]);
    expect(steps.at(-1)).toHaveProperty("item");
  });
});

describe("the guesser", () => {
  const deck = randomDeck(64, 40);

  test("finds every item of a truthful player in little more than the bits that it takes", () => {
    const rounds = deck.items.map((_, row) => playOut({ deck, seed }, row, truthful(deck, row)));
    expect(rounds.map((round) => guessed(round).at(-1))).toEqual(deck.items.map((i) => i.name));
    expect(rounds.flatMap((round) => round.steps).length / 64).toBeLessThan(8);
  });

  test("finds every item after a wrong first answer", () => {
    for (const row of deck.items.keys()) {
      let answers = 0;
      const round = playOut({ deck, seed }, row, (q) =>
        (truthful(deck, row)(q) === "yes") === answers++ > 0 ? "yes" : "no",
      );
      expect(viewSmart(round).status).toBe("guessed");
    }
  });

  test("is moved less by probably than by yes, and hardly by don't know", () => {
    const settings = { deck: deckOf([[1], [0]]), seed };
    const chances = ANSWERS.map((answer) => {
      const round = replaySmart(settings, [{ question: "q0", answer }]);
      return odds(round, 2).find(({ item }) => item === "i0")?.chance ?? 0;
    });
    expect(new Set(chances).size).toBe(5);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(Math.abs(chances[2] - 0.5)).toBeLessThan((chances[1] - 0.5) / 2);
  });

  test("ends within 20 turns when the player knows nothing", () => {
    expect(playOut({ deck, seed }, -1, () => "unknown").steps).toHaveLength(TURNS);
  });

  test("has as many turns as it is given, and plays on when given more", () => {
    const lost = playOut({ deck, seed, turns: 3 }, 9, truthful(deck, 9));
    expect(viewSmart(lost)).toMatchObject({ status: "stumped", turns: 3 });
    let round = replaySmart({ deck, seed, turns: 13 }, lost.steps);
    for (let next = round.next; next; next = round.next) {
      const isNine = "row" in next && next.row === 9 ? "yes" : "no";
      round = unwrap(answerSmart(round, "row" in next ? isNine : truthful(deck, 9)(next.question)));
    }
    expect(round.steps.slice(0, 3)).toEqual(lost.steps);
    expect(viewSmart(round)).toMatchObject({ status: "guessed", item: "i9" });
  });

  test("opens differently for different seeds", () => {
    const openings = [..."abcdefgh"].map((seed) =>
      JSON.stringify(playOut({ deck, seed }, 0, truthful(deck, 0)).steps.slice(0, 2)),
    );
    expect(new Set(openings).size).toBeGreaterThan(2);
  });

  test.each(ANSWERS)("asks one of two opposite or equal questions, when told %s", (answer) => {
    const rows = deck.items.map(({ answers }, row) => [
      ...[row % 2, 1 - (row % 2), row % 2],
      ...Array.from(answers, (cell, q) => cell * at(answers, (q + 1) % 40)),
    ]);
    const round = playOut({ deck: deckOf(rows), seed }, -1, () => answer);
    expect(asked(round).filter((question) => /^q[012]$/.test(question))).toHaveLength(1);
  });

  test("offers twins in turn, the heavier first, and asks nothing on which all agree", () => {
    const twins = deckOf(
      [0, 1, 1].map((cell) => [cell, 1, 0]),
      [3, 1, 2],
    );
    const round = playOut({ deck: twins, seed }, 1, truthful(twins, 1));
    expect(guessed(round).slice(-2)).toEqual(["i2", "i1"]);
    expect(asked(round).filter((question) => question !== "q0")).toEqual([]);
  });

  test("guesses a lone item at once, and refuses a deck with none", () => {
    const view = viewSmart(startSmart({ deck: deckOf([[1, 0]]), seed }));
    expect(view).toEqual({ status: "guessing", item: "i0", steps: [], turns: 0 });
    expect(() => startSmart({ deck: deckOf([]), seed })).toThrow(InputError);
  });

  test("fills an unknown cell from similar items", () => {
    const rows = Array.from({ length: 12 }, (_, row) => Array<number>(8).fill(row % 2));
    for (const row of [0, 1]) at(rows, row)[0] = Number.NaN;
    const round = replaySmart({ deck: deckOf(rows), seed }, [{ question: "q0", answer: "yes" }]);
    const chance = (name: string) => odds(round, 12).find(({ item }) => item === name)?.chance ?? 0;
    expect(chance("i1")).toBeGreaterThan(4 * chance("i0"));
  });

  test("plays a deck too large for patterns", () => {
    const large = randomDeck(4200, 500);
    const round = playOut({ deck: large, seed }, 4199, truthful(large, 4199));
    expect(viewSmart(round)).toMatchObject({ status: "guessed", item: "i4199" });
  });
});

describe("moves", () => {
  const start = startSmart({ deck: deckOf([[1]]), seed });

  test("illegal ones are rejected by name", () => {
    expect(undoSmart(start)).toMatchObject({ ok: false, reason: "nothing-to-undo" });
    expect(answerSmart(start, "probably")).toMatchObject({ ok: false, reason: "yes-or-no" });
    const won = unwrap(answerSmart(start, "yes"));
    expect(viewSmart(won)).toMatchObject({ status: "guessed", item: "i0", turns: 1 });
    expect(answerSmart(won, "no")).toMatchObject({ ok: false, reason: "over" });
  });

  test("a stored round resumes on an edited deck", () => {
    const deck: Deck = {
      questions: ["New?", "Does it FLY?"],
      items: [
        { name: "cat", aliases: [], weight: 1, answers: [0, 0] },
        { name: "raven", aliases: ["crow"], weight: 1, answers: [0, 1] },
        { name: "__proto__", aliases: [], weight: 1, answers: [0, 1] },
      ],
    };
    const round = replaySmart({ deck, seed }, [
      { question: "Gone?", answer: "no" },
      { question: "Does it fly?", answer: "yes" },
      { item: "dodo", right: false },
      { item: "crow", right: false },
    ]);
    expect(viewSmart(round)).toMatchObject({ status: "guessing", item: "__proto__", turns: 4 });
  });
});

test("sampled gains are close to the mutual information, summed the obvious way", () => {
  const entropy = (chances) => chances.reduce((sum, p) => sum - p * Math.log2(p), 0);
  const model = modelOf(randomDeck(3000, 12), TUNING);
  const posterior = afterAnswer(model, priorOf(model), 0, "yes");
  const expected = (of) => posterior.items.reduce((sum, chance, row) => sum + chance * of(row), 0);
  forecastOf(model, posterior, 1).gains.forEach((gain, q) => {
    const obvious = model.styles.reduce((sum, { foreseen }, s) => {
      const spread = (row) => ANSWERS.map((answer) => foreseen[answer][model.evidence.row(row)[q]]);
      const overall = ANSWERS.map((_, a) => expected((row) => spread(row)[a]));
      const information = entropy(overall) - expected((row) => entropy(spread(row)));
      return sum + posterior.styles[s] * information;
    }, 0);
    expect(gain).toBeCloseTo(obvious, 1);
  });
});

test("in every style, the likelihoods of the five answers add up to 1", () => {
  for (const style of modelOf(randomDeck(4, 4), TUNING).styles) {
    const tables = ANSWERS.map((answer) => style.chances[answer]);
    for (let level = 0; level <= TOP; level++) {
      expect(Math.min(...tables.map((table) => table[level]))).toBeGreaterThan(0);
      expect(tables.reduce((sum, table) => sum + table[level], 0)).toBeCloseTo(1, 5);
    }
  }
});
