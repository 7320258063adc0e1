/** Small pieces of English for messages. */

/** A whole number with thousands separators. `toLocaleString` would add 15 ms to start-up. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 miss", "2 misses". */
export function count(number: number, one: string, many: string = `${one}s`): string {
  return `${grouped(number)} ${number === 1 ? one : many}`;
}

/** "a", "a or b", "a, b or c". */
export function series(parts: readonly string[], last: "and" | "or"): string {
  return parts.length < 2
    ? parts.join("")
    : `${parts.slice(0, -1).join(", ")} ${last} ${parts.at(-1)}`;
}

/** The user's text in quotation marks, cut short enough for a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 57)}…` : text}"`;
}
