/** What the formats use of papaparse, whose own types would bring in Node's. */
declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: {
        delimiter: string;
        newline: string;
        fastMode: boolean;
        step(row: { data: string[]; errors: unknown[] }, parser: { abort(): void }): void;
      },
    ): void;
    unparse(
      rows: readonly (readonly string[])[],
      config: { delimiter: string; quotes: (cell: string) => boolean },
    ): string;
  };
  export default Papa;
}
