/** A scheduler puzzle as both front ends play it: break the program, mend it, and hear the fox. */
import { accept, type Result, reject } from "../../core/errors.ts";
import { count, quoted, series } from "../../core/text/phrases.ts";
import { readThread, readVariables } from "../rules/puzzles/code.ts";
import {
  blockage,
  lockName,
  nextStatement,
  type ProgramState,
  possibleSteps,
  startProgram,
  type ThreadState,
  type ThreadStep,
} from "../rules/puzzles/interpreter.ts";
import type { Fix, SchedulerPuzzle } from "../rules/puzzles/puzzles.ts";
import { type ScheduleSearch, searchSchedules } from "../rules/puzzles/search.ts";

/** What a puzzle is, in brief. */
export const INVITATION =
  "You are the scheduler: you decide which thread runs its next line. Break each program, then mend it, and the fox will try every schedule on your fix.";

/** All that the fox's proof takes for granted. */
export const ASSUMPTIONS: readonly string[] = [
  "Only these threads run, from these starting values, and only what the fox names is looked for.",
  "Each line is one step that nothing interrupts, and a thread runs its lines in order.",
  "Any thread can be held up for any time, so a sleep decides nothing.",
  "A read sees the latest write. But unless the variable is volatile, a thread may reuse what it last read, until it takes a lock.",
  "Java allows still more where threads share a variable with neither volatile nor one lock, such as running lines out of order.",
];

/** A puzzle's program with some fixes, and the steps taken so far. */
export interface PuzzleRun {
  readonly puzzle: SchedulerPuzzle;
  readonly fixes: readonly Fix[];
  readonly start: ProgramState;
  readonly steps: readonly ThreadStep[];
}

/** Where a run stands. */
export interface PuzzleView {
  readonly state: ProgramState;
  /** The steps on offer: none once it is over. */
  readonly choices: readonly ThreadStep[];
  /** What the last step did, and which thread took it. */
  readonly narration: string;
  readonly lastThread?: string;
  readonly isBroken: boolean;
  /** Once it is over, how it ended and then why. */
  readonly conclusion: readonly string[];
}

/** Finds a puzzle, a fix or a thread by its name, or by its number from 1. */
export function findNamed<Named extends { readonly name: string }>(
  all: readonly Named[],
  typed: string,
): Result<Named> {
  const text = typed.trim().toLowerCase();
  const found = all.find(({ name }, index) => text === name || text === `${index + 1}`);
  const names = all.map(({ name }) => name);
  return found
    ? accept(found)
    : reject("unknown", `There is no ${quoted(typed)}. Choose ${series(names, "or")}.`);
}

/** A puzzle before its first step. */
export function startRun(puzzle: SchedulerPuzzle, fixes: readonly Fix[] = []): PuzzleRun {
  const names = fixes.map(({ name }) => name);
  const code = Object.entries(puzzle.threads).map(([name, source]) => ({
    name,
    lines: readThread(source, names),
  }));
  const start = startProgram(readVariables(puzzle.shared, names), code);
  return { puzzle, fixes, start, steps: [] };
}

/** Looks at a run. */
export function viewRun({ puzzle, fixes, start, steps }: PuzzleRun): PuzzleView {
  const last = steps.at(-1);
  const state = last?.after ?? start;
  const failure = failureIn(puzzle, state);
  const choices = failure ? [] : possibleSteps(state);
  const why = fixes.length > 0 ? fixes.flatMap(({ flaw }) => flaw ?? []) : [puzzle.fault];
  const deadEnd = choices.length > 0 ? [] : ["The program ended, and nothing went wrong."];
  return {
    state,
    choices,
    narration: last ? `Step ${steps.length}. ${last.story}` : "No thread has run yet.",
    lastThread: last?.thread,
    isBroken: failure !== undefined,
    conclusion: failure ? [`Broken: ${failure}.`, ...why] : deadEnd,
  };
}

/** Takes a step, undoes one or restarts. Each move is named in full, or by its key. */
export function playMove(run: PuzzleRun, typed: string): Result<PuzzleRun> {
  const text = typed.trim().toLowerCase();
  if (/^\/?u(ndo)?$/.test(text)) return accept({ ...run, steps: run.steps.slice(0, -1) });
  if (/^\/?r(estart)?$/.test(text)) return accept({ ...run, steps: [] });
  const { state, choices } = viewRun(run);
  if (choices.length === 0) return reject("over", "This run is over. Undo a step, or restart.");
  const step = choices.find((step) => step.choice === text || keyFor(step) === text);
  if (step) return accept({ ...run, steps: [...run.steps, step] });
  const thread = findNamed(state.threads, text);
  const offered = choices.map((step) => `${keyFor(step)} (${step.choice})`);
  return thread.ok
    ? reject(
        "cannot-run",
        `The ${thread.value.name} cannot run. ${obstacleTo(state, thread.value)}`,
      )
    : reject("no-choice", `Choose ${series(offered, "or")}.`);
}

/** A step's name in a menu. */
export function labelFor({ choice, thread }: ThreadStep): string {
  return choice === thread ? `Run the ${thread}` : "Run it with the old value";
}

/** The key that takes a step: its thread's number, or "o" to use an old value. */
export function keyFor({ choice, thread, after }: ThreadStep): string {
  return choice === thread ? `${after.threads.findIndex(({ name }) => name === thread) + 1}` : "o";
}

/** Why a thread cannot run, if it cannot. */
export function obstacleTo(state: ProgramState, thread: ThreadState): string | undefined {
  const waiting = blockage(state, thread);
  if (!nextStatement(thread)) return "It has finished.";
  if (state.ending) return "The game is over.";
  return waiting && `It is blocked: the ${waiting.holder} holds ${lockName(waiting.lock)}.`;
}

/** What is a thread's alone: its variables and its locks. */
export function belongingsOf({ locals, holds }: ThreadState): string[] {
  return [
    ...Object.entries(locals).map(([name, value]) => `${name} = ${JSON.stringify(value)}`),
    ...holds.map((lock) => `holds ${lockName(lock)}`),
  ];
}

/** The fox tries every schedule of a run's program, and says what he found. */
export function askFox({ puzzle, start }: PuzzleRun): ScheduleSearch & { remark: string } {
  const found = searchSchedules(start, (state) => failureIn(puzzle, state) !== undefined);
  const failures = Object.keys(puzzle.failures).join(", or in which ");
  const remark = found.schedule
    ? `I can break that in ${count(found.schedule.length, "step")}. Watch.`
    : `Mended! I tried every schedule, through all ${count(found.states, "state")} that this program can reach. There is none in which ${failures}.`;
  return { ...found, remark };
}

function failureIn({ failures }: SchedulerPuzzle, state: ProgramState): string | undefined {
  return Object.entries(failures).find(([, hasHappened]) => hasHappened(state))?.[0];
}
