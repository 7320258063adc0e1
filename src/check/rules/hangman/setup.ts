/** Takes a program as far as its first guess, and reads what round it has set up. */
import { quoted } from "../../../core/text/phrases.ts";
import { breakdown, crash, type Finding, found, lastWords } from "../finding.ts";
import type { Dialogue } from "../program.ts";
import { promptOf } from "../prompts.ts";
import { type Board, emptyBoards, isEvident, partBoards } from "./boards.ts";
import { type Cue, type Guide, settingIn, type WayIn } from "./way-in.ts";
import { askedFor, countersIn, lengthIn, outcomeIn } from "./wording.ts";

/** A round that is waiting for its first guess. */
export interface Setup extends WayIn {
  readonly length: number;
  /** False if the length was read from one of several things that look like a board. */
  readonly isLengthSure: boolean;
  /** Whether the wording of its prompt asks for a guess. */
  readonly asksPlainly: boolean;
  /** Not known if the program neither asks nor says. */
  readonly misses: number | undefined;
  /** Whether the program shows the misses left in a way that can be followed. */
  readonly hasCounter: boolean;
  readonly boards: readonly Board[];
  readonly isReplay: boolean;
}

/** The settings to ask for. Each that is turned down is followed by the next. */
export interface Wishes {
  readonly length: readonly number[];
  readonly misses: readonly number[];
}

/** The settings that a program has been given. */
export type Given = { -readonly [Setting in keyof Wishes]?: number };

/** What passed before the first guess. */
export interface Approach {
  readonly cues: readonly Cue[];
  readonly given: Given;
  /** Whether the next line would be a guess. */
  readonly isReady: boolean;
  /** What the program printed before the last line was typed. */
  readonly lastPrompt: string;
}

const MOST_PROMPTS = 12;
const USUAL_MISSES = [4, 5, 6];

/** The advice for a program whose opening could not be followed. */
export const TRY_INPUT =
  "Give the lines that it wants before the first guess with --input, such as --input '{length},{misses},n'.";

/** Puts settings in the places of `{length}` and `{misses}`. */
export function fill(text: string, { length, misses }: Given): string {
  return text.replaceAll("{length}", `${length}`).replaceAll("{misses}", `${misses}`);
}

/** Types what a guide says, until it is time to guess. `preset` is what the command has given. */
export async function approach(
  dialogue: Dialogue,
  guide: Guide,
  wishes: Wishes,
  preset: Given = {},
): Promise<Approach> {
  const [cues, given]: [Cue[], Given] = [[], { ...preset }];
  let lastPrompt = "";
  while (dialogue.last.state === "waiting" && cues.length < MOST_PROMPTS) {
    const cue = guide(dialogue.last.text, cues);
    if (cue === "play") return { cues, given, isReady: true, lastPrompt };
    if (!cue) break;
    for (const setting of ["length", "misses"] as const) {
      const gives = ({ line }: Cue) => line.includes(`{${setting}}`);
      if (gives(cue)) given[setting] = wishes[setting][cues.filter(gives).length];
    }
    const line = fill(cue.line, given);
    if (settingIn(cue.line) && line.includes("undefined")) break;
    cues.push(cue);
    lastPrompt = dialogue.last.text;
    await dialogue.type(line);
  }
  return { cues, given, isReady: false, lastPrompt };
}

