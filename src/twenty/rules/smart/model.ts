/** Everything that the guesser works out from a deck before a round begins. */
import { type Deck, keyOf } from "../deck.ts";
import { placesOf } from "../places.ts";
import { type Column, columnsOf } from "./columns.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { type Implications, implicationsOf } from "./implications.ts";
import { type Style, stylesOf } from "./likelihood.ts";
import type { Tuning } from "./tuning.ts";

/** A deck made ready for guessing. */
export interface Model {
  readonly deck: Deck;
  readonly tuning: Tuning;
  readonly columns: readonly Column[];
  readonly evidence: Evidence;
  readonly styles: readonly Style[];
  readonly implied: Implications;
  /** For a question that sounds like a guess, such as "Is it a shark?", the row of that item. */
  readonly namesakes: readonly (number | undefined)[];
  /** For a question that waits for another, the column of that one. */
  readonly firsts: readonly (number | undefined)[];
}

const GUESS_LIKE = /^(?:is it|are they) (?:an? |the )?(?:(?:kind|type|sort) of )?(.+?)\??$/;

const prepared = new WeakMap<Deck, Model>();

/** Prepares a deck, once for as long as it lives. */
export function modelOf(deck: Deck, tuning: Tuning): Model {
  const kept = prepared.get(deck);
  if (kept?.tuning === tuning) return kept;
  const columns = columnsOf(deck);
  const places = placesOf(deck);
  const after = new Map(Object.entries(deck.after ?? {}));
  const model = {
    deck,
    tuning,
    columns,
    evidence: evidenceOf(deck, columns, tuning),
    styles: stylesOf(tuning),
    implied: implicationsOf(deck),
    namesakes: deck.questions.map((text) =>
      places.rows.get(GUESS_LIKE.exec(keyOf(text))?.[1] ?? ""),
    ),
    firsts: deck.questions.map((text) => places.columns.get(keyOf(after.get(text) ?? ""))),
  };
  prepared.set(deck, model);
  return model;
}
