/** The guesser's fitted constants. `docs/guesser.md` says where they come from. */

/** Every constant that was fitted rather than derived. */
export interface Tuning {
  /** The share of players who are taken to answer as the deck does. */
  readonly strictShare: number;
  /** How often even such a player says the opposite. */
  readonly slip: number;
  /** For other players, the log-odds of yes that come from the cell itself, */
  readonly cell: number;
  /** and from what the deck's patterns expect of the cell. */
  readonly expected: number;
  /** How fast trust in a question falls as more of its cells are in between, */
  readonly vagueness: number;
  /** and as they stray from the deck's patterns. */
  readonly strayness: number;
  /** How much more than their chances unlikely items count in choosing a question, */
  readonly breadth: number;
  /** and how fast that turns into the opposite as the turns run out. */
  readonly narrowing: number;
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
  cell: 3.6,
  expected: 5.1,
  vagueness: 1.1,
  strayness: 1,
  breadth: 0.3,
  narrowing: 2,
  boldness: 0.25,
  hurry: 1.25,
  patience: 0.6,
};
