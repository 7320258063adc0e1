/** How far the player has come with the scheduler puzzles. */
import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import type { Store } from "../../core/store.ts";
import { PUZZLES } from "../rules/puzzles/puzzles.ts";

/** A stage that a puzzle has reached. Each is a record of its own, so a backup can add either. */
export const milestone = v.object({ puzzle: v.string(), stage: v.picklist(["broken", "mended"]) });

/** What is stored. */
export type Milestone = Infer<typeof milestone>;

/** The furthest stage of each puzzle, by its name. */
export type PuzzleProgress = Readonly<Record<string, Milestone["stage"] | undefined>>;

/** Reads the player's progress. */
export async function readProgress(store: Store<Milestone>): Promise<PuzzleProgress> {
  const progress: Record<string, Milestone["stage"]> = {};
  for (const { puzzle, stage } of await store.all())
    if (progress[puzzle] !== "mended") progress[puzzle] = stage;
  return progress;
}

/** Remembers a stage. A mend counts only once the player has broken the puzzle. */
export async function reach(store: Store<Milestone>, reached: Milestone): Promise<void> {
  const { puzzle, stage } = reached;
  if (stage === "broken" || (await store.get(`${puzzle}-broken`)))
    await store.change(`${puzzle}-${stage}`, (old) => old ?? reached);
}

/** The line to hand in. */
export function progressLine(progress: PuzzleProgress): string {
  const tally = (...stages: PuzzleProgress[string][]) => {
    const numbers = PUZZLES.flatMap(({ name }, i) =>
      stages.includes(progress[name]) ? i + 1 : [],
    );
    const which = numbers.length % PUZZLES.length > 0 ? ` (${numbers.join(", ")})` : "";
    return `${numbers.length} of ${PUZZLES.length}${which}`;
  };
  return `Fibber's scheduler puzzles: broken ${tally("broken", "mended")}, mended ${tally("mended")}.`;
}
