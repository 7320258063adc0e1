/** Reads a puzzle's few lines of Java, so that the code on the screen is the code that runs. */
import { at } from "../../../core/lists.ts";

/** What a variable can hold. */
export type Value = string | number | null;

/** What one step does. No step reads more than one variable, which is `from`. */
export type Statement =
  | { readonly kind: "set"; readonly to: string; readonly value: Value }
  | { readonly kind: "copy" | "add"; readonly from: string; readonly to: string }
  | { readonly kind: "lock" | "unlock"; readonly lock: string }
  | { readonly kind: "sleep" }
  | {
      readonly kind: "test";
      readonly from: string;
      readonly operator: string;
      readonly value: Value;
      /** If it is true, the game ends with this call. Without one, the test guards a block. */
      readonly call?: "win" | "lose";
    };

/** A line of code, as it stands with the chosen fixes. */
export interface CodeLine {
  readonly text: string;
  /** Whether a fix put it there. */
  readonly isNew: boolean;
}

/** A line of a thread. */
export interface ThreadLine extends CodeLine {
  /** The number of blocks around it. */
  depth: number;
  /** `while (true) {` and most closing braces have none, and take no step. */
  statement?: Statement;
  /** Where a failed test goes on, or where the end of a loop goes back to. */
  jump?: number;
}

/** A variable that all threads share. */
export interface SharedVariable extends CodeLine {
  readonly name: string;
  readonly type: string;
  readonly isVolatile: boolean;
  readonly initial: Value;
}

/** A line that ends in `// +name` comes with that fix, and one with `// -name` goes with it. */
function applyFixes(source: string, fixes: readonly string[]): CodeLine[] {
  return source
    .trim()
    .split("\n")
    .flatMap((line) => {
      const [text = "", tag] = line.split("//").map((part) => part.trim());
      const isNew = tag?.startsWith("+") ?? false;
      return !tag || fixes.includes(tag.slice(1)) === isNew ? [{ text, isNew }] : [];
    });
}

/** Reads declarations such as `volatile int strikes = 2;`. */
export function readVariables(source: string, fixes: readonly string[]): SharedVariable[] {
  return applyFixes(source, fixes).map((line) => {
    const [, type = "", name = "", value = ""] = /^(.+) (\w+) = (.+);$/.exec(line.text) ?? [];
    const isVolatile = type.startsWith("volatile");
    return { ...line, type, name, isVolatile, initial: JSON.parse(value) };
  });
}

/** Reads one thread's code, and pairs its braces. */
export function readThread(source: string, fixes: readonly string[]): ThreadLine[] {
  const lines: ThreadLine[] = applyFixes(source, fixes).map((line) => ({ ...line, depth: 0 }));
  const open: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.text === "}") {
      const start = at(open.splice(-1), 0);
      const { statement } = at(lines, start);
      if (!statement) line.jump = start;
      else if (statement.kind === "lock") line.statement = { ...statement, kind: "unlock" };
      else at(lines, start).jump = index;
    } else if (line.text !== "while (true) {") line.statement = readStatement(line.text);
    line.depth = open.length;
    if (line.text.endsWith("{")) open.push(index);
  }
  return lines;
}

/** The whole language: each form of statement, and what its parts mean. */
const FORMS: readonly [RegExp, (...parts: string[]) => Statement][] = [
  [/^(\w+) = (null|\d+|".*");$/, (to, value) => ({ kind: "set", to, value: JSON.parse(value) })],
  [/^(\w+) = (\w+);$/, (to, from) => ({ kind: "copy", from, to })],
  [/^(\w+)\+\+;$/, (to) => ({ kind: "add", from: to, to })],
  [/^synchronized \((\w+)\) \{$/, (lock) => ({ kind: "lock", lock })],
  [/^sleep\(\d+\);$/, () => ({ kind: "sleep" })],
  [
    /^if \((\w+) (==|!=|<|>=) (null|\d+)\) (?:\{|(win|lose)\(\);)$/,
    (from, operator, value, call) => ({
      kind: "test",
      from,
      operator,
      value: JSON.parse(value),
      call: call as "win" | "lose" | undefined,
    }),
  ],
];

function readStatement(text: string): Statement {
  for (const [form, meaning] of FORMS) {
    const parts = form.exec(text)?.slice(1);
    if (parts) return meaning(...parts);
  }
  throw new SyntaxError(`A puzzle cannot run this line: ${text}`);
}
