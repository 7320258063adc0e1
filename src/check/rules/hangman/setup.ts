/** Answers the prompts before the first guess, and makes sure that they were understood. */
import { quoted } from "../../../core/text/phrases.ts";
import { breakdown, crash, type Finding, found, lastWords } from "../finding.ts";
import type { Dialogue } from "../program.ts";
import { type Board, emptyBoards, partBoards } from "./boards.ts";
import type { Plan } from "./player.ts";
import { askedFor, countersIn, promptOf, yesFor } from "./wording.ts";

/** A round that is waiting for its first guess. */
export interface Opening {
  readonly length: number;
  /** Not known if the program neither asks nor says. */
  readonly misses: number | undefined;
  /** Whether the program shows the misses left in a way that can be followed. */
  readonly hasCounter: boolean;
  readonly boards: readonly Board[];
  /** The prompt for each line of the input. */
  readonly prompts: readonly string[];
  readonly guessPrompt: string;
  readonly isReplay: boolean;
}

/** The lines to type before the first guess, and the lengths that the word list has. */
export interface Setup {
  readonly input: readonly string[];
  readonly lengths: readonly number[];
}

const USUAL_MISSES = [4, 5, 6];

const TRY_INPUT =
  "Give the lines that it wants before the first guess with --input, such as --input '{length},{misses},n'.";

/** Starts the first round of a run. */
export async function open(
  dialogue: Dialogue,
  plan: Plan,
  setup: Setup,
): Promise<Opening | Finding> {
  const unreadable = (problem: string) => found("unreadable", `${problem} ${TRY_INPUT}`, dialogue);
  const stopped = (when: string) =>
    breakdown(dialogue, when) ??
    (dialogue.last.state === "exited" ? crash(dialogue, when) : undefined);
  const failed = stopped("Before any input");
  if (failed) return failed;

  const prompts: string[] = [];
  let isUnderstood = true;
  for (const line of setup.input) {
    const { text } = dialogue.last;
    const [asked, meant, typed] = [askedFor(text), meaningOf(line), fill(line, plan)];
    const isPlaying = asked === "guess" && emptyBoards(text, setup.lengths).length > 0;
    const isSwapped = meant && asked !== meant && (asked === "length" || asked === "misses");
    if (isPlaying || isSwapped || (meant && asked === "yes-or-no"))
      return unreadable(`It asked ${lastWords(text)} where ${line} was to be typed.`);
    isUnderstood &&= meant === undefined || asked === meant;
    prompts.push(promptOf(text));
    await dialogue.type(typed);
    const fault = stopped(`After ${quoted(typed)} was typed at ${lastWords(text)}`);
    // A program may stop because it wanted something else here, or will not play these settings.
    const isOwnFault = isUnderstood && breakdown(dialogue, "") !== undefined;
    if (fault) return isOwnFault ? fault : unreadable(fault.message);
  }

  const { text } = dialogue.last;
  const given = setup.input.map(meaningOf);
  const length = given.includes("length") ? plan.length : shownLength(text, setup.lengths);
  const boards = emptyBoards(text, length ? [length] : []);
  const asked = askedFor(text);
  const isReady = asked === "guess" || (boards.length > 0 && !wantsSetting(text, boards));
  if (!length || !isReady || (boards.length === 0 && !isUnderstood))
    return unreadable(`It printed ${lastWords(text)} where an empty board was expected.`);
  const counters = countersIn(text);
  const misses = given.includes("misses") ? plan.misses : counters.at(-1);
  // A program may hold the misses to a range, but must take a usual number as it is given.
  if (
    misses !== undefined &&
    !USUAL_MISSES.includes(misses) &&
    counters.length > 0 &&
    counters.every((left) => Math.abs(left - misses) > 1)
  )
    return unreadable(`It was given ${misses} misses, and started with ${counters[0]}.`);
  const hasCounter = counters.some((left) => left === misses);
  return {
    length,
    misses,
    hasCounter,
    boards,
    prompts,
    guessPrompt: promptOf(text),
    isReplay: false,
  };
}

