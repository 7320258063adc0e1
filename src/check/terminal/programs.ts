/** `fibber check hangman` and `fibber check twenty`. */
import { availableParallelism, constants } from "node:os";
import { InputError } from "../../core/errors.ts";
import { positiveFlag, wholeFlag } from "../../core/terminal/flags.ts";
import { EXIT, report, warn, write } from "../../core/terminal/output.ts";
import { saveFile } from "../../core/terminal/save-file.ts";
import { quoted, series } from "../../core/text/phrases.ts";
import { hangmanAssignment, twentyAssignment } from "../node/assignments.ts";
import { type Assignment, checkFolder } from "../node/check-folder.ts";

import { type Report, resultOf, unrunnable } from "../rules/finding.ts";
import type { HangmanCheck } from "../rules/hangman/check.ts";
import { REQUIREMENTS, type Requirement } from "../rules/hangman/requirements.ts";
import { markFolders } from "./each.ts";
import { eventsOf, gradescopeResults } from "./results.ts";
import { drawReport } from "./screen.ts";

/** The flags that both checks take. */
export interface CheckFlags {
  readonly json?: boolean;
  readonly input?: string;
  readonly each?: string;
  readonly jobs?: string;
  readonly timeout: string;
  readonly gradescope?: string;
}

/** Checks a Hangman program. */
export function hangman(
  args: readonly string[],
  options: CheckFlags &
    Pick<HangmanCheck, "strategy"> & { readonly words?: string; readonly skip?: string },
): Promise<void> {
  const stray = /\{(?!(?:length|misses|words)\})[^}]*\}/.exec(options.input ?? "")?.[0];
  if (stray) throw new InputError(`--input: ${stray} is neither {length}, {misses} nor {words}.`);
  const all = Object.keys(REQUIREMENTS) as Requirement[];
  // PowerShell turns a list with commas into one with spaces.
  const skip = (options.skip?.match(/[^\s,]+/g) ?? []).map((typed) => {
    const name = all.find((own) => own === typed);
    if (name) return name;
    throw new InputError(
      `--skip: ${quoted(typed)} is no requirement. They are ${series(all, "and")}.`,
    );
  });
  const assignment = hangmanAssignment(options.words, { strategy: options.strategy, skip });
  return run(
    args,
    options,
    assignment,
    all.filter((name) => !skip.includes(name)),
  );
}

/** Checks a guessing game. */
export async function twenty(
  args: readonly string[],
  options: CheckFlags & { readonly deck?: string },
): Promise<void> {
  const onProgress = (played: number, total: number) => {
    // The cursor goes back to the start of the line, where the report will overwrite it.
    if (process.stderr.isTTY && options.each === undefined)
      process.stderr.write(`${played} of ${total}\r`);
  };
  return run(args, options, await twentyAssignment(options.deck, warn, onProgress), []);
}

async function run(
  args: readonly string[],
  options: CheckFlags,
  assignment: Assignment,
  requirements: readonly string[],
): Promise<void> {
  const { each, json, gradescope } = options;
  const timeoutMs = positiveFlag("--timeout", options.timeout) * 1000;
  const jobs =
    options.jobs === undefined ? availableParallelism() : wholeFlag("--jobs", options.jobs);
  if (jobs === 0) throw new InputError("--jobs: at least 1 is needed.");
  if (each !== undefined && gradescope !== undefined)
    throw new InputError(
      "--gradescope holds the marks of one submission, so it cannot go with --each.",
    );
  const input = options.input === "" ? [] : options.input?.split(",").map((line) => line.trim());
  // The programs have process groups of their own, so only an orderly exit ends them.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));

  const checkIn = async (folder: string): Promise<Report> => {
    const own = await checkFolder(folder, assignment, { args, input, timeoutMs }).catch((error) => {
      // A class goes on past a folder that cannot be run, and Gradescope needs its file regardless.
      if (each === undefined && gradescope === undefined) throw error;
      return unrunnable(
        error instanceof InputError ? error.message : `Fibber failed unexpectedly: ${error}`,
      );
    });
    const markFor = (name: string) => own.marks.find((mark) => mark.name === name);
    return {
      ...own,
      marks: requirements.map((name) => markFor(name) ?? { name, result: "unknown" }),
    };
  };
  const ok =
    each === undefined
      ? show(await checkIn("."), options)
      : await markFolders(each, checkIn, { jobs, json, requirements });
  if (!ok) process.exitCode = EXIT.checkFailed;
}

function show(own: Report, { json, gradescope }: CheckFlags): boolean {
  if (json) write(eventsOf(own));
  const ok = resultOf(own) === "pass";
  report(json, { event: "checked", ok, summary: own.summary }, drawReport(own));
  if (gradescope !== undefined) saveFile(gradescope, gradescopeResults(own), true);
  return ok;
}
