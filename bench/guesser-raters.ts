/** People's ratings of animals and things, as players of the built-in decks. */
import { readFileSync } from "node:fs";
import Papa from "papaparse";

import { at } from "../src/core/lists.ts";
import type { Deck } from "../src/twenty/rules/deck.ts";
import { findItem } from "../src/twenty/rules/names.ts";
import { presentText } from "../src/twenty/rules/places.ts";
import type { Manner, Player } from "./guesser-players.ts";
import THING_PAIRS from "./rated-questions.json" with { type: "json" };

/** A ratings file as a player of a deck, which is cut down to the questions that were rated. */
export interface Match {
  readonly deck: Deck;
  readonly player: Player;
}

/** Which rated nouns play. Constants are fitted on every second one, and the rest are held out. */
export type Part = "fitted" | "held out";

const RATINGS: Readonly<Record<string, number>> = { n: 1, y: 5, 1: 1, 2: 2, 3: 3, 4: 4, 5: 5 };
const byRating: Manner = (rating) =>
  at(["no", "probably not", "unknown", "probably", "yes"] as const, rating - 1);

/** The rows of a ratings file, its header first. */
export function readRatings(path: string): string[][] {
  return Papa.parse<string[]>(readFileSync(path, "utf8"), { skipEmptyLines: true }).data;
}

/** Pairs questions by their text, or else by `rated-questions.json`, and nouns by their names. */
export function matchRatings(whole: Deck, [header, ...rows]: string[][], part: Part): Match {
  const isByText = header.includes("rater");
  const rated = header.map((text) => presentText(whole, text));
  const fieldOf = (question: string): number =>
    isByText ? rated.indexOf(question) : (THING_PAIRS[question] ?? -1);
  const deck = withQuestions(whole, (question) => fieldOf(question) > 0);
  const nouns = [...new Set(rows.map(([noun]) => noun))];
  const items = rows.flatMap((row) => {
    const found = findItem(whole, row[0]);
    const isFitted = nouns.indexOf(row[0]) % 2 === 0;
    if (!found?.exact || isFitted !== (part === "fitted")) return [];
    const answers = deck.questions.map((question) => RATINGS[row[fieldOf(question)]] ?? 3);
    return [{ ...found.item, answers }];
  });
  return { deck, player: { questions: deck.questions, items, manner: byRating } };
}

/** A deck with all of its items, and some of its questions. */
export function withQuestions(deck: Deck, isKept: (question: string) => boolean): Deck {
  const kept = [...deck.questions.keys()].filter((q) => isKept(at(deck.questions, q)));
  return {
    questions: kept.map((q) => at(deck.questions, q)),
    items: deck.items.map((item) => ({
      ...item,
      answers: Float32Array.from(kept, (q) => at(item.answers, q)),
    })),
  };
}
