/** Reading what a player brings, and telling a set from a big word list or a deck. */
import { InputError } from "../../core/errors.ts";
import { suggestLanguage } from "../../hangman/rules/language.ts";
import { parseAnswer } from "../../twenty/rules/formats/cells.ts";
import { type Reading, type Source, sourceOfFile } from "../rules/read.ts";
import { titleFrom, type WordSet } from "../rules/set.ts";

export type { Reading, Source };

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
}: Brought): Promise<{ kind: Kind; source?: Source; problem?: string }> {
  try {
    const source = await sourceOfFile(bytes, name);
    return { kind: suggestKind(source), source };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // What is too large for a set may be a list or a deck, and its start tells which.
    const start = sourceOfFile(bytes.subarray(0, SAMPLE_BYTES), name);
    return { kind: await start.then(suggestKind, () => "set" as const), problem: error.message };
  }
}

/** The kind that fits some rows best. */
export function suggestKind({ rows }: Source): Kind {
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

/** The set that a reading makes. It is named after its file unless it has a title. */
export function setOf(reading: Reading, fileName: string, preferred: readonly string[]): WordSet {
  const { title, language, entries } = reading;
  return {
    title: title || titleOfFile(fileName),
    language: language ?? suggestLanguage(entries[0]?.text ?? "", preferred),
    entries,
  };
}

/** A file's name without its folder and ending. */
export function titleOfFile(path: string): string {
  return titleFrom(path.replace(/^.*[\\/]|\.\w{1,4}$/g, "")) || "Words";
}
