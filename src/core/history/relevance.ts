/** Which lines of the log a mode reads. A long history is slow to parse, and most is of no use. */

/** False for a line that cannot bear on lessons. Only a player's own deck can lose a guessed item. */
export function bearsOnLessons(line: string): boolean {
  return line.includes('"lesson') || (line.includes('"deck":"file:') && line.includes('"smart"'));
}

/** False for a mode that needs no history, so that its round can start without waiting for it. */
export function readsHistory(mode: string): boolean {
  return mode !== "hangman" && mode !== "classic";
}

/** False for a line that cannot bear on a round of this mode. */
export function bearsOn(mode: string, line: string): boolean {
  if (mode === "twenty") return bearsOnLessons(line);
  return line.includes(`"mode":"${mode}"`) || line.includes('"kind":"forget"');
}
