/** What the formats use of papaparse, whose own types would bring in Node's. */
declare module "papaparse" {
  interface Chunk {
    data: string[][];
    errors: { row: number }[];
    meta: { cursor: number };
  }
  const Papa: {
    parse(
      text: string,
      config: {
        delimiter: string;
        newline: string;
        chunkSize: number;
        chunk(chunk: Chunk, parser: { abort(): void }): void;
      },
    ): void;
    unparse(
      rows: readonly (readonly string[])[],
      config: { delimiter: string; quotes: (cell: string) => boolean },
    ): string;
  };
  export default Papa;
}
