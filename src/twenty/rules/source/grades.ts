/** The shares of yes that a built-in deck can state, and the words for them. */

/** Every share, from the highest. */
export const SHARES: readonly number[] = [1, 0.9, 0.75, 0.6, 0.4, 0.25, 0.1, 0];

/** The word for each share. A plain yes needs none. */
export const GRADES: readonly string[] = [
  "",
  "usually",
  "mostly",
  "often",
  "sometimes",
  "seldom",
  "rarely",
  "not",
];
