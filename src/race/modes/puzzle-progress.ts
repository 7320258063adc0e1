/** How far the player has come with the scheduler puzzles. */
import { PUZZLES } from "../rules/puzzles/puzzles.ts";

/** A puzzle is broken first, and then mended. */
export type PuzzleStage = "broken" | "mended";

/** The stage that each puzzle has reached, by its name. */
export type PuzzleProgress = Readonly<Record<string, PuzzleStage | undefined>>;

/** The line to hand in. */
export function progressLine(progress: PuzzleProgress): string {
  const tally = (...stages: (PuzzleStage | undefined)[]) => {
    const numbers = PUZZLES.flatMap(({ name }, i) =>
      stages.includes(progress[name]) ? i + 1 : [],
    );
    const which = numbers.length % PUZZLES.length > 0 ? ` (${numbers.join(", ")})` : "";
    return `${numbers.length} of ${PUZZLES.length}${which}`;
  };
  return `Fibber's scheduler puzzles: broken ${tally("broken", "mended")}, mended ${tally("mended")}.`;
}
