/** Where the guesser's next move goes against what the player has firmly said. */
import { at } from "../../../core/lists.ts";
import type { Answer } from "../steps.ts";
import type { Choice } from "./choice.ts";
import type { Model } from "./model.ts";
import { favourites, type Posterior } from "./posterior.ts";

/** A firm answer clashes with a cell that is at least this far from it. */
const CLASH = 0.85;
/** It looks for a fit among this many favourites. */
const FAVOURITES = 5;
/** One clash may be the player's slip, until this many guesses have been wrong as well. */
const MISSES = 2;

/** The column of the firm answer that must be wrong if a move is to make sense, if there is one. */
export function doubtedBy(
  model: Model,
  answers: ReadonlyMap<number, Answer>,
  move: Choice,
): number | undefined {
  if ("row" in move) return clashesOf(model, answers, move.row)[0];
  const settles = ([q, isYes]: [number, boolean]) =>
    model.implied(q, isYes).includes(move.question);
  return firmIn(answers).find(settles)?.[0];
}

/** Whether even the likeliest items go against firm answers. `misses` counts the wrong guesses. */
export function nothingFits(
  model: Model,
  answers: ReadonlyMap<number, Answer>,
  posterior: Posterior,
  misses: number,
): boolean {
  const forgiven = misses < MISSES ? 1 : 0;
  const isMisfit = (row: number) => clashesOf(model, answers, row).length > forgiven;
  return favourites(posterior, FAVOURITES).every(isMisfit);
}

/** Each column that had a plain yes or no, and whether that was yes. */
export function firmIn(answers: ReadonlyMap<number, Answer>): [column: number, isYes: boolean][] {
  return [...answers].flatMap(([q, answer]) =>
    answer === "yes" || answer === "no" ? [[q, answer === "yes"]] : [],
  );
}

/** The columns of the firm answers that an item goes against, the plainest question first. */
function clashesOf({ deck, columns }: Model, answers: ReadonlyMap<number, Answer>, row: number) {
  const cells = at(deck.items, row).answers;
  return firmIn(answers)
    .filter(([q, isYes]) => Math.abs(at(cells, q) - Number(isYes)) >= CLASH)
    .map(([q]) => q)
    .sort((a, b) => at(columns, a).vagueness - at(columns, b).vagueness);
}
