/** The guesser's fitted constants. `docs/guesser.md` says how they are fitted. */

/** Every constant that was fitted rather than derived. */
export type Tuning = typeof TUNING;

/** The constants that the game plays with. */
export const TUNING = {
  /** How often a strict player says the opposite of the deck. */
  slip: 0.06,
  /** The weight of a cell in the log-odds of yes. */
  cell: 5.7,
  /** The weight in those log-odds of what the deck's patterns expect of the cell. */
  expected: 2.7,
  /** What `cell` becomes in a deck that holds only yes and no. */
  loneCell: 3.2,
  /** What `expected` becomes in such a deck. */
  loneExpected: 4,
  /** How fast trust in a question falls as more of its cells lie between yes and no. */
  vagueness: 0.75,
  /** How fast trust in a question falls as its cells depart from the deck's patterns. */
  irregularity: 1.7,
  /** What a sparing player adds to the log-odds of yes. */
  sparingBias: -0.6,
  /** What a hesitant player multiplies the log-odds of yes by. */
  hesitantSharpness: 1.35,
  /** Within so many log-odds of even, a hesitant player says "don't know". */
  shrugsWithin: 1.1,
  /** Within so many, "probably" or "probably not". */
  hedgesWithin: 2.1,
  /** How much extra weight improbable items get in the choice of an early question. */
  breadth: 0.45,
  /** How fast that weight moves to the favourites as the turns run out. */
  narrowing: 2.9,
  /** The bits that a guess at even odds is worth, at any time. */
  boldness: 0.3,
  /** The further bits that it is worth with two turns left. */
  hurry: 1.9,
  /** The share of `hurry` that remains for each turn earlier. */
  patience: 0.68,
  /** The power of the deck's size by which `hurry` grows. */
  crowding: 0.34,
};
