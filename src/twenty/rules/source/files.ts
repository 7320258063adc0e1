/** Walks the lines of a source file, and collects what is wrong with them. */
import { InputError } from "../../../core/errors.ts";

/** One file of a deck's folder, such as `questions.txt`. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** Reads each line that is no comment. A line's error goes to `errors`, with its place. */
export function eachLine(
  { name, text }: SourceFile,
  errors: string[],
  read: (line: string, place: string) => void,
): void {
  text.split("\n").forEach((line, index) => {
    if (/^\s*(#|$)/.test(line)) return;
    const place = `${name}:${index + 1}`;
    try {
      read(line.trimEnd(), place);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(`${place}: ${error.message}`);
    }
  });
}

/** Reads a file whose lines nest by two spaces. `read` gives what a line hands down. */
export function eachBranch<Branch>(
  file: SourceFile,
  errors: string[],
  root: Branch,
  read: (line: string, parent: Branch, place: string) => Branch,
): void {
  const above = [root];
  eachLine(file, errors, (text, place) => {
    const depth = text.search(/[^ ]/) / 2;
    const parent = above[depth];
    if (!parent || /^ *\t/.test(text)) {
      throw new InputError("indent a line by two spaces more than its kind.");
    }
    // If this line cannot be read, those under it can still be checked.
    above.splice(depth + 1, above.length, parent);
    above[depth + 1] = read(text.trim(), parent, place);
  });
}