/** The first round of a run, or why there is none. `lengths` are those of the word list. */
export function firstSetup(
  dialogue: Dialogue,
  { cues, given, isReady, lastPrompt }: Approach,
  lengths: readonly number[],
): Setup | Finding {
  const unreadable = (problem: string) => found("unreadable", `${problem} ${TRY_INPUT}`, dialogue);
  const { text, state } = dialogue.last;
  if (state !== "waiting") {
    if (cues.length === 0)
      return breakdown(dialogue, "Before any input") ?? crash(dialogue, "Before any input");
    const when = `After ${quoted(dialogue.typed.at(-1) ?? "")} was typed at ${lastWords(lastPrompt)}`;
    const broken = breakdown(dialogue, when);
    // A program may stop because it wanted something else here, or will not play these settings.
    const isUnderstood =
      cues.every(({ isSure }) => isSure) &&
      askedFor(lastPrompt) === settingIn(cues.at(-1)?.line ?? "");
    return broken && isUnderstood ? broken : unreadable((broken ?? crash(dialogue, when)).message);
  }
  const numbers = cues.flatMap(({ line, isSure }) => (!isSure && /^\d+$/.test(line) ? +line : []));
  const shown = shownLengths(text, lengths);
  const length =
    given.length ??
    numbers.find((own) => shown.includes(own)) ??
    shown[0] ??
    lengthIn(text) ??
    numbers[0];
  const [all, boards] = [emptyBoards(text, lengths), emptyBoards(text, length ? [length] : [])];
  const hasOtherBoard = boards.length === 0 && all.some(isEvident);
  if (!isReady || !length || !lengths.includes(length) || hasOtherBoard)
    return unreadable(`It printed ${lastWords(text)} where an empty board was expected.`);

  const counters = countersIn(text).filter((left) => left > 0);
  const isUnsure = cues.some(({ line, isSure }) => !isSure && settingIn(line) === "misses");
  const misses = (isUnsure ? undefined : given.misses) ?? counters.at(-1);
  // A program may hold the misses to a range, but must take a usual number as it is given.
  if (
    misses !== undefined &&
    !USUAL_MISSES.includes(misses) &&
    counters.length > 0 &&
    counters.every((left) => Math.abs(left - misses) > 1)
  )
    return unreadable(`It was given ${misses} misses, and started with ${counters[0]}.`);
  const settingFor = (cue: Cue): Cue => {
    if (cue.isSure) return cue;
    if (!given.length && +cue.line === length) return { ...cue, line: "{length}", isSure: true };
    return !given.misses && +cue.line === misses ? { ...cue, line: "{misses}" } : cue;
  };
  return {
    cues: [...new Set(cues)].map(settingFor),
    guessPrompt: promptOf(text),
    length,
    isLengthSure: given.length !== undefined || all.every(({ cells }) => cells.length === length),
    asksPlainly: askedFor(text) === "guess",
    misses,
    hasCounter: counters.some((left) => left === misses),
    boards,
    isReplay: false,
  };
}

/** A later round of a run. Gives nothing if the program offers none that can be followed. */
export function laterSetup(
  dialogue: Dialogue,
  { cues, given, isReady }: Approach,
  lengths: readonly number[],
  previous: Setup,
): Setup | Finding | undefined {
  const stale = (problem: string) =>
    found(
      "contradiction",
      `${problem} Something of the round before is kept: start each round from the whole list, an empty board and all the misses.`,
      dialogue,
    );
  const { text, state } = dialogue.last;
  if (state !== "waiting") return breakdown(dialogue, "At the start of another round");
  if (!isReady) {
    const asked = askedFor(text);
    if (asked === "length" && cues.some(({ line }) => settingIn(line) === "length"))
      return stale(
        `In another round it refuses the length ${dialogue.typed.at(-1)}, which it plays when started afresh.`,
      );
    const isOver = cues.length > 0 && asked === "again" && outcomeIn(text) !== undefined;
    return isOver ? stale("Another round ends before its first guess.") : undefined;
  }
  const shown = shownLengths(text, lengths);
  const hadLength = previous.cues.some(({ line }) => settingIn(line) === "length");
  const isKept = shown.includes(previous.length) && (hadLength || shown.length === 1);
  const length = given.length ?? (isKept ? previous.length : (shown[0] ?? lengthIn(text)));
  if (!length) return undefined;
  const boards = emptyBoards(text, [length]);
  if (boards.length === 0 && previous.boards.length > 0) {
    const [old] = [...partBoards(text, previous.boards), ...emptyBoards(text, [previous.length])];
    return old && promptOf(text) === previous.guessPrompt
      ? stale(`A new round of ${length} letters opens with the board ${old.cells.join("")}.`)
      : undefined;
  }
  const left = countersIn(text).at(-1);
  if (previous.hasCounter && left !== undefined && left <= 0)
    return stale(`A new round opens with ${left} misses left.`);
  const isUnsure = cues.some(({ line, isSure }) => !isSure && settingIn(line) === "misses");
  const misses = (isUnsure ? undefined : given.misses) ?? left;
  const isLengthSure = given.length !== undefined || previous.isLengthSure;
  return { ...previous, length, isLengthSure, misses, boards, isReplay: true };
}

/** The lengths of what may be the empty board of a word that the program chose for itself. */
function shownLengths(text: string, lengths: readonly number[]): number[] {
  const boards = emptyBoards(text, lengths).filter(({ cells }) => cells.length > 1);
  const isSpaced = ({ gap }: Board) => gap !== "";
  const likely = [
    boards.filter(({ cells }) => cells.length === lengthIn(text)),
    boards.filter((board) => isSpaced(board) && board.blank === "_"),
    boards.filter(isEvident),
    boards.filter(isSpaced),
    boards,
  ].find((some) => some.length > 0);
  return [...new Set(likely?.map(({ cells }) => cells.length))].reverse();
}
