/** Lines from a pipe or a file. Readline would hold a line of any length in memory. */
import { InputError } from "../errors.ts";
import { LIMITS, LINE_TOO_LONG } from "../limits.ts";

/** Past this, a line is taken to have no end. */
const ENDLESS = 2 ** 26;

/** Yields each line. One over the limit is cut short, but stays over it. */
export async function* pipedLines(input: NodeJS.ReadableStream): AsyncGenerator<string> {
  let line = "";
  let length = 0;
  let afterCr = false;
  for await (const chunk of input.setEncoding("utf8")) {
    const text = String(chunk);
    const parts = (afterCr ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    afterCr = text.endsWith("\r");
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        yield line;
        [line, length] = ["", 0];
      }
      line = (line + part).slice(0, LIMITS.lineBytes + 1);
      length += part.length;
      if (length > ENDLESS) throw new InputError(LINE_TOO_LONG);
    }
  }
  if (line !== "") yield line;
}
