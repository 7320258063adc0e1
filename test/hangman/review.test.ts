import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { unwrap } from "../../src/core/errors.ts";
import { at } from "../../src/core/lists.ts";
import { pick, seededRandom } from "../../src/core/random.ts";
import { fair } from "../../src/hangman/rules/hosts/fair.ts";
import { perfect } from "../../src/hangman/rules/hosts/perfect.ts";
import { reviewRound } from "../../src/hangman/rules/review.ts";
import {
  guess,
  type Round,
  replay,
  type Settings,
  startRound,
} from "../../src/hangman/rules/round.ts";
import { forcedMisses, forcedMissesAfter } from "../../src/hangman/rules/solver/brute-force.ts";
import { parseWordList } from "../../src/hangman/rules/word-list.ts";

function settingsOf(words: string, misses: number, more: Partial<Settings> = {}): Settings {
  const list = parseWordList(words);
  return { list, length: at(list.lengths, 0), misses, seed: "seed", ...more };
}

function play(settings: Settings, guesses: Iterable<string>): Round {
  let round = startRound(settings);
  for (const typed of guesses) {
    const next = guess(round, typed);
    if (next.ok || !["over", "ruled-out"].includes(next.reason)) round = unwrap(next);
  }
  return round;
}

describe("the verdict", () => {
  test.each([
    ["cat", 1, "", "There is no guess to review."],
    ["bat tab", 1, "bat", "You had a forced win from the start, and held it with every guess."],
    ["ox ax", 2, "zoa", 'Guess 1, "z", threw away a forced win, which "x" would have kept.'],
    [
      "goad goal",
      1,
      "goal",
      "You never had a forced win: a perfect host beats any guesses from there.",
    ],
    [
      "bat tab hum",
      1,
      "abt",
      "You began without a forced win, but the host let you off at guess 1, and you held the win from there.",
    ],
  ])("%s, %i misses, guessing %s", (words, misses, guesses, verdict) => {
    const said = reviewRound(play(settingsOf(words, misses), guesses)).verdict;
    // Any letter of ox or ax keeps that win.
    expect(said.replace(/which "[aox]"/, 'which "x"')).toBe(verdict);
  });

  test("credits luck, not mercy, when the host really had a word", () => {
    const round = replay(settingsOf("ox ax", 1, { host: fair }), [{ guess: "ox", pattern: "ox" }]);
    expect(reviewRound(round).verdict).toBe("You never had a forced win, but luck was with you.");
  });

  test("admits what the search and the host could not settle", () => {
    const random = seededRandom("dense");
    const letters = Array.from({ length: 40 }, (_, i) => String.fromCodePoint(0x4e00 + i));
    const word = () => Array.from({ length: 4 }, () => pick(letters, random)).join("");
    const words = Array.from({ length: 20_000 }, word).join(" ");
    const review = reviewRound(play(settingsOf(words, 24, { host: perfect }), letters.slice(0, 1)));
    expect(review).toMatchObject({ exact: false, turns: [{ winnable: null, hostGuessed: true }] });
    expect(review.verdict).toMatch(
      /could not settle 1 guess, and the host may have erred on 1 move/,
    );
  });
});

test("a turn lists every family, largest first, with common words first", () => {
  const isCommon = (word: string) => word === "team" || word === "echo";
  const settings = settingsOf("this team look good eggs echo edge", 5, { isCommon });
  const review = reviewRound(play(settings, "e"));
  expect(structuredClone(review)).toEqual(review);
  expect(at(review.turns, 0)).toMatchObject({
    guess: "e",
    missesBefore: 5,
    candidates: 7,
    families: [
      { pattern: "____", size: 3, revealed: 0, kept: true },
      { pattern: "e___", size: 2, revealed: 1, kept: false, samples: ["echo", "eggs"] },
      { pattern: "_e__", size: 1, kept: false },
      { pattern: "e__e", size: 1, revealed: 2, kept: false },
    ],
    dodged: ["echo", "team", "eggs", "edge"],
  });
});

test("every judgement of a letter or a whole word agrees with brute force", () => {
  const letters = [..."abcde"];
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 3, maxLength: 3 });
  const games = fc
    .uniqueArray(word, { minLength: 2, maxLength: 9 })
    .chain((words) =>
      fc.tuple(
        fc.constant(words),
        fc.shuffledSubarray([...letters, at(words, 0)], { minLength: 6 }),
      ),
    );
  const hosts = fc.constantFrom(fair, perfect);
  fc.assert(
    fc.property(games, fc.integer({ min: 1, max: 4 }), hosts, ([words, order], misses, host) => {
      const round = play(settingsOf(words.join(" "), misses, { host }), order);
      const review = reviewRound(round);
      expect(review.exact).toBe(true);
      round.turns.forEach(({ before, guess, missesBefore }, index) => {
        const turn = at(review.turns, index);
        const winnable = forcedMisses(before) < missesBefore;
        const threwAway = winnable && forcedMissesAfter(before, guess) >= missesBefore;
        expect(turn).toMatchObject({ winnable, threwAway, hostGuessed: false });
        if (!threwAway) expect(turn.better).toBeNull();
        else expect(forcedMissesAfter(before, turn.better ?? "")).toBeLessThan(missesBefore);
      });
    }),
  );
});