/** Starts another round. Gives nothing if the program offers none, or none that can be followed. */
export async function reopen(
  dialogue: Dialogue,
  plan: Plan,
  setup: Setup,
  first: Opening,
): Promise<Opening | Finding | undefined> {
  const stale = (problem: string) =>
    found(
      "contradiction",
      `${problem} Something of the round before is kept: start each round from the whole list and an empty board.`,
      dialogue,
    );
  const isWaiting = () => dialogue.last.state === "waiting";
  if (!isWaiting()) return undefined;
  const offer = askedFor(dialogue.last.text);
  if (offer === "again" || offer === "yes-or-no") await dialogue.type(yesFor(dialogue.last.text));
  else if (promptOf(dialogue.last.text) !== first.prompts[0]) return undefined;

  // A program may ask for all of its settings again, or for only some.
  const given: ReturnType<typeof meaningOf>[] = [];
  for (let next = 0; isWaiting(); ) {
    const { text } = dialogue.last;
    const index = setup.input.findIndex(
      (line, i) =>
        i >= next &&
        (promptOf(text) === first.prompts[i] || (askedFor(text) ?? "") === meaningOf(line)),
    );
    const line = setup.input[index];
    if (line === undefined) break;
    await dialogue.type(fill(line, plan));
    given.push(meaningOf(line));
    next = index + 1;
  }
  const fault = breakdown(dialogue, "At the start of another round");
  if (fault || !isWaiting()) return fault;

  const { text } = dialogue.last;
  const asksLength = setup.input.some((line) => meaningOf(line) === "length");
  const kept = asksLength ? first.length : shownLength(text, setup.lengths);
  const length = given.includes("length") ? plan.length : kept;
  if (!length) return undefined;
  if (given.includes("length") && askedFor(text) === "length")
    return stale(
      `In another round it refuses the length ${length}, which it plays when started afresh.`,
    );
  const boards = emptyBoards(text, [length]);
  if (boards.length === 0 && first.boards.length > 0) {
    const isPlaying = promptOf(text) === first.guessPrompt;
    const [old] = [...partBoards(text, first.boards), ...emptyBoards(text, [first.length])];
    return old && isPlaying
      ? stale(`A new round of ${length} letters opens with the board ${old.cells.join("")}.`)
      : undefined;
  }
  if (promptOf(text) !== first.guessPrompt && askedFor(text) !== "guess") return undefined;
  const asksMisses = setup.input.some((line) => meaningOf(line) === "misses");
  const keptMisses = asksMisses ? first.misses : countersIn(text).at(-1);
  const misses = given.includes("misses") ? plan.misses : keptMisses;
  return { ...first, length, misses, boards, isReplay: true };
}

function meaningOf(line: string): "length" | "misses" | undefined {
  return (["length", "misses"] as const).find((name) => line.includes(`{${name}}`));
}

function fill(line: string, { length, misses }: Plan): string {
  return line.replaceAll("{length}", `${length}`).replaceAll("{misses}", `${misses}`);
}

/** Whether the prompt after an empty board still asks for something other than a guess. */
function wantsSetting(text: string, boards: readonly Board[]): boolean {
  const asked = askedFor(text);
  if (asked === "again" || asked === "yes-or-no" || /press (enter|return)/.test(promptOf(text)))
    return true;
  // A status line such as "Misses:" is no question, and a rule of dashes is no board.
  const isQuestion = /how many|enter|choose/.test(promptOf(text));
  const isRule = boards.every(({ label, blank }) => label === "" && blank !== "_");
  return asked !== undefined && (isQuestion || isRule);
}

/** The length of the word that a program chose for itself, if its board leaves no doubt. */
function shownLength(text: string, lengths: readonly number[]): number | undefined {
  const boards = emptyBoards(text, lengths).filter(({ cells }) => cells.length > 1);
  const likely = [
    boards.filter(({ label }) => label !== ""),
    boards.filter(({ line, blank, cells }) => !line.includes(blank.repeat(cells.length))),
    boards,
  ].find((some) => some.length > 0);
  const sizes = new Set(likely?.map(({ cells }) => cells.length));
  return sizes.size === 1 ? [...sizes][0] : undefined;
}
