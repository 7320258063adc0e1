/** A check's report as text. */

import { columns } from "../../core/terminal/columns.ts";
import { paint, plain } from "../../core/terminal/output.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { count } from "../../core/text/phrases.ts";
import { type Finding, type NamedMark, type Report, resultOf } from "../rules/finding.ts";
import { REQUIREMENTS, type Requirement } from "../rules/hangman/requirements.ts";

/** A guessing game can be wrong for every item, so only this many findings show their evidence. */
const FINDINGS_IN_FULL = 4;
/** A fault may come after dozens of rounds. The JSON has every line. */
const LINES_TYPED = 60;

/** Each fault, then the checklist, and then the result. */
export function drawReport(report: Report): string {
  const { findings, marks, summary } = report;
  const failures = marks.filter(
    ({ result, message }) => result === "fail" && findings.every((own) => own.message !== message),
  );
  const faults = [...findings, ...failures.map(({ name, ...mark }) => ({ kind: name, ...mark }))];
  const untold = marks.filter(({ result }) => result === "unknown").length;
  const result = {
    pass:
      untold > 0
        ? paint.yellow(
            `No fault was found, but ${count(untold, "requirement")} could not be marked.`,
          )
        : paint.green("Nothing wrong was found."),
    fail: paint.red(
      `${count(faults.filter(({ kind }) => kind !== "unreadable").length, "fault")} found.`,
    ),
    unreadable: paint.yellow("The program could not be judged."),
  }[resultOf(report)];
  const drawn = faults.map((fault, i) =>
    [
      headline(fault),
      ...(i < FINDINGS_IN_FULL || "result" in fault ? evidence(fault) : []),
      "",
    ].join("\n"),
  );
  const checklist = report.hasStarted && marks.length > 0 ? [...marks.map(checkLine), ""] : [];
  return [...drawn, ...checklist, wrap(`${result} ${plain(summary)}`)].join("\n");
}

function checkLine({ name, result, message }: NamedMark): string {
  const colour = { pass: paint.green, fail: paint.red, unknown: paint.yellow }[result];
  const line = `${colour(result.padEnd(7))}  ${name.padEnd(17)}  ${REQUIREMENTS[name as Requirement]}`;
  return result === "unknown" && message
    ? `${line}\n${" ".repeat(9)}${paint.dim(wrap(plain(message), 9))}`
    : line;
}

function headline({ kind, message = "" }: { kind: string; message?: string }): string {
  return wrap(`${(kind === "unreadable" ? paint.yellow : paint.red)(kind)}: ${plain(message)}`);
}

/** The lines that show a fault. */
export function evidence({
  typed = [],
  printed = [],
  families = [],
}: Partial<Omit<Finding, "kind">>): string[] {
  const rows = families.map(({ pattern, size, samples, kept }) => [
    kept ? "  kept" : "",
    plain(pattern),
    size,
    plain(samples.join(", ")) + (size > samples.length ? ", …" : ""),
  ]);
  const latest = typed.slice(-LINES_TYPED).map((line) => line || "(Enter)");
  const lines = plain([...(typed.length > LINES_TYPED ? ["…"] : []), ...latest].join(", "));
  return [
    ...(rows.length > 0 ? [columns(rows)] : []),
    ...(typed.length > 0 ? [`  Typed: ${wrap(lines, 9)}`] : []),
    ...(printed.length > 0 ? ["  It printed:"] : []),
    ...printed.map((line) => `  ${paint.dim("│")} ${plain(line.trimEnd())}`),
  ];
}
