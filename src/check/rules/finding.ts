/** What a check reports, and the two faults that any program can have: a crash and a hang. */
import { quoted } from "../../core/text/phrases.ts";
import type { Dialogue, Reply } from "./program.ts";

/** The kinds of finding about a program. `unreadable` is no accusation. */
export type Kind =
  | "contradiction"
  | "wrong-result"
  | "bad-word"
  | "miscount"
  | "smaller-family"
  | "wrong-item"
  | "crash"
  | "hang"
  | "unreadable";

/** What is needed to see a fault again. */
export interface Transcript {
  /** Every line that was typed, from the program's start. */
  readonly typed: readonly string[];
  /** The end of what it printed after the last of them. */
  readonly printed: readonly string[];
}

/** One fault. */
export interface Finding extends Transcript {
  readonly kind: Kind;
  readonly message: string;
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

/** Whether a program meets a requirement. Both a pass and a fail must have been shown. */
export interface Mark extends Partial<Transcript> {
  readonly result: "pass" | "fail" | "unknown";
  /** Why it is no pass. */
  readonly message?: string;
}

/** A mark with the requirement that it is for. */
export interface NamedMark extends Mark {
  readonly name: string;
}

/** The result of checking one program. */
export interface Report {
  readonly findings: readonly Finding[];
  /** None if no game could be played, or if the game has no list of requirements. */
  readonly marks: readonly NamedMark[];
  /** What was played, and what could not be. */
  readonly summary: string;
  /** Whether the check got as far as the game itself. */
  readonly hasStarted: boolean;
}

/** Longer lines are lists that a program dumps, and nothing is read from them. */
export const LONGEST_LINE = 200;

const LINES_SHOWN = 12;

// How Java, Python, C++, JavaScript, C#, Rust and Go report an error that nothing caught.
const TRACE =
  /^(?:Exception in thread|Traceback \(most|terminate called|Unhandled exception|panic:|thread '.*' panicked|[ \t]+at \S.*:\d+\)?$)/m;

const WRONG_COMMAND = /^usage\b|could not find or load main|can't open file|cannot find module/im;

/** Errors that come from where the program is run: a missing file, library, screen or terminal. */
const MISSING_MEANS =
  /FileNotFound|NoSuchFile|No such file|ENOENT|ModuleNotFound|ImportError|NoClassDefFound|Headless|TclError|java\.io\.Console|\/dev\/tty|termios|Inappropriate ioctl/;

/** The lines of some output that are not blank. */
export function linesOf(text: string): string[] {
  return text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
}

/** The last line of some output in quotation marks, or "nothing". */
export function lastWords(text: string): string {
  const line = linesOf(text).at(-1);
  return line === undefined ? "nothing" : quoted(line.trim());
}

/** What was typed so far, and the latest reply. */
export function transcriptOf({ typed, last }: Dialogue): Transcript {
  const printed = [last.text, last.errors]
    .flatMap((text) => linesOf(text).slice(-LINES_SHOWN))
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return { typed: [...typed], printed };
}

/** A finding about the latest reply. */
export function found(kind: Kind, message: string, dialogue: Dialogue): Finding {
  return { kind, message, ...transcriptOf(dialogue) };
}

/** A failed mark, with what shows it. */
export function failed(message: string, { typed, printed }: Transcript): Mark {
  return { result: "fail", message, typed, printed };
}

/** The report on a program that could not be run. */
export function unrunnable(message: string, printed: readonly string[] = []): Report {
  return {
    findings: [{ kind: "unreadable", message, typed: [], printed }],
    marks: [],
    summary: "It could not be run.",
    hasStarted: false,
  };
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
  const said = `${text}\n${errors}`;
  return MISSING_MEANS.test(said) ||
    (dialogue.typed.length === 0 && (!failure || WRONG_COMMAND.test(said)))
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

/** A report in one word. */
export function resultOf({ findings, marks }: Report): "pass" | "fail" | "unreadable" {
  if (marks.some(({ result }) => result === "fail")) return "fail";
  if (findings.length === 0) return "pass";
  return findings.every(({ kind }) => kind === "unreadable") ? "unreadable" : "fail";
}
