/** `fibber race puzzle`. */
import { accept, InputError, unwrap } from "../../core/errors.ts";
import { columns } from "../../core/terminal/columns.ts";
import { openFileStore } from "../../core/terminal/file-store.ts";
import { paint, report } from "../../core/terminal/output.ts";
import { openTalk, type Talk } from "../../core/terminal/talk.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import {
  ASSUMPTIONS,
  askFox,
  findNamed,
  INVITATION,
  keyFor,
  labelFor,
  type PuzzleRun,
  playMove,
  startRun,
  viewRun,
} from "../modes/puzzle.ts";
import { milestone, progressLine, reach, readProgress } from "../modes/puzzle-progress.ts";
import { PUZZLES, type SchedulerPuzzle } from "../rules/puzzles/puzzles.ts";
import { drawProgram } from "./puzzle-board.ts";

const milestones = openFileStore("puzzles", milestone);

/** The flags of `fibber race puzzle`. */
export interface PuzzleOptions {
  readonly fix?: string;
  readonly solve?: boolean;
  readonly json?: boolean;
}

/** A dialogue about a puzzle. Each thing that it says is an event, and the text for it. */
interface PuzzleTalk extends Pick<Talk<never>, "ask" | "interactive"> {
  say(event: object, ...paragraphs: string[]): void;
}

/** Lists the puzzles, plays one, or has the fox solve one. */
export async function puzzle(name: string | undefined, options: PuzzleOptions): Promise<void> {
  const { fix, solve, json } = options;
  if (name === undefined && (fix !== undefined || solve))
    throw new InputError("--fix and --solve need a puzzle. To list them: fibber race puzzle");
  const { ask, interactive } = await openTalk<never>(json, () => undefined);
  const say: PuzzleTalk["say"] = (event, ...text) => report(json, event, text.join("\n"));
  const talk = { ask, interactive, say };
  if (name === undefined) return choosePuzzles(talk);
  const chosen = unwrap(findNamed(PUZZLES, name), "race puzzle");
  const fixes = fix?.split(",").map((fix) => unwrap(findNamed(chosen.fixes, fix), "--fix"));
  const run = startRun(chosen, [...new Set(fixes)]);
  await (solve ? hearFox({ ...talk, interactive: false }, run) : playPuzzle(talk, run));
}

async function choosePuzzles(talk: PuzzleTalk): Promise<void> {
  for (;;) {
    const progress = await readProgress(milestones);
    const puzzles = PUZZLES.map(({ name, title, fixes }) => ({
      name,
      title,
      fixes: fixes.map((fix) => fix.name),
      stage: progress[name] ?? null,
    }));
    const rows = puzzles.map(({ name, title, stage }, i) => [
      ` ${paint.cyan(i + 1)}`,
      title,
      paint.dim(name),
      paint.green(stage ?? ""),
    ]);
    const line = progressLine(progress);
    const list = `\n${wrap(INVITATION)}\n\n${columns(rows)}\n\n${wrap(line)}`;
    const event = { event: "puzzles", puzzles, progress: line };
    if (!talk.interactive) return talk.say(event, list, "To play one: fibber race puzzle NAME");
    talk.say(event, list);
    const chosen = await pick(talk, "puzzle", PUZZLES);
    if (!chosen) return;
    await playPuzzle(talk, startRun(chosen));
    await talk.ask({ for: "list", label: "\nEnter for the list of puzzles: " }, accept);
  }
}

/** The player breaks the program. A person at a terminal then goes on to mend it. */
async function playPuzzle(talk: PuzzleTalk, run: PuzzleRun): Promise<void> {
  const { name, title, setting, goal, fixes } = run.puzzle;
  const threads = run.start.threads.map(({ name, lines }) => ({
    name,
    lines: lines.map(({ text }) => text),
  }));
  talk.say(
    { event: "start", name, goal, shared: run.start.shared, threads },
    `\n${paint.bold(title)}\n${wrap(setting)}`,
    wrap("Type a thread's number to run the line marked >. r restarts, and q quits."),
    drawProgram(run.start),
  );
  if (!(await schedule(talk, run)) || run.fixes.length > 0) return;
  await reach(milestones, { puzzle: name, stage: "broken" });
  while (talk.interactive) {
    talk.say({}, `\n${paint.bold("Mend it.")} The fox will try every schedule on your fix.`);
    talk.say({}, columns(fixes.map(({ label }, i) => [` ${paint.cyan(i + 1)}`, label])));
    const fix = await pick(talk, "fix", fixes);
    if (!fix || (await hearFox(talk, startRun(run.puzzle, [fix])))) return;
  }
}

