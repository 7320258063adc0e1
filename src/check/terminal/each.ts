/** `--each`: checks every subfolder, and prints a row for each. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { fileError } from "../../core/node/files.ts";
import { plain, toJson, warn, write } from "../../core/terminal/output.ts";
import { count } from "../../core/text/phrases.ts";
import { guard } from "../../tables/guard.ts";
import { StartError } from "../node/child-program.ts";
import { resultOf, type Verdict } from "../rules/finding.ts";

/** Marks the subfolders, several at once, and prints them in order. Gives whether all passed. */
export async function markFolders(
  parent: string,
  checkIn: (folder: string) => Promise<Verdict>,
  { jobs, json }: { readonly jobs: number; readonly json?: boolean },
): Promise<boolean> {
  const names = subfolders(parent);
  const verdicts = new Map<string, Verdict>();
  const waiting = names.values();
  let printed = 0;
  if (!json) write(csvRow(["folder", "ok", "result", "findings", "message"]));
  const work = async () => {
    for (const name of waiting) {
      const verdict = await checkIn(join(parent, name)).catch(notStarted);
      verdicts.set(name, verdict);
      warn(`[${verdicts.size}/${names.length}] ${name}: ${kindsOf(verdict) || "pass"}`);
      for (const next of names.slice(printed)) {
        const ready = verdicts.get(next);
        if (!ready) break;
        write(json ? eventsOf(next, ready) : rowOf(next, ready));
        printed++;
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(jobs, names.length) }, work));

  const results = [...verdicts.values()].map(resultOf);
  const total = (result: string) => results.filter((own) => own === result).length;
  const ok = total("pass") === names.length;
  warn(
    `${count(names.length, "folder")}: ${total("pass")} passed, ${total("fail")} failed, ${total("unreadable")} unreadable.`,
  );
  if (json) write(`${toJson({ event: "checked", ok })}\n`);
  return ok;
}

function subfolders(parent: string): string[] {
  let names: string[];
  try {
    names = readdirSync(parent).filter(
      // Unzipping an archive from a Mac leaves __MACOSX beside the students' folders.
      (name) =>
        !/^\.|^__MACOSX$/.test(name) &&
        statSync(join(parent, name), { throwIfNoEntry: false })?.isDirectory(),
    );
  } catch (error) {
    throw fileError(parent, error);
  }
  if (names.length === 0)
    throw new InputError(`${parent}: there are no subfolders. Put each program in one of its own.`);
  return names.sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** A folder without the program must not stop the rest. */
function notStarted(error: unknown): Verdict {
  if (!(error instanceof StartError)) throw error;
  return {
    findings: [{ kind: "unreadable", message: error.message, typed: [], printed: [] }],
    summary: "It could not be run.",
  };
}

function kindsOf({ findings }: Verdict): string {
  return [...new Set(findings.map(({ kind }) => kind))].join(" ");
}

function eventsOf(folder: string, verdict: Verdict): string {
  const { findings, summary } = verdict;
  return [
    ...findings.map((finding) => ({ event: "finding", folder, ...finding })),
    { event: "marked", folder, ok: findings.length === 0, result: resultOf(verdict), summary },
  ]
    .map((event) => `${toJson(event)}\n`)
    .join("");
}

function rowOf(folder: string, verdict: Verdict): string {
  const [first] = verdict.findings;
  return csvRow([
    folder,
    `${!first}`,
    resultOf(verdict),
    kindsOf(verdict),
    first?.message ?? verdict.summary,
  ]);
}

function csvRow(cells: readonly string[]): string {
  const texts = cells.map((cell) => guard(plain(cell)));
  return `${texts.map((text) => (/[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text)).join(",")}\n`;
}
