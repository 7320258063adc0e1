/** The result of a set, as a pupil hands it in. */
import { count } from "../../core/text/phrases.ts";

/** The entries that have been played. */
export interface SetSummary {
  /** Of this try. */
  readonly solved: readonly string[];
  readonly missed: readonly string[];
  /** The score of the first try, such as "12 of 15", whatever came after it. */
  readonly firstScore: string;
  /** The letters that were asked for, in every try. */
  readonly hints: number;
  /** The result, to hand in. It keeps the first try apart from the later ones. */
  readonly text: string;
}

/** What a result is made from. */
export interface Tries extends Pick<SetSummary, "solved" | "missed"> {
  readonly title: string;
  readonly name?: string;
  readonly date?: string;
  /** The score of every try, ending with this one. */
  readonly scores: readonly string[];
  /** What the first try missed, once there is a second. */
  readonly firstMissed: readonly string[];
  /** The entry of each hint, and whether it came after the first try. */
  readonly hints: readonly { readonly text: string; readonly isRetry: boolean }[];
}

/** Sums up the tries so far. */
export function summarise(tries: Tries): SetSummary {
  const { title, name, date, solved, missed, firstMissed, hints } = tries;
  const [firstScore = "", ...later] = tries.scores;
  const listed = (label: string, texts: readonly string[]) =>
    texts.length > 0 && `${label}: ${[...new Set(texts)].join(", ")}`;
  const hintsOf = (isRetry: boolean) => {
    const texts = hints.flatMap((hint) => (hint.isRetry === isRetry ? hint.text : []));
    return listed(count(texts.length, "hint"), texts);
  };
  const lines = [
    `${title}: ${firstScore} solved`,
    [name, date].filter(Boolean).join(", "),
    hintsOf(false),
    listed("Missed", later.length > 0 ? firstMissed : missed),
    later.length > 0 && `Trying the missed ones again: ${later.join(", then ")}`,
    hintsOf(true),
    later.length > 0 && listed("Still missed", missed),
  ];
  return {
    solved,
    missed,
    firstScore,
    hints: hints.length,
    text: lines.filter(Boolean).join("\n"),
  };
}
