/** Draws a puzzle's program: its shared variables, each thread's code, and who cannot run. */
import stringWidth from "string-width";
import { columns } from "../../core/terminal/columns.ts";
import { paint } from "../../core/terminal/output.ts";
import { screenWidth } from "../../core/terminal/wrap.ts";
import { belongingsOf, obstacleTo } from "../modes/puzzle.ts";
import type { ProgramState, ThreadState } from "../rules/puzzles/interpreter.ts";

/** The board. `>` marks a thread's next line, and `+` a line that a fix brought. */
export function drawProgram(state: ProgramState): string {
  const shared = state.variables.map(({ type, name, isNew }) => {
    const value = paint.bold(JSON.stringify(state.shared[name]));
    return `${isNew ? paint.yellow("+") : " "}  ${type} ${name} = ${value}`;
  });
  const threads = state.threads.map((thread, index) => drawThread(state, thread, index + 1));
  // The last thread stands beside the others, so that the board fits a screen of 80 by 24.
  const [left, right] = [threads.slice(0, -1).flat(), threads.slice(-1).flat()];
  const rows = (left.length > right.length ? left : right).map((_, i) => [
    `${left[i] ?? ""}  `,
    right[i] ?? "",
  ]);
  const beside = columns(rows).split("\n");
  const fits = beside.every((row) => stringWidth(row) < screenWidth());
  return ["", paint.bold("Shared"), ...shared, "", ...(fits ? beside : threads.flat())].join("\n");
}

function drawThread(state: ProgramState, thread: ThreadState, number: number): string[] {
  const code = thread.lines.map(({ text, depth, isNew }, index) => {
    const line = `${"  ".repeat(depth)}${text}`;
    const isNext = index === thread.next && !state.ending;
    return `${isNew ? paint.yellow("+") : " "}${isNext ? paint.green(`> ${line}`) : `  ${line}`}`;
  });
  const obstacle = obstacleTo(state, thread)?.split(/(?<=:) /) ?? [];
  return [
    `${paint.cyan(number)} ${paint.bold(`The ${thread.name}`)}`,
    ...code,
    ...belongingsOf(thread).map((text) => paint.dim(`   // ${text}`)),
    ...obstacle.map((text) => paint.red(`   ${text}`)),
    "",
  ];
}
