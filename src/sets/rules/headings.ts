/** The words that head a set's columns, and the lines that are its title. */
import { LANGUAGES } from "../../hangman/rules/language.ts";

const ENTRY =
  /^(word|term|phrase|entry|entries|answer|name|item|vocab|vocabulary|spelling|front|palabra|mot|wort|wörter|parola|palavra|woord|słowo|kelime|λέξη|слово)s?$/;
const CLUE =
  /^(hint|clue|definition|meaning|translation|description|question|category|back|pista|definición|significado|traducción|indice|définition|traduction|hinweis|bedeutung|übersetzung|indizio|dica|ipucu|подсказка)s?$/;
const TITLE =
  /\b(week|unit|lesson|chapter|list|term|year|grade|semana|unidad|lección|semaine|leçon|woche|lektion) ?\d|\b(spelling|vocab(ulary)?|word|sight|hangman) (list|words|test)\b|\S (spellings|vocabulary)$/i;

const LONGEST_HEADING = 40;

let tags: Map<string, string> | undefined;

/** What a column with this heading holds, if the heading is a usual one. */
export function roleOf(heading: string): "entry" | "clue" | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const words = heading
    .trim()
    .toLowerCase()
    .replace(/:$|\s*\(.*\)$/, "")
    .split(/ ?\/ ?| or /);
  if (words.every((word) => ENTRY.test(word))) return "entry";
  return words.every((word) => CLUE.test(word)) ? "clue" : undefined;
}

/** Whether a line is worded as the title of a list, and hardly as a phrase to guess. */
export function soundsLikeTitle(line: string): boolean {
  return TITLE.test(line);
}

/** A language's name in English, or in the language `inLanguage`. */
export function languageName(tag: string, inLanguage: string = "en"): string {
  return new Intl.DisplayNames([inLanguage, "en"], { type: "language" }).of(tag) ?? tag;
}

/** The language that a heading such as `Spanish` or `español` names. */
export function languageNamed(heading: string): string | undefined {
  tags ??= new Map(
    LANGUAGES.flatMap((tag) =>
      [languageName(tag), languageName(tag, tag)].map((name) => [name.toLowerCase(), tag] as const),
    ),
  );
  return tags.get(heading.toLowerCase());
}
