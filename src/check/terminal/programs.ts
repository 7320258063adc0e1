/** `fibber check hangman` and `fibber check twenty`. */
import { availableParallelism, constants } from "node:os";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { readBytes } from "../../core/node/files.ts";
import { positiveFlag, wholeFlag } from "../../core/terminal/flags.ts";
import { EXIT, report, toJson, warn, write } from "../../core/terminal/output.ts";
import { loadDeck } from "../../twenty/node/decks.ts";
import { type Check, checkCommand } from "../node/check-command.ts";
import type { Verdict } from "../rules/finding.ts";
import { checkHangman, type HangmanCheck } from "../rules/hangman/check.ts";
import { readDictionary } from "../rules/hangman/dictionary.ts";
import { checkTwenty } from "../rules/twenty/check.ts";
import { markFolders } from "./each.ts";
import { drawVerdict } from "./screen.ts";

/** The flags that both checks take. */
export interface RunOptions {
  readonly json?: boolean;
  readonly input?: string;
  readonly each?: string;
  readonly jobs?: string;
  readonly timeout: string;
}

/** Checks a Hangman program. */
export function hangman(
  args: readonly string[],
  options: RunOptions & Pick<HangmanCheck, "strategy"> & { readonly words: string },
): Promise<void> {
  const { words, strategy } = options;
  const input = inputLines(options);
  const stray = /\{(?!length\}|misses\})[^}]*\}/.exec(input.join())?.[0];
  if (stray) throw new InputError(`--input: ${stray} is neither {length} nor {misses}.`);
  const dictionary = readDictionary(readBytes(words, LIMITS.wordListBytes, "a word list"), words);
  return run(args, options, (launch) => checkHangman(launch, { dictionary, strategy, input }));
}

/** Checks a guessing game. */
export async function twenty(
  args: readonly string[],
  options: RunOptions & { readonly deck: string },
): Promise<void> {
  const { deck, warnings } = await loadDeck(options.deck);
  warnings.forEach(warn);
  const onProgress = (played: number) => {
    // The cursor goes back to the start of the line, where the verdict will overwrite it.
    if (process.stderr.isTTY && options.each === undefined)
      process.stderr.write(`${played} of ${deck.items.length}\r`);
  };
  const input = inputLines(options);
  return run(args, options, (launch) => checkTwenty(launch, { deck, input, onProgress }));
}

function inputLines({ input }: RunOptions): string[] {
  return input ? input.split(",").map((line) => line.trim()) : [];
}

async function run(args: readonly string[], options: RunOptions, check: Check): Promise<void> {
  const { each, json } = options;
  const timeoutMs = positiveFlag("--timeout", options.timeout) * 1000;
  const jobs =
    options.jobs === undefined ? availableParallelism() : wholeFlag("--jobs", options.jobs);
  if (jobs === 0) throw new InputError("--jobs: at least 1 is needed.");
  // The programs have process groups of their own, so only an orderly exit ends them.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));

  const checkIn = (folder: string) => checkCommand({ args, folder, timeoutMs }, check);
  const ok =
    each === undefined
      ? show(await checkIn("."), json)
      : await markFolders(each, checkIn, { jobs, json });
  if (!ok) process.exitCode = EXIT.checkFailed;
}

function show(verdict: Verdict, json?: boolean): boolean {
  const { findings, summary } = verdict;
  if (json) for (const finding of findings) write(`${toJson({ event: "finding", ...finding })}\n`);
  const ok = findings.length === 0;
  report(json, { event: "checked", ok, summary }, drawVerdict(verdict));
  return ok;
}
