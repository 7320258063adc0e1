/** What a Hangman program's sentences mean: its prompts, its counter and its ending. */
import { normalise } from "../../../core/text/letters.ts";
import { LONGEST_LINE, linesOf } from "../finding.ts";

const MISSES =
  "(?:guess(?:es)?|miss(?:es)?|lives|life|tries|try|attempts?|chances?|mistakes?|strikes?|turns?)";

const COUNTERS = [
  `(?<![\\d/]|of )(-?\\d+) (?:more )?(?:wrong |incorrect )?${MISSES}(?:\\(e?s\\))? (?:left|remain|to go)`,
  `(?:${MISSES} (?:left|remaining)|remaining (?:wrong |incorrect )?${MISSES}|lives|chances) *[:=] *(-?\\d+)`,
].map((source) => new RegExp(source, "g"));

const WON =
  /\byou(?:'ve| have)? (?:win|won)\b(?!\W*\d)|\byou (?:beat|got) me|\byou guessed (?:it|the word|my word)|\bi (?:lose|lost)\b(?!\W*\d)|congrat|victory/;
const LOST = new RegExp(
  `\\byou(?:'ve| have)? (?:lose|lost|loose|died)\\b(?!\\W*(?:\\d|a |one ))|\\bi (?:win|won)\\b(?!\\W*\\d)|(?:out of|no more) ${MISSES}|hanged|better luck`,
);

const NAMING =
  /(?:\b(?:word|answer|secret|solution)\b[^.!?\n]{0,30}?\b(?:was|is)|\bit was|thinking of|\bi (?:had )?(?:picked|chose|chosen)|\b(?:word|answer|solution) *[:=])(?: actually| really)?[ :"'`[*<]*([\p{L}\p{M}]{2,})["'`\]*>]*(?:[.!,]| *$)/gmu;

const YES_OR_NO = /\by(?:es)?\W{0,3}(?:\/|or|,)\W{0,3}no?\b/;
const ANOTHER_ROUND =
  /\bplay\w*\b.*\b(?:again|more)\b|(?:another|new|one more) (?:game|round|go|word)|^\W*(?:another|one more)(?: one| time)? *\?|replay|rematch|keep playing|go again|(?<!guess )again *\?/;

const MENU_LINES = 5;

const STOCK_PHRASES =
  /\b(?:(?:would you like|do you want) to|(?:play|try) (?:again|another(?: game| round)?)|another (?:game|round)|you (?:lose|lost|win|won)|game over|(?:the|my) (?:secret )?word (?:was|is)|(?:bad|better) luck|next time|thanks for playing|sorry,)/g;

/** Output in the form in which it is read: lower case, and without dumped lists. */
export function readable(text: string): string {
  return normalise(
    linesOf(text)
      .filter((line) => line.length <= LONGEST_LINE)
      .join("\n"),
  );
}

/** Readable output without the phrases that end any game: "play" and "again" are words too. */
export function withoutStockPhrases(text: string): string {
  return readable(text).replace(STOCK_PHRASES, ";");
}

/** The last line that has words. */
function promptLine(text: string): string {
  return linesOf(readable(text)).findLast((line) => wordsOn(line) !== "") ?? "";
}

function wordsOn(line: string): string {
  return (line.match(/(?<![\p{L}_*-])\p{L}{2,}(?![\p{L}_*-])/gu) ?? []).join(" ");
}

/** The words of the prompt, without the numbers, letters and boards that change between turns. */
export function promptOf(text: string): string {
  return wordsOn(promptLine(text));
}

/** What the prompt seems to ask for. */
export function askedFor(
  text: string,
): "again" | "yes-or-no" | "length" | "misses" | "guess" | undefined {
  const line = promptLine(text);
  if (ANOTHER_ROUND.test(line)) return "again";
  if (YES_OR_NO.test(line)) return "yes-or-no";
  const clause = line.split(/[.!|] +(?=\p{L})/u).at(-1) ?? "";
  if (/\b(?:an?|your|next|one|single) (?:letter|guess|character)\b/.test(clause)) return "guess";
  if (/length|how long|(?:many|of) (?:letters|characters)|\bsize\b/.test(clause)) return "length";
  if (/\b(?:letter|guess)\W*$/.test(clause) && !/how many|number/.test(clause)) return "guess";
  if (/letters/.test(clause) && /\bword\b/.test(clause)) return "length";
  if (countersIn(clause).length > 0) return undefined;
  if (
    /guesses|misses|lives|tries|attempts|chances|mistakes|strikes|turns|wrong answers/.test(clause)
  )
    return /how many|number|enter|max|allow|choose|\?|^[^:]*: *$/.test(clause)
      ? "misses"
      : undefined;
  if (/\b(?:letter|guess)\b/.test(clause)) return "guess";
  return menuChoice(text) === undefined ? undefined : "again";
}

/** The number of another round in a menu such as "1) New game", which ends the output. */
function menuChoice(text: string): string | undefined {
  const entries = linesOf(readable(text))
    .slice(-MENU_LINES)
    .flatMap((line) => line.split(/(?=\b\d\b)/));
  return entries.find((entry) => /^\d\W/.test(entry) && ANOTHER_ROUND.test(entry))?.[0];
}

/** The way to say yes that a prompt offers. */
export function yesFor(text: string): string {
  const line = promptLine(text);
  const number = /\b(\d)\W{1,3}(?:for |to )?(?:yes|play)/.exec(line)?.[1] ?? menuChoice(text);
  if (number) return number;
  if (/(?:press|hit) (?:enter|return) (?:to|for) (?!quit|exit|stop)/.test(line)) return "";
  if (/\byes\b/.test(line) && !/\by\b/.test(line)) return "yes";
  return /\bY\W{0,3}(?:\/|or)\W{0,3}N\b/.test(text) ? "Y" : "y";
}

/** The numbers that some output gives as the misses left. */
export function countersIn(text: string): number[] {
  const lines = readable(text);
  return COUNTERS.flatMap((counter) =>
    [...lines.matchAll(counter)].map(([, left]) => Number(left)),
  );
}

/** Whether the output tells the player that they won or lost. */
export function outcomeIn(text: string): "won" | "lost" | undefined {
  const [won, lost] = [WON, LOST].map((phrase) => phrase.test(readable(text)));
  if (won === lost) return undefined;
  return won ? "won" : "lost";
}

/** The words that a sentence such as "The word was cart." names. */
export function namedIn(text: string): string[] {
  return [...readable(text).matchAll(NAMING)].map(([, word]) => word ?? "");
}

/** The first of some words that the output names, or holds whole or spelled out as a board is. */
export function mentioned(text: string, words: readonly string[]): string | undefined {
  const names = namedIn(text);
  const named = words.find((word) => names.includes(word));
  if (named) return named;
  const lines = withoutStockPhrases(text);
  const spelled = lines.replace(/(?<=(?<!\p{L})\p{L})[ ,'"|[\]]{1,4}(?=\p{L}(?!\p{L}))/gu, "");
  const whole = new Set(
    [/[^\p{L}\p{M}]+/u, /[\s"[\]]+|[.,!']+(?!\S)/].flatMap((gap) =>
      `${lines} ${spelled}`.split(gap),
    ),
  );
  return words.find((word) => whole.has(word));
}
