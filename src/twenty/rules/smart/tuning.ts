/** The guesser's fitted constants. `docs/guesser.md` says how they are fitted. */

/** Every constant that was fitted rather than derived. */
export interface Tuning {
  /** The prior share of strict players, who answer as the deck does. */
  readonly strictShare: number;
  /** How often a strict player says the opposite of the deck. */
  readonly slip: number;
  /** How much more often a strict player hedges on a cell of a half. */
  readonly strictHedges: number;
  /** The share of "probably" that means yes, and of "probably not" that means no. */
  readonly hedgeTruth: number;
  /** The weight of the cell itself in the log-odds of yes, for players who are not strict. */
  readonly cell: number;
  /** The weight in those log-odds of what the deck's patterns expect of the cell. */
  readonly expected: number;
  /** What `cell` becomes in a deck that holds only yes and no. */
  readonly loneCell: number;
  /** What `expected` becomes in such a deck. */
  readonly loneExpected: number;
  /** How fast trust in a question falls as more of its cells lie between yes and no. */
  readonly vagueness: number;
  /** The same, for vagueness as a share of the most that the question's mean allows. */
  readonly relativeVagueness: number;
  /** How fast trust in a question falls as its cells depart from the deck's patterns. */
  readonly irregularity: number;
  /** What a sparing player adds to the log-odds of yes. */
  readonly sparingBias: number;
  /** The prior share of generous players. Those who are neither strict nor generous are sparing. */
  readonly generousShare: number;
  /** What a generous player multiplies the log-odds of yes by. */
  readonly generousSharpness: number;
  /** What a generous player then adds to them. */
  readonly generousBias: number;
  /** How much more often a generous player says "don't know" when in doubt. */
  readonly generousShrugs: number;
  /** How much more often a generous player hedges when in doubt. */
  readonly generousHedges: number;
  /** How much extra weight improbable items get in the choice of an early question. */
  readonly breadth: number;
  /** How fast that weight moves to the favourites as the turns run out. */
  readonly narrowing: number;
  /** The bits that a guess at even odds is worth, at any time. */
  readonly boldness: number;
  /** The further bits that it is worth with two turns left. */
  readonly hurry: number;
  /** The share of `hurry` that remains for each turn earlier. */
  readonly patience: number;
  /** The power of the deck's size by which `hurry` grows. */
  readonly crowding: number;
}

/** The constants that the game plays with. */
export const TUNING: Tuning = {
  strictShare: 0.38,
  slip: 0.06,
  strictHedges: 0.28,
  hedgeTruth: 0.94,
  cell: 5.5,
  expected: 2.8,
  loneCell: 3.2,
  loneExpected: 4,
  vagueness: 0.8,
  relativeVagueness: 0.5,
  irregularity: 1.7,
  sparingBias: -0.45,
  generousShare: 0.33,
  generousSharpness: 1.7,
  generousBias: 1.6,
  generousShrugs: 0.5,
  generousHedges: 0.32,
  breadth: 0.45,
  narrowing: 2.9,
  boldness: 0.3,
  hurry: 1.7,
  patience: 0.68,
  crowding: 0.24,
};
