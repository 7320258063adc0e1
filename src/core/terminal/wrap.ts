/** Breaks prose at spaces, to fit the terminal. */

/** The terminal's columns. Piped text has no edge, and is left whole for `grep`. */
export function screenWidth(): number {
  return process.stdout.isTTY ? process.stdout.columns || 80 : Infinity;
}

/** Wraps a paragraph at a comfortable width. `indent` is the column that it starts in. */
export function wrap(text: string, indent: number = 0): string {
  const width = Math.max(20, Math.min(screenWidth(), 90) - 1 - indent);
  if (screenWidth() === Infinity || (text.length <= width && /^[ -~]*$/.test(text))) return text;
  // Required only now, because its Unicode patterns take as long to load as the rest of a game.
  const wrapAnsi: typeof import("wrap-ansi") = require("wrap-ansi");
  return wrapAnsi.default(text, width).replaceAll("\n", `\n${" ".repeat(indent)}`);
}
