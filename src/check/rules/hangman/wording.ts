/** What a Hangman program's sentences mean: its prompts, its counter and its ending. */
import { isYesOrNo, menuOf, promptLine, readable } from "../prompts.ts";

const MISSES =
  "(?:guess(?:es)?|miss(?:es)?|lives|life|tries|try|attempts?|chances?|mistakes?|errors?|strikes?|turns?)";

const COUNTERS = [
  `(?<![\\d/]|of )(-?\\d+) (?:more )?(?:wrong |incorrect )?${MISSES}(?:\\(e?s\\))? (?:left|remain|to go)`,
  `(?:${MISSES} (?:left|remaining)|remaining (?:wrong |incorrect )?${MISSES}|lives|chances) *[:=] *(-?\\d+)`,
  `you (?:still )?have (-?\\d+) (?:more )?(?:lives|life|tries|chances?|attempts?)\\b`,
].map((source) => new RegExp(source, "g"));

const WON =
  /\byou(?:'ve| have)? (?:win|won)\b(?!\W*\d)|\byou (?:beat|got) me|\byou guessed (?:it|the word|my word)|\bi (?:lose|lost)\b(?!\W*\d)|congrat|victory|player wins/;
const LOST = new RegExp(
  `\\byou(?:'ve| have)? (?:lose|lost|loose|died)\\b(?!\\W*(?:\\d|a |one ))|\\bi (?:win|won)\\b(?!\\W*\\d)|(?:out of|no more) ${MISSES}|(?:you|'re|are|were|been|got|man(?: is| was)?) hanged|better luck|computer wins`,
);

const ANNOUNCEMENT =
  /(?:^|[.!]|sorry,|congratulations,)[^\w\n,]*(?:you|i)(?:'ve| have)? (?:win|won|lose|lost) *(?:[.!]|$)/m;

const NAMING =
  /(?:\b(?:word|answer|secret|solution)\b[^.!?\n]{0,30}?\b(?:was|is)|\bit was|thinking of|\bi (?:had )?(?:picked|chose|chosen)|\b(?:word|answer|solution) *[:=])(?: actually| really)?[ :"'`[*<]*(?!(?:(?:in)?correct|right|wrong|complete|solved|guessed|revealed|found)\b)([\p{L}\p{M}]{2,})["'`\]*>]*(?:[.!,]| *$)/gmu;

const ANOTHER_ROUND =
  /\bplay\w*\b.*\b(?:again|more)\b|(?:another|new|one more) (?:game|round|go|word)|^\W*(?:another|one more)(?: one| time)? *\?|replay|rematch|keep playing|go again|(?<!guess )again *\?/;

const WRONG = /wrong|incorrect|miss(?:es|ed)?\b|mistake|error|fail|strike/;
const TRIES = /guess(?:es|\(es)|lives|tries|attempts|chances|turns|times/;

const STOCK_PHRASES =
  /\b(?:(?:would you like|do you want) to|(?:play|try) (?:again|another(?: game| round)?)|another (?:game|round)|you (?:lose|lost|win|won)|game over|(?:the|my) (?:secret )?word (?:was|is)|(?:bad|better) luck|next time|thanks for playing|sorry,)/g;

/** Readable output without the phrases that end any game: "play" and "again" are words too. */
export function withoutStockPhrases(text: string): string {
  return readable(text).replace(STOCK_PHRASES, ";");
}

/** What the prompt seems to ask for. */
export function askedFor(
  text: string,
): "again" | "yes-or-no" | "length" | "misses" | "guess" | undefined {
  const line = promptLine(text);
  if (ANOTHER_ROUND.test(line)) return "again";
  if (isYesOrNo(text)) return "yes-or-no";
  const menu = menuOf(text).filter(({ key, label }) => key !== label);
  const isAgain = menu.some(({ label }) => ANOTHER_ROUND.test(label));
  // The last entry of a menu, as in "2) Guess a letter", is not the question.
  if (menu.length > 1 && /^\W*\w[).:\]]/.test(line)) return isAgain ? "again" : undefined;
  const clause = line.split(/(?<!max|no)[.!|] +(?=\p{L})/u).at(-1) ?? "";
  const isAmount = /how many|number|amount|max|limit|allow/.test(clause);
  const isStatus = countersIn(clause).length > 0;
  if (
    !/how many|number of/.test(clause) &&
    /\b(?:an?|your|next|one|single) (?:letter|guess|character)\b(?! (?:count|limit))/.test(clause)
  )
    return "guess";
  if (isAmount && !isStatus && WRONG.test(clause)) return "misses";
  if (
    /length|how (?:long|big)|(?:many|of) (?:letters|characters)|\bsize\b|letter count/.test(clause)
  )
    return "length";
  if (/\b(?:letter|guess)\W*$/.test(clause) && !isAmount) return "guess";
  if (/letters/.test(clause) && /\bword\b/.test(clause)) return "length";
  if (isStatus) return undefined;
  if (TRIES.test(clause) || /misses|mistakes|strikes|wrong answers/.test(clause))
    return isAmount || /enter|choose|\?|^[^:]*: *$/.test(clause) ? "misses" : undefined;
  if (/\b(?:letter|guess|character)\b/.test(clause)) return "guess";
  return isAgain ? "again" : undefined;
}

/** The length that a sentence such as "My word has 5 letters" gives. */
export function lengthIn(text: string): number | undefined {
  const digits =
    /(\d+)[ -](?:letters? (?:long|word)|characters long)|(?:has|is|with|of) (\d+) letters/.exec(
      readable(text),
    );
  return digits ? Number(digits[1] ?? digits[2]) : undefined;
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
  // The secret itself may be "victory" or "hanged".
  const said = readable(text).replace(NAMING, (naming, word) => naming.replace(word, ""));
  const [won, lost] = [WON, LOST].map((phrase) => phrase.test(said));
  if (won === lost) return undefined;
  return won ? "won" : "lost";
}

/** The outcome, if a sentence says that and nothing else. "May you win next time" does not. */
export function announcedIn(text: string): "won" | "lost" | undefined {
  return ANNOUNCEMENT.test(readable(text)) ? outcomeIn(text) : undefined;
}

/** The sentence that plainly calls a guess a miss, if there is one. */
export function denialIn(text: string, guess: string): string | undefined {
  const letter = `["']?${guess}["']?`;
  const sentences = [
    `(?:there (?:is|are) )?no ${letter}(?:'?s)?(?: in (?:the|my) word)?`,
    `(?:(?:the letter )?${letter}|that(?: letter)?) is(?: not|n't) in (?:the|my) word`,
    "(?:wrong|incorrect)(?: guess)?(?=[.!])",
  ];
  return new RegExp(`^(?:sorry, )?(?:${sentences.join("|")})(?=[.!]|$)`, "m").exec(
    readable(text),
  )?.[0];
}

/** The words that a sentence such as "The word was cart." names. */
export function namedIn(text: string): string[] {
  return [...readable(text).matchAll(NAMING)].map(([, word]) => word ?? "");
}

/** The first of some words that the output names, or holds whole or spelled out as a board is. */
export function mentioned(text: string, words: readonly string[]): string | undefined {
  const names = namedIn(text);
  const named = words.find((word) => names.includes(word.toLowerCase()));
  if (named) return named;
  const lines = withoutStockPhrases(text);
  const spelled = lines.replace(/(?<=(?<!\p{L})\p{L})[ ,'"|[\]]{1,4}(?=\p{L}(?!\p{L}))/gu, "");
  const whole = new Set(
    [/[^\p{L}\p{M}]+/u, /\s+/, /[\s"[\]]+|[.,!']+(?!\S)/].flatMap((gap) =>
      `${lines} ${spelled}`.split(gap),
    ),
  );
  return words.find((word) => whole.has(word.toLowerCase()));
}
