/** What the assignment asks of a Hangman program. */

/** Each requirement's name, and what it asks. */
export const REQUIREMENTS = {
  consistent: "every answer agrees with the earlier ones",
  cheats: "it cheats",
  "counts-misses": "only a miss costs, and the round ends on time",
  "names-word": "on a loss it names a word that fits",
  "asks-length-again": "it asks again for a length that has no words",
  "asks-repeat-again": "it asks again for a repeated letter, free",
  "shows-state": "it shows the wrong guesses and the misses left",
  "plays-again": "it plays again, afresh",
} as const;

/** The name of a requirement. */
export type Requirement = keyof typeof REQUIREMENTS;