/** Takes steps until the program breaks, which gives true. A person may undo out of a dead end. */
async function schedule(talk: PuzzleTalk, from: PuzzleRun): Promise<boolean> {
  for (let run: PuzzleRun | undefined = from; run; ) {
    const now: PuzzleRun = run;
    const { choices, isBroken, conclusion } = viewRun(now);
    if (choices.length === 0) {
      const advice = talk.interactive || !isBroken ? [] : howToMend(now.puzzle);
      talk.say({ event: "end", broken: isBroken, conclusion }, conclude(now), ...advice);
      if (isBroken || !talk.interactive) return isBroken;
    }
    const keys = choices.map((step) => `${paint.cyan(keyFor(step))} ${labelFor(step)}`);
    const menu = [...keys, `${paint.cyan("u")} Undo`].join("   ");
    const label = `${wrap(`Goal: ${now.puzzle.goal}`)}\n${wrap(menu)}\n> `;
    const prompt = { for: "step", label, choices: choices.map(({ choice }) => choice) };
    run = await talk.ask(prompt, (line) =>
      isQuit(line) ? accept(undefined) : playMove(now, line),
    );
    if (run) showStep(talk, run);
  }
  return false;
}

/** The fox plays a schedule that breaks the program, or proves that none does, which gives true. */
async function hearFox(talk: PuzzleTalk, run: PuzzleRun): Promise<boolean> {
  const { schedule, states, remark } = askFox(run);
  const event = {
    event: "solved",
    schedule: schedule?.map(({ choice }) => choice) ?? null,
    states,
  };
  const opening = [drawProgram(run.start), paint.bold(wrap(`The fox: "${remark}"`))];
  if (!schedule) {
    await reach(milestones, { puzzle: run.puzzle.name, stage: "mended" });
    const cure = paint.green(wrap(run.puzzle.cure));
    const assumed = ASSUMPTIONS.map((text) => paint.dim(`- ${wrap(text, 2)}`));
    talk.say(event, ...opening, cure, "\nThe proof assumes:", ...assumed);
    return true;
  }
  const ending = conclude({ ...run, steps: schedule });
  if (!talk.interactive) {
    const stories = schedule.map(({ story }, i) => wrap(`${i + 1}. ${story}`));
    talk.say(event, ...opening, ...stories, ending);
    return false;
  }
  talk.say(event, ...opening);
  for (let taken = 1; taken <= schedule.length; taken++) {
    await talk.ask(
      { for: "next", label: `Enter for step ${taken} of ${schedule.length}: ` },
      accept,
    );
    showStep(talk, { ...run, steps: schedule.slice(0, taken) });
  }
  talk.say({}, ending);
  return false;
}

function showStep(talk: PuzzleTalk, run: PuzzleRun): void {
  const { state, narration } = viewRun(run);
  const event = { event: "state", steps: run.steps.length, narration, shared: state.shared };
  talk.say(event, drawProgram(state), paint.yellow(wrap(narration)));
}

function conclude(run: PuzzleRun): string {
  const [outcome = "", ...why] = viewRun(run).conclusion.map((text) => wrap(text));
  return [paint.bold(outcome), ...why].join("\n");
}

function howToMend({ name, fixes }: SchedulerPuzzle): string[] {
  const rows = fixes.map((fix) => [`  ${fix.name}`, fix.label]);
  return [`\nTo mend it: fibber race puzzle ${name} --solve --fix NAME`, columns(rows)];
}

function pick<Named extends { readonly name: string }>(
  talk: PuzzleTalk,
  what: string,
  all: readonly Named[],
): Promise<Named | undefined> {
  const label = `Choose a ${what} from 1 to ${all.length}, or q to quit: `;
  return talk.ask({ for: what, label }, (line) =>
    isQuit(line) ? accept(undefined) : findNamed(all, line),
  );
}

function isQuit(line: string): boolean {
  return /^\s*\/?q(uit)?\s*$/i.test(line);
}
