/** A report in the forms that other programs read: events, a gradebook's row, and Gradescope's file. */
import { stripVTControlCharacters } from "node:util";
import { plain, toJson } from "../../core/terminal/output.ts";
import { type NamedMark, type Report, resultOf } from "../rules/finding.ts";
import { REQUIREMENTS, type Requirement } from "../rules/hangman/requirements.ts";
import { evidence } from "./screen.ts";

/** The gradebook's columns, before those of the requirements. */
export const COLUMNS: readonly string[] = ["folder", "ok", "result", "findings", "message"];

/** The lines of JSON for each finding and each requirement. */
export function eventsOf({ findings, marks }: Report, folder?: string): string {
  return [
    ...findings.map((finding) => ({ event: "finding", folder, ...finding })),
    ...marks.map((mark) => ({ event: "requirement", folder, ...mark })),
  ]
    .map((event) => `${toJson(event)}\n`)
    .join("");
}

/** A folder's cells in the gradebook. */
export function cellsOf(folder: string, report: Report): string[] {
  const { findings, marks, summary } = report;
  const result = resultOf(report);
  const faults = [
    ...findings.filter(({ kind }) => kind !== "unreadable"),
    ...marks.filter((mark) => mark.result === "fail"),
    ...findings,
  ];
  const kinds = [...new Set(findings.map(({ kind }) => kind))].join(" ");
  const message = faults[0]?.message ?? summary;
  return [
    folder,
    `${result === "pass"}`,
    result,
    kinds,
    message,
    ...marks.map((mark) => mark.result),
  ].map(plain);
}

/** Gradescope's `results.json`: a test worth one point for each requirement. */
export function gradescopeResults({ findings, marks, summary }: Report): string {
  const told = (fault: Partial<NamedMark>) =>
    stripVTControlCharacters([fault.message, ...evidence(fault)].filter(Boolean).join("\n"));
  const tests = marks.map((mark) => {
    const name = `${mark.name}: ${REQUIREMENTS[mark.name as Requirement]}`;
    // A test without a score is shown as neither right nor wrong.
    if (mark.result === "unknown")
      return { name, output: `This needs a look by a person. ${told(mark)}`.trim() };
    const isPass = mark.result === "pass";
    return {
      name,
      score: Number(isPass),
      max_score: 1,
      status: isPass ? "passed" : "failed",
      output: told(mark),
    };
  });
  const others = findings.filter(({ message }) => marks.every((mark) => mark.message !== message));
  const output = [...others.map((finding) => `${finding.kind}: ${told(finding)}`), summary].join(
    "\n\n",
  );
  const score = marks.filter(({ result }) => result === "pass").length;
  return `${JSON.stringify({ score, output, tests }, null, 2)}\n`;
}
