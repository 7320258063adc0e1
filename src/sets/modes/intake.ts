/** Reading what a player brings, and telling a set from a big word list or a deck. */
import { InputError } from "../../core/errors.ts";
import { evenlySpaced } from "../../core/lists.ts";
import { parseAnswer } from "../../twenty/rules/formats/cells.ts";
import { guessLanguage, type LanguageGuess } from "../rules/language.ts";
import type { ReadList } from "../rules/read.ts";
import { type Layout, type ListReading, layOut } from "../rules/reading.ts";
import { titleFrom } from "../rules/set.ts";
import { type ListSource, sourceOfFile } from "../rules/source.ts";

/** What some words can be played as. */
export type Kind = "set" | "list" | "deck";

/** A file, or pasted text. */
export interface Brought {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** More bare words than this are too many to play once each. */
const MOST_BARE_WORDS = 300;
const SAMPLE_ROWS = 30;
const SAMPLE_BYTES = 2 ** 14;

/** The kind that fits, with the rows of a set, or else the reason that it cannot be one. */
export async function examine({
  name,
  bytes,
}: Brought): Promise<{ kind: Kind; source?: ListSource; problem?: string }> {
  let source: ListSource | undefined;
  try {
    source = await sourceOfFile(bytes, name);
    return { kind: suggestKind(layOut(source)), source };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // What is too large for a set may be a list or a deck, and its start tells which.
    const start = sourceOfFile(bytes.subarray(0, SAMPLE_BYTES), name);
    const kind = await start.then((own) => suggestKind(layOut(own))).catch(() => "set" as const);
    return source ? { kind, source } : { kind, problem: error.message };
  }
}

/** The kind that fits some rows best. */
export function suggestKind({ rows }: Layout): Kind {
  const top = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells.filter(Boolean));
  const isAnswer = (cell: string) => parseAnswer(cell).ok;
  const values = top.flatMap((cells) => cells.slice(1));
  const answers = values.filter(isAnswer).length;
  const isTable = top.some((cells) => cells.length > 2) && answers * 2 >= values.length;
  const isClassic =
    /^\d+( \d+)?$/.test(top[0]?.[0] ?? "") && top.some(([line = ""]) => line.endsWith("?"));
  if (isTable || isClassic) return "deck";
  const isBare = top.every((cells) => cells.length !== 2 && !cells.join("").includes(" "));
  const words = rows.reduce((sum, { cells }) => sum + cells.join(" ").split(" ").length, 0);
  return words > MOST_BARE_WORDS && (isBare || rows.length === 1) ? "list" : "set";
}

/** The preview's choices after a change. Another sheet or separator makes a new grid, so the rest go. */
export function revised(
  chosen: Partial<ListReading>,
  change: Partial<ListReading>,
): Partial<ListReading> {
  if ("sheet" in change) return change;
  return "separator" in change ? { sheet: chosen.sheet, ...change } : { ...chosen, ...change };
}

/** The numbers that some rows have once their text is edited. A row that has gone is dropped. */
export function rowsAfterEdit(rows: readonly number[], before: string, after: string): number[] {
  const [old, edited] = [before.split("\n"), after.split("\n")];
  if (old.length === edited.length) return [...rows];
  return rows.flatMap((row) => {
    const line = old[row - 1];
    const repeats = old.slice(0, row - 1).filter((other) => other === line).length;
    return edited.flatMap((other, i) => (other === line ? i + 1 : []))[repeats] ?? [];
  });
}

/** The language of a list that has been read, or the likely ones. `isEnglish` looks a word up. */
export async function languageOf(
  { entries, names, reading, title = "" }: ReadList,
  fileName: string,
  preferred: readonly string[],
  isEnglish: (word: string) => boolean | Promise<boolean>,
): Promise<LanguageGuess> {
  const texts = entries.map(({ text }) => text);
  const words =
    texts
      .join(" ")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  // The shortest words are found in every language.
  const telling = words.filter((word) => word.length > 2);
  const found = await Promise.all(evenlySpaced(telling, SAMPLE_ROWS).map(isEnglish));
  const evidence = {
    heading: reading.entry === "all" ? undefined : names[reading.entry],
    title: `${title} ${titleOfFile(fileName)}`,
    english: found.filter(Boolean).length / Math.max(1, found.length),
  };
  return guessLanguage(texts, evidence, preferred);
}

/** A file's name without its folder and ending. */
export function titleOfFile(path: string): string {
  return titleFrom(path.replace(/^.*[\\/]|\.\w{1,4}$/g, "")) || "Words";
}
