/** Chooses what to type at each prompt before the first guess. */
import { BLANK } from "../../../core/text/letters.ts";
import { likelyLines, promptOf, readable, spellingsOf } from "../prompts.ts";
import { emptyBoards, isEvident } from "./boards.ts";
import { askedFor } from "./wording.ts";

/** A prompt, and the line that answers it. */
export interface Cue {
  readonly prompt: string;
  /** It may hold `{length}` or `{misses}`. */
  readonly line: string;
  /** False if the prompt's wording did not say what it wanted. */
  readonly isSure: boolean;
}

/** The prompts that a program was seen to open with. */
export interface WayIn {
  readonly cues: readonly Cue[];
  readonly guessPrompt: string;
}

/** Answers the prompts of one opening in turn. `play` says that the next line is a guess. */
export type Guide = (text: string, done: readonly Cue[]) => Cue | "play" | undefined;

/** What a guide may need to type. */
export interface Supplies {
  /** The path of the word list. */
  readonly file: string;
  /** The lengths that the list has. */
  readonly lengths: readonly number[];
  /** Different numbers for unclear prompts. The first board then shows which was which. */
  readonly numbers: readonly number[];
}

const REFUSAL = /invalid|again|sorry|must|please|\b(?:no|not|another|different|between)\b|n't/;

/** Whether a line gives the length or the misses. */
export function settingIn(line: string): "length" | "misses" | undefined {
  return (["length", "misses"] as const).find((name) => line.includes(`{${name}}`));
}

/** Types the lines of `--input`, unless one is plainly for another prompt. */
export function scripted(input: readonly string[], { lengths }: Supplies): Guide {
  let next = 0;
  return (text, done) => {
    const [asked, line, last] = [askedFor(text), input[next], done.at(-1)];
    const meant = settingIn(line ?? "");
    const isSetting = (asked === "length" || asked === "misses") && wantsSetting(text, lengths);
    if (isSetting && asked !== meant && last && asked === settingIn(last.line)) return last;
    if (line === undefined) return wantsSetting(text, lengths) ? undefined : "play";
    const isPlaying = asked === "guess" && emptyBoards(text, lengths).length > 0;
    if (isPlaying || (meant && asked !== meant && (isSetting || asked === "yes-or-no")))
      return undefined;
    next++;
    return { prompt: promptOf(text), line, isSure: true };
  };
}

/** Reads each prompt, and takes the answer that `choose` picks from its likely ones. */
export function exploring(choose: (count: number) => number, supplies: Supplies): Guide {
  return (text, done) => {
    const last = done.at(-1);
    if (last && isRefused(text, last, supplies)) return last;
    // The same words may only be a bare "Enter a number", which is asked twice.
    if (last?.prompt === promptOf(text) && (last.isSure || REFUSAL.test(readable(text))))
      return undefined;
    const answers = answersTo(text, done, supplies);
    return answers[choose(answers.length)];
  };
}

/** Goes the way that was found. `yes` is the spelling of yes with which to ask for another round. */
export function following({ cues, guessPrompt }: WayIn, supplies: Supplies, yes?: number): Guide {
  return (text, done) => {
    const [prompt, last] = [promptOf(text), done.at(-1)];
    const isOffer = yes !== undefined && !last;
    const rest = cues.slice(cues.findLastIndex((cue) => done.includes(cue)) + 1);
    if (rest[0]?.prompt === prompt) return rest[0];
    if (!isOffer && prompt === guessPrompt && (prompt !== "" || rest.length === 0)) return "play";
    const known = cues.find((cue) => cue.prompt === prompt && prompt !== "");
    const asked = askedFor(text);
    const same = cues.find(({ line }) => asked !== undefined && settingIn(line) === asked);
    if (known ?? same) return known ?? same;
    if (isOffer) {
      const line = spellingsOf(true, text)[yes];
      return line === undefined ? undefined : { prompt, line, isSure: true };
    }
    if (last && isRefused(text, last, supplies)) return last;
    if (asked === "again") return undefined;
    const [likeliest] = answersTo(text, done, supplies);
    return likeliest === "play" || likeliest?.isSure ? likeliest : (rest[0] ?? "play");
  };
}

/** Whether a reply asks again for the setting that was just typed. */
function isRefused(text: string, last: Cue, { lengths }: Supplies): boolean {
  if (!settingIn(last.line) || isReady(text, lengths)) return false;
  const asked = askedFor(text);
  if (asked !== undefined && asked !== "again") return asked === settingIn(last.line);
  return text.trim() === "" || (REFUSAL.test(readable(text)) && !likelyLines(text, ""));
}

/** What might be typed at a prompt, the likeliest first. */
function answersTo(text: string, done: readonly Cue[], supplies: Supplies): (Cue | "play")[] {
  const { file, lengths, numbers } = supplies;
  const [asked, prompt] = [askedFor(text), promptOf(text)];
  const cuesOf = (lines: readonly string[], isSure: boolean) =>
    lines.map((line) => ({ prompt, line, isSure }));
  const hasBoard = emptyBoards(text, lengths).length > 0;
  if (asked === "guess" && hasBoard) return ["play"];
  const likely =
    asked === "length" || asked === "misses"
      ? { lines: [`{${asked}}`], isSure: true }
      : likelyLines(text, file);
  const number = numbers.map(String).filter((own) => done.every(({ line }) => line !== own));
  const answers: (Cue | "play")[] = [
    ...cuesOf(likely?.lines ?? [], likely?.isSure ?? false),
    ...cuesOf(
      [...number.slice(0, 1), "1", "y", "", file].filter((line) => !likely?.lines.includes(line)),
      false,
    ),
  ];
  return isReady(text, lengths)
    ? ["play", ...answers]
    : answers.toSpliced(likely?.lines.length ?? 1, 0, "play");
}

/** Whether the next line seems to be a guess. */
function isReady(text: string, lengths: readonly number[]): boolean {
  return (
    askedFor(text) === "guess" ||
    (emptyBoards(text, lengths).length > 0 && !wantsSetting(text, lengths))
  );
}

/** Whether a prompt asks for something other than a guess, even if it follows a board. */
function wantsSetting(text: string, lengths: readonly number[]): boolean {
  const asked = askedFor(text);
  if (asked === "guess") return false;
  if (asked !== "misses") return asked !== undefined || likelyLines(text, "")?.isSure === true;
  // After a board, a line such as "Misses:" is no question.
  const hasBoard = emptyBoards(text, lengths).some(
    (board) => isEvident(board) || board.blank === BLANK,
  );
  return !hasBoard || /how many|number|enter|choose|max|allow/.test(promptOf(text));
}
