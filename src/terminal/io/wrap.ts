/** Breaks prose at spaces, to fit the terminal. */

/** Wraps a paragraph at a comfortable width. Piped text is left whole, for `grep`. */
export function wrap(text: string): string {
  if (!process.stdout.isTTY) return text;
  const width = Math.max(20, Math.min(process.stdout.columns || 80, 90) - 1);
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
}
