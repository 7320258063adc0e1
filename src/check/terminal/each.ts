/** `--each`: checks every subfolder, and prints a row for each. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pMapIterable } from "p-map";
import { InputError } from "../../core/errors.ts";
import { fileError } from "../../core/node/files.ts";
import { toJson, warn, write } from "../../core/terminal/output.ts";
import { count } from "../../core/text/phrases.ts";
import { csvLine } from "../../tables/csv.ts";
import { type Report, resultOf } from "../rules/finding.ts";
import { COLUMNS, cellsOf, eventsOf } from "./results.ts";

/** How a class is marked. */
export interface Marking {
  readonly jobs: number;
  readonly json?: boolean;
  /** The names of the gradebook's last columns. */
  readonly requirements: readonly string[];
}

/** Marks the subfolders, several at once, and prints them in order. Gives whether all passed. */
export async function markFolders(
  parent: string,
  checkIn: (folder: string) => Promise<Report>,
  { jobs, json, requirements }: Marking,
): Promise<boolean> {
  const names = subfolders(parent);
  const results: string[] = [];
  const mark = async (folder: string) => {
    const report = await checkIn(join(parent, folder));
    const result = resultOf(report);
    warn(`[${results.push(result)}/${names.length}] ${folder}: ${result}`);
    const marked = {
      event: "marked",
      folder,
      ok: result === "pass",
      result,
      summary: report.summary,
    };
    return json ? `${eventsOf(report, folder)}${toJson(marked)}\n` : rowOf(cellsOf(folder, report));
  };
  // Without a byte order mark, Excel reads UTF-8 as the local code page.
  if (!json)
    write(`${process.stdout.isTTY ? "" : "\ufeff"}${rowOf([...COLUMNS, ...requirements])}`);
  for await (const text of pMapIterable(names, mark, { concurrency: jobs, backpressure: Infinity }))
    write(text);

  const total = (result: string) => results.filter((own) => own === result).length;
  const ok = total("pass") === names.length;
  warn(
    `${count(names.length, "folder")}: ${total("pass")} passed, ${total("fail")} failed, ${total("unreadable")} unreadable.`,
  );
  if (json) write(`${toJson({ event: "checked", ok })}\n`);
  return ok;
}

function rowOf(cells: readonly string[]): string {
  return `${csvLine(cells)}\n`;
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
