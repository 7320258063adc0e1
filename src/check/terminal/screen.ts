/** A check's verdict as text. */

import { columns } from "../../core/terminal/columns.ts";
import { paint, plain } from "../../core/terminal/output.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { count } from "../../core/text/phrases.ts";
import { type Finding, resultOf, type Verdict } from "../rules/finding.ts";

/** A guessing game can be wrong for every item, so only this many findings show their evidence. */
const FINDINGS_IN_FULL = 4;

/** Each finding, and then the result. */
export function drawVerdict(verdict: Verdict): string {
  const { findings, summary } = verdict;
  const result = {
    pass: paint.green("Nothing wrong was found."),
    fail: paint.red(`${count(findings.length, "fault")} found.`),
    unreadable: paint.yellow("The program could not be judged."),
  }[resultOf(verdict)];
  const drawn = findings.map((finding, i) =>
    [headline(finding), ...(i < FINDINGS_IN_FULL ? evidence(finding) : []), ""].join("\n"),
  );
  return [...drawn, wrap(`${result} ${summary}`)].join("\n");
}

function headline({ kind, message }: Finding): string {
  return wrap(`${(kind === "unreadable" ? paint.yellow : paint.red)(kind)}: ${plain(message)}`);
}

function evidence({ typed, printed, families = [] }: Finding): string[] {
  const rows = families.map(({ pattern, size, samples, kept }) => [
    kept ? "  kept" : "",
    plain(pattern),
    size,
    plain(samples.join(", ")) + (size > samples.length ? ", …" : ""),
  ]);
  const lines = plain(typed.map((line) => line || "(Enter)").join(", "));
  return [
    ...(rows.length > 0 ? [columns(rows)] : []),
    ...(typed.length > 0 ? [`  Typed: ${wrap(lines, 9)}`] : []),
    ...(printed.length > 0 ? ["  It printed:"] : []),
    ...printed.map((line) => `  ${paint.dim("│")} ${plain(line.trimEnd())}`),
  ];
}
