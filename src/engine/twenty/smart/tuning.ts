/** The guesser's fitted constants. `bench/guesser-fit.ts` finds them; see `docs/guesser.md`. */

/** Every constant that was fitted rather than derived. */
export interface Tuning {
  /** The share of players who are taken to answer as the deck does. */
  readonly strictShare: number;
  /** How often even such a player says the opposite. */
  readonly slip: number;
  /** For other players, the log-odds of yes that come from the cell itself, */
  readonly cell: number;
  /** from what the deck's patterns expect of the cell, */
  readonly expected: number;
  /** and from the question's mean. */
  readonly mean: number;
  /** How fast trust in a question falls as more of its cells are in between, */
  readonly vagueness: number;
  /** and as they stray from the deck's patterns. */
  readonly strayness: number;
  /** The bits that a question must promise, for each unit of the favourite's odds, */
  readonly boldness: number;
  /** the further bits with two turns left, */
  readonly hurry: number;
  /** and the share of those that remains for each turn earlier. */
  readonly patience: number;
}

/** The constants that the game plays with. */
export const TUNING: Tuning = {
  strictShare: 0.4,
  slip: 0.03,
  cell: 3,
  expected: 3.5,
  mean: 0,
  vagueness: 1,
  strayness: 1,
  boldness: 0.35,
  hurry: 1.5,
  patience: 0.6,
};
