/** Standard input as a source of lines, from a keyboard or a pipe. The program has one. */
import { interrupted, plain, write } from "./output.ts";
import { pipedLines } from "./piped-lines.ts";

/** Where a dialogue gets its lines. */
export interface Input {
  /** Shows a label and waits for a line; nothing at the end of input. */
  read(label: string, secret?: boolean): Promise<string | undefined>;
  /** Prints finished lines, and swaps the panel over the prompt, without disturbing the typing. */
  print(text: string, panel?: string): void;
  /** Drops the prompt that is waiting. Its line is left for the next `read`. */
  cancel(): void;
  close(): void;
}

let opened: Input | undefined;

/** Whether a person is at both ends. */
export function isTerminal(): boolean {
  return process.stdin.isTTY === true && process.stdout.isTTY === true;
}

/** Opens standard input, once. */
export async function openInput(json: boolean): Promise<Input> {
  if (!opened) {
    process.on("SIGINT", interrupted);
    opened = isTerminal() && !json ? (await import("./keyboard.ts")).keyboard() : piped(json);
  }
  return opened;
}

/** Lets go of standard input, and restores the terminal. */
export function closeInput(): void {
  opened?.close();
}

function piped(json: boolean): Input {
  const lines = pipedLines(process.stdin);
  let isPrompting = false;
  const endPrompt = (echo = "") => {
    if (isPrompting) write(`${echo}\n`);
    isPrompting = false;
  };
  return {
    async read(label, secret) {
      isPrompting = !json;
      if (isPrompting) write(label);
      // Closing the input while a read waits is an end of input like any other.
      const next = await lines.next().catch((error) => {
        if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
      });
      const line: string | undefined = next?.value;
      // Echoing the line makes a piped game read like a typed one.
      endPrompt(secret ? "" : plain(line ?? "").slice(0, 200));
      return line;
    },
    print(text) {
      if (text === "") return;
      endPrompt();
      write(`${text}\n`);
    },
    cancel: () => endPrompt(),
    close: () => process.stdin.destroy(),
  };
}
