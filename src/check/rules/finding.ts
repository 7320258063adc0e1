/** What a check reports, and the two faults that any program can have: a crash and a hang. */
import { quoted } from "../../core/text/phrases.ts";
import type { Dialogue, Reply } from "./program.ts";

/** The kinds of finding about a program. `unreadable` is no accusation. */
export type Kind =
  | "contradiction"
  | "bad-word"
  | "miscount"
  | "smaller-family"
  | "wrong-item"
  | "crash"
  | "hang"
  | "unreadable";

/** One fault, with what is needed to see it again. */
export interface Finding {
  readonly kind: Kind;
  readonly message: string;
  /** Every line that was typed, from the program's start. */
  readonly typed: readonly string[];
  /** The end of what it printed after the last of them. */
  readonly printed: readonly string[];
  /** For `smaller-family`: the largest families, and the one that was kept. */
  readonly families?: readonly ShownFamily[];
  /** For Twenty Questions: the item that was played. */
  readonly item?: string;
}

/** A family in a finding. */
export interface ShownFamily {
  readonly pattern: string;
  readonly size: number;
  readonly samples: readonly string[];
  readonly kept: boolean;
}

/** The result of checking one program. */
export interface Verdict {
  readonly findings: readonly Finding[];
  /** What was played, and what could not be. */
  readonly summary: string;
}

/** Longer lines are lists that a program dumps, and nothing is read from them. */
export const LONGEST_LINE = 200;

const LINES_SHOWN = 12;

// How Java, Python, C++, JavaScript, C#, Rust and Go report an error that nothing caught.
const TRACE =
  /^(?:Exception in thread|Traceback \(most|terminate called|Unhandled exception|panic:|thread '.*' panicked|[ \t]+at \S.*:\d+\)?$)/m;

const WRONG_COMMAND = /^usage\b|could not find or load main|can't open file|cannot find module/im;

/** The lines of some output that are not blank. */
export function linesOf(text: string): string[] {
  return text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
}

/** The last line of some output in quotation marks, or "nothing". */
export function lastWords(text: string): string {
  const line = linesOf(text).at(-1);
  return line === undefined ? "nothing" : quoted(line.trim());
}

/** A finding about the latest reply. */
export function found(kind: Kind, message: string, { typed, last }: Dialogue): Finding {
  const printed = [last.text, last.errors]
    .flatMap((text) => linesOf(text).slice(-LINES_SHOWN))
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return { kind, message, typed: [...typed], printed };
}

/** The hang or crash in the latest reply, if there is one. `when` reads as "After guess 2". */
export function breakdown(dialogue: Dialogue, when: string): Finding | undefined {
  const { state, failure, text, errors } = dialogue.last;
  if (state === "hung") return found("hang", `${when}, it ${failure}.`, dialogue);
  // An exit code alone is no crash: some programs end a lost game with 1.
  const isCrash = state === "killed" || (state === "exited" && TRACE.test(`${text}\n${errors}`));
  return isCrash ? crash(dialogue, when) : undefined;
}

/** A crash: the program has stopped where it had to go on, unless it was never rightly started. */
export function crash(dialogue: Dialogue, when: string): Finding {
  const { failure, text, errors } = dialogue.last;
  const message = `${when}, it ${failure ?? "exited"}${causeOf(dialogue.last)}.`;
  return dialogue.typed.length === 0 && (!failure || WRONG_COMMAND.test(`${text}\n${errors}`))
    ? found("unreadable", `${message} Check the command, its arguments and its folder.`, dialogue)
    : found("crash", message, dialogue);
}

function causeOf({ text, errors }: Reply): string {
  const lines = linesOf(errors || text).map((line) => line.trim());
  const line = lines.find((own) => /\w(Exception|Error):|^Exception in|^what\(\)/.test(own));
  const cause = line ?? lines.at(-1);
  return cause === undefined ? "" : `, saying "${cause.slice(0, LONGEST_LINE)}"`;
}

/** The first finding of each kind. What could not be read matters only if nothing else is wrong. */
export function firstOfEachKind(findings: readonly Finding[]): Finding[] {
  const firsts = findings.filter(
    (finding) => finding === findings.find(({ kind }) => kind === finding.kind),
  );
  return firsts.filter(({ kind }) => kind !== "unreadable" || firsts.length === 1);
}

/** A verdict in one word. */
export function resultOf({ findings }: Verdict): "pass" | "fail" | "unreadable" {
  if (findings.length === 0) return "pass";
  return findings.every(({ kind }) => kind === "unreadable") ? "unreadable" : "fail";
}
