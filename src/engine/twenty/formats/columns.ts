/** A spreadsheet's names for its columns: A, B, … Z, AA. Column A is number 0. */

const A = 65;

/** The letters of a column. */
export function lettersOf(column: number): string {
  const last = String.fromCharCode(A + (column % 26));
  return column < 26 ? last : lettersOf(Math.floor(column / 26) - 1) + last;
}

/** The column of an address such as "AB12". */
export function columnOf(address: string): number {
  let column = 0;
  for (let i = 0; i < address.length && address.charCodeAt(i) >= A; i++) {
    column = column * 26 + address.charCodeAt(i) - A + 1;
  }
  return column - 1;
}
