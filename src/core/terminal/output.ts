/** Standard output and standard error. Whatever a user wrote passes through `plain` to get here. */
import picocolors from "picocolors";

/** Exit codes, as docs/command-line.md lists them. */
export const EXIT = { done: 0, checkFailed: 1, unusable: 2, interrupted: 130 } as const;

// Picocolors' own test would colour piped output whenever CI is set.
const isColoured =
  process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";

/** Colours, which do nothing under a pipe or `NO_COLOR`. */
export const paint: ReturnType<typeof picocolors.createColors> =
  picocolors.createColors(isColoured);

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const UNSAFE = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text on one line, with anything that a terminal would obey spelled out. */
export function plain(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(UNSAFE, escaped);
}

/** The same, for text whose line breaks are meant. */
export function plainLines(text: string): string {
  return text.split("\n").map(plain).join("\n");
}

/** JSON that is safe to show on a terminal too. */
export function toJson(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE, escaped);
}

/** Writes to standard output. */
export function write(text: string): void {
  process.stdout.write(text);
  // The error event would wait for the end of a long, synchronous listing.
  if (process.stdout.errored) outputFailed(process.stdout.errored);
}

/** Writes many pieces, at the pace of whoever reads them. */
export async function writeAll(pieces: Iterable<string>): Promise<void> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < 2 ** 16) continue;
    write(batch);
    batch = "";
    if (process.stdout.writableNeedDrain)
      await new Promise((resolve) => process.stdout.once("drain", resolve));
  }
  write(batch);
}

/** Prints a command's result, as JSON or as text. */
export function report(json: boolean | undefined, result: object, text: string): void {
  write(`${json ? toJson(result) : text}\n`);
}

/** Prints one line on standard error. */
export function warn(message: string): void {
  process.stderr.write(`${plain(message)}\n`);
}

/** Ends the program when its output cannot be written: quietly, if the reader has just left. */
export function outputFailed(error: NodeJS.ErrnoException): never {
  if (error.code === "EPIPE") process.exit(process.exitCode ?? EXIT.done);
  warn(`Cannot write the output: ${error.code === "ENOSPC" ? "the disk is full" : error.message}.`);
  process.exit(EXIT.unusable);
}

/** Ends the program on Ctrl-C. Node stops any threads, and restores the terminal. */
export function interrupted(): never {
  process.exit(EXIT.interrupted);
}
