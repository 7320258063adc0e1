/** What the formats use of papaparse, whose own types would bring in Node's. */
declare module "papaparse" {
  interface Chunk {
    data: string[][];
    errors: { row: number }[];
    meta: { cursor: number };
  }
  const Papa: {
    Parser: new (config: {
      delimiter: string;
      newline: string;
    }) => { parse(text: string, baseIndex: number, ignoreLastRow: boolean): Chunk };
    unparse(
      rows: readonly (readonly string[])[],
      config: { delimiter: string; quotes: (cell: string) => boolean },
    ): string;
  };
  export default Papa;
}
