/** Tries every schedule of a program, by breadth-first search over its states. */
import { type ProgramState, possibleSteps, type ThreadStep } from "./interpreter.ts";

/** What the search found. */
export interface ScheduleSearch {
  /** A shortest schedule that breaks the program, or null if none does. */
  readonly schedule: readonly ThreadStep[] | null;
  /** The states that it tried. With no schedule, that is all that the program can reach. */
  readonly states: number;
}

/**
 * Looks for a broken state. A loop makes the schedules endless, but not the states: a schedule
 * that comes to a state that was already seen has nothing new ahead of it.
 */
export function searchSchedules(
  start: ProgramState,
  isBroken: (state: ProgramState) => boolean,
): ScheduleSearch {
  const queue = [{ state: start, schedule: [] as ThreadStep[] }];
  const seen = new Set([stateKey(start)]);
  for (const [index, { state, schedule }] of queue.entries()) {
    if (isBroken(state)) return { schedule, states: index + 1 };
    for (const step of possibleSteps(state)) {
      const key = stateKey(step.after);
      if (!seen.has(key)) queue.push({ state: step.after, schedule: [...schedule, step] });
      seen.add(key);
    }
  }
  return { schedule: null, states: queue.length };
}

/** Everything that a step can change, as text. */
function stateKey({ shared, threads, ending }: ProgramState): string {
  return JSON.stringify([shared, ending, threads.map(({ lines: _, ...changing }) => changing)]);
}
