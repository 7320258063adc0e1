/** Works out which language a list is in, or which ones it may be in. */
import { LANGUAGES, lettersOfLanguage, suggestLanguage } from "../../hangman/rules/language.ts";

/** The languages that a list may be in, the likeliest first. */
export interface LanguageGuess {
  readonly likely: readonly string[];
  /** If this is not set, the user should be asked. */
  readonly isSure: boolean;
}

/** What is known of a list besides its entries. */
export interface LanguageEvidence {
  /** The heading of the entries' column. */
  readonly heading?: string;
  readonly title?: string;
  /** The share of its words that are in the built-in English list. */
  readonly english: number;
}

/** The accented letters that share a key, and the articles, of the languages most often taught. */
const SIGNS: Readonly<Record<string, readonly [accents: string, articles?: string]>> = {
  es: ["áéíóúü", "el la los las un una"],
  fr: ["àâæçéèêëîïôœùûüÿ", "le la les l un une des"],
  de: ["äöü", "der die das ein eine"],
  it: ["àèéìòù", "il lo la l i gli le un una"],
  pt: ["áâãàçéêíóôõú", "o os as um uma"],
  nl: ["éëï", "de het een"],
  tr: ["âî"],
  el: ["άέήίόύώϊϋΐΰς"],
};

let tags: Map<string, string> | undefined;

/** A language's name in English, or in the language `inLanguage`. */
export function languageName(tag: string, inLanguage: string = "en"): string {
  return new Intl.DisplayNames([inLanguage, "en"], { type: "language" }).of(tag) ?? tag;
}

/** The first language that a text names, as `Spanish verbs` and `Inglés` do. */
export function languageIn(text: string): string | undefined {
  tags ??= new Map(
    ["en", "ru", ...Object.keys(SIGNS), undefined].flatMap((speaker) => {
      const names = speaker && new Intl.DisplayNames(speaker, { type: "language" });
      const nameOf = (tag: string) => (names ? `${names.of(tag)}` : languageName(tag, tag));
      return LANGUAGES.map((tag) => [nameOf(tag).toLowerCase(), tag] as const);
    }),
  );
  const words = [text.toLowerCase(), ...text.toLowerCase().split(/\P{L}+/u)];
  return words.map((word) => tags?.get(word)).find(Boolean);
}

/**
 * Goes by the heading of the entries' column, and else by their words, letters and articles. The
 * list's title, and then the user's `preferred` languages, choose among those that fit.
 */
export function guessLanguage(
  entries: readonly string[],
  { heading = "", title = "", english }: LanguageEvidence,
  preferred: readonly string[],
): LanguageGuess {
  const headed = languageIn(heading);
  if (headed) return sure(headed);
  const text = entries.join(" ").toLowerCase().normalize("NFC");
  const usual = suggestLanguage(text, preferred);
  // One `año` among English look-alikes must keep its key.
  if (english >= 0.8 && !/(?![a-zé])\p{L}/u.test(text)) return sure("en");
  const letters = [...new Set(text.match(/(?!\p{Lm})\p{L}/gu))];
  const fits = (tag: string) => {
    const own = lettersOfLanguage(tag) + (SIGNS[tag]?.[0] ?? "");
    return letters.every((letter) => own.includes(letter));
  };
  const fitting = [...new Set([usual, ...Object.keys(SIGNS), ...LANGUAGES])].filter(fits);
  const starts = entries.map((entry) => /^\p{L}+(?=[ '’])/u.exec(entry.toLowerCase())?.[0] ?? "");
  const articled = fitting.map(
    (tag) => starts.filter((start) => SIGNS[tag]?.[1]?.split(" ").includes(start)).length,
  );
  const most = Math.max(entries.length / 3, ...articled);
  const byArticles = fitting.filter((_, i) => articled[i] === most);
  const likely = byArticles.length > 0 ? byArticles : fitting;
  const named = likely.find((tag) => tag === languageIn(title));
  const [first = usual] = likely;
  if (!/[a-z]/.test(text)) return sure(named ?? (lettersOfLanguage(usual) ? first : usual));
  // Plain letters fit every language, and `French history` may be a list in English.
  if (likely[0] === "en") return unsure([first, named, ...likely]);
  if (named || likely.length === 1 || (likely[0] === usual && english < 0.5))
    return sure(named ?? first);
  const offered = likely.filter((tag) => tag in SIGNS || !(first in SIGNS)).slice(0, 3);
  // Where a letter would lose its own key, the user's language is no safe default.
  const hasOwnKey = letters.some((own) => own > "z" && lettersOfLanguage(first).includes(own));
  return unsure(english >= 0.5 && !hasOwnKey ? [usual, ...offered] : [...offered, usual]);
}

function sure(language: string): LanguageGuess {
  return { likely: [language], isSure: true };
}

function unsure(tags: readonly (string | undefined)[]): LanguageGuess {
  return {
    likely: [...new Set(tags)].filter((tag) => tag !== undefined).slice(0, 4),
    isSure: false,
  };
}
