/** The prompts that any program may open with, and the likely answers to them. */
import { normalise } from "../../core/text/letters.ts";
import { LONGEST_LINE, linesOf } from "./finding.ts";

/** What to type at a prompt. */
export interface LikelyLines {
  /** The likeliest first. */
  readonly lines: readonly string[];
  /** False if another answer might have led to another kind of game. */
  readonly isSure: boolean;
}

/** One of the choices that a prompt offers. */
export interface MenuEntry {
  readonly key: string;
  readonly label: string;
}

const MENU_LINES = 8;

/** As in "1) Play", "[p]lay", "2 for hard" and `"play" to play`. */
const KEYED =
  /(?:(?<![\d\p{L}/-])(\d) *(?:[).:\]=(-]+|for|to)|(?<!\p{L})(\p{L})(?:[)\]]|(?<=^ *.)[.:] )|["'](\p{L}+)["'] (?:for|to))( *\p{L}[\p{L} ']*)/gmu;
/** As in "(easy/hard)". */
const LISTED = /\p{L}+(?: ?\/ ?\p{L}+)+|(?<=[([])\p{L}+(?:(?:,|,? or) \p{L}+)+(?=[)\]])/u;

const YES_OR_NO =
  /\by(?:es)?\W{0,3}(?:\/|or|,)\W{0,3}no?\b|\([jos]\/n\)|\btrue\W{0,3}(?:\/|or)\W{0,3}false|(?:^|[.!] )(?:do|would|are|should|shall|want|ready)\b[^.!]*\?\W*$/;
const PAUSE = /\b(?:press|hit|push)\b.{0,8}(?:enter|return|any key)/;
const FILE = /file|\b(?:path|dictionary|lexicon|word ?list|deck|database)\b/;
const EXTRAS =
  /show|\bsee\b|display|print|view|debug|hint|instruction|rules|help|how to|count|total|score|stat|setting|option/;
const LEAVES = /quit|exit|stop|leave|^no?$/;
const CHEATS = /evil|cheat|hard/;
const BEGINS = /ready|play|start|begin|continue|proceed|\bnew\b|again|yes/;

/** Output in the form in which it is read: lower case, and without dumped lists. */
export function readable(text: string): string {
  return normalise(
    linesOf(text)
      .filter((line) => line.length <= LONGEST_LINE)
      .join("\n"),
  );
}

/** The last line that has words. */
export function promptLine(text: string): string {
  return linesOf(readable(text)).findLast((line) => wordsOn(line) !== "") ?? "";
}

function wordsOn(line: string): string {
  return (line.match(/(?<![\p{L}_*-])\p{L}{2,}(?![\p{L}_*-])/gu) ?? []).join(" ");
}

/** The words of the prompt, without the numbers, letters and boards that change between turns. */
export function promptOf(text: string): string {
  return wordsOn(promptLine(text));
}

/** Whether the prompt wants a yes or a no. */
export function isYesOrNo(text: string): boolean {
  return YES_OR_NO.test(promptLine(text));
}

/** Whether the prompt only waits for Enter. */
export function isPause(text: string): boolean {
  return PAUSE.test(promptLine(text));
}

/** The choices of a menu that ends the output. */
export function menuOf(text: string): MenuEntry[] {
  const end = linesOf(readable(text)).slice(-MENU_LINES).join("\n");
  const keyed = [...end.matchAll(KEYED)].map(([, digit, letter = "", word, rest = ""]) => ({
    key: digit ?? word ?? letter,
    label: (rest.startsWith(" ") ? rest : letter + rest).trim(),
  }));
  if (keyed.length > 1) return keyed;
  const listed = LISTED.exec(promptLine(text))?.[0] ?? "";
  return (listed.match(/\p{L}+/gu) ?? []).flatMap((key) =>
    key === "or" ? [] : { key, label: key },
  );
}

/** The ways to say yes or no, first the one that the prompt offers. */
export function spellingsOf(isYes: boolean, text: string): string[] {
  const line = promptLine(text);
  const [word, truth, digit] = isYes ? ["yes", "true", "1"] : ["no", "false", "0"];
  const [small, capital] = [word.charAt(0), word.charAt(0).toUpperCase()];
  const offered = [
    /\btrue\b/.test(line) && truth,
    /\bY\W{0,3}(?:\/|or)\W{0,3}N\b/.test(text) && capital,
    /\by\W{0,3}(?:\/|or)\W{0,3}n\b/.test(line) && small,
    isYes && /\(([jos])\/n\)/.exec(line)?.[1],
    menuOf(text).find(({ label }) => (isYes ? isBeginning(label) : LEAVES.test(label)))?.key,
    isYes && /(?:press|hit) (?:enter|return) (?:to|for) (?!quit|exit|stop)/.test(line) && "",
    /\byes\b/.test(line) && !/\by\b/.test(line) && word,
  ].filter((spelling) => typeof spelling === "string");
  return [...new Set([...offered, small, word, capital, digit])];
}

function isBeginning(label: string): boolean {
  return BEGINS.test(label) && !EXTRAS.test(label) && !LEAVES.test(label);
}

/** The answers to a yes or no, a pause, a request for `file` or for a name, or a menu. */
export function likelyLines(text: string, file: string): LikelyLines | undefined {
  const line = promptLine(text);
  if (isYesOrNo(text)) {
    const isYes =
      !EXTRAS.test(line) && /default/.test(line) !== (CHEATS.test(line) || BEGINS.test(line));
    const [first = "", ...others] = spellingsOf(isYes, text);
    const lines = [first, ...spellingsOf(!isYes, text).slice(0, 1), ...others];
    return { lines, isSure: isYes || EXTRAS.test(line) };
  }
  if (FILE.test(line) && menuOf(text).every(({ key }) => !/\d/.test(key))) {
    // Some programs add a folder or an extension of their own.
    const name = file.replace(/.*[\\/]/, "");
    return { lines: [...new Set([file, name, name.replace(/\.\w+$/, ""), ""])], isSure: true };
  }
  // Java's Scanner.next does not return for an empty line.
  if (isPause(text)) return { lines: ["", "y"], isSure: true };
  if (/name\b/.test(line)) return { lines: ["Ada", file], isSure: true };
  const open = menuOf(text).filter(({ label }) => !LEAVES.test(label) && !EXTRAS.test(label));
  const ranked = [
    ...open.filter(({ label }) => CHEATS.test(label)).reverse(),
    ...open.filter(({ label }) => BEGINS.test(label)),
    ...open,
  ];
  const lines = [...new Set(ranked.flatMap(({ key }) => [key, key.toUpperCase()]))];
  return open.length > 0 ? { lines, isSure: open.length === 1 } : undefined;
}
