/** Lines things up by their width on screen, which is not their length. */
import truncate from "cli-truncate";
import stringWidth from "string-width";

/** Rows as aligned columns. Numbers go to the right, and their headings with them. */
export function columns(rows: readonly (readonly (string | number)[])[]): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, i) => {
      widths[i] = Math.max(widths[i] ?? 0, stringWidth(String(cell)));
    });
  }
  const isNumeric = widths.map((_, i) => rows.some((row) => typeof row[i] === "number"));
  const pad = (cell: string | number, i: number) => {
    const gap = " ".repeat((widths[i] ?? 0) - stringWidth(String(cell)));
    return isNumeric[i] ? gap + cell : cell + gap;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** Plain text cut to a width. */
export function clip(text: string, width: number): string {
  return truncate(text, width);
}
