/** What the formats use of two libraries. saxen has no types, and papaparse's bring in Node's. */

declare module "papaparse" {
  const Papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string },
    ): { data: string[][]; errors: unknown[] };
    unparse(
      rows: readonly (readonly string[])[],
      config: { delimiter: string; quotes: (cell: string) => boolean },
    ): string;
  };
  export default Papa;
}

declare module "saxen" {
  export class Parser {
    on(
      event: "openTag",
      handle: (name: string, attributes: () => Record<string, string>) => void,
    ): this;
    on(event: "text" | "cdata", handle: (text: string) => void): this;
    on(event: "closeTag" | "error" | "warn", handle: () => void): this;
    write(xml: string): this;
    end(): void;
  }
  export function decode(xml: string): string;
}
