/** Breaks prose at spaces, to fit the terminal. */

/** The terminal's columns. Piped text has no edge, and is left whole for `grep`. */
export function screenWidth(): number {
  return process.stdout.isTTY ? process.stdout.columns || 80 : Infinity;
}

/** Wraps a paragraph at a comfortable width. `indent` is the column that it starts in. */
export function wrap(text: string, indent: number = 0): string {
  if (screenWidth() === Infinity) return text;
  const width = Math.max(20, Math.min(screenWidth(), 90) - 1 - indent);
  return text.replace(
    new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"),
    `$1\n${" ".repeat(indent)}`,
  );
}
