/** Line editing on a real terminal, with room for messages and a live panel above the prompt. */
import { clearScreenDown, createInterface, cursorTo, moveCursor } from "node:readline";
import type { Input } from "./input.ts";
import { interrupted, write } from "./output.ts";

/** Takes over the keyboard. */
export function keyboard(): Input {
  const { stdin, stdout } = process;
  const editor = createInterface({ input: stdin, output: stdout, historySize: 0, prompt: "" });
  const canDraw = process.env.TERM !== "dumb";
  const typedAhead: string[] = [];
  let waiting: ((line: string | undefined) => void) | undefined;
  let [label, panel, isClosed] = ["", "", false];

  const erase = () => {
    moveCursor(stdout, 0, -editor.getCursorPos().rows);
    cursorTo(stdout, 0);
    clearScreenDown(stdout);
    // Readline would otherwise go up again by the height that it last drew.
    Object.assign(editor, { prevRows: 0 });
  };
  // The panel is part of the prompt, so readline keeps it in place through editing and resizing.
  const draw = (above: string) => {
    editor.setPrompt(above && canDraw ? `${above}\n${label}` : label);
    editor.prompt(true);
  };
  const deliver = (line: string | undefined) => {
    const reader = waiting;
    waiting = undefined;
    editor.setPrompt("");
    if (reader) reader(line);
    else if (line !== undefined) typedAhead.push(line);
  };

  // Enter leaves the prompt on the screen for good, so the panel is taken down first.
  stdin.prependListener("keypress", (_text, key) => {
    if (!waiting || !panel || !canDraw || !["return", "enter"].includes(key?.name)) return;
    erase();
    draw("");
  });
  editor.on("line", deliver);
  editor.on("close", () => {
    isClosed = true;
    if (waiting) write("\n");
    deliver(undefined);
  });
  editor.on("SIGINT", () => {
    editor.close();
    interrupted();
  });
  // Node restores the terminal on SIGINT and SIGTERM, but not on SIGHUP.
  process.once("SIGHUP", () => {
    try {
      stdin.setRawMode(false);
    } finally {
      process.kill(process.pid, "SIGHUP");
    }
  });
  // Readline stays paused after Ctrl-Z and `fg`, which would end the program in silence.
  editor.on("SIGCONT", () => editor.resume());

  return {
    async read(text) {
      const early = typedAhead.shift();
      if (early !== undefined || isClosed) return early;
      label = text;
      draw(panel);
      return new Promise((resolve) => {
        waiting = resolve;
      });
    },
    print(text, nextPanel = panel) {
      if (text === "" && (nextPanel === panel || !canDraw)) return;
      panel = nextPanel;
      if (waiting && canDraw) erase();
      else if (waiting) write("\n");
      if (text !== "") write(`${text}\n`);
      if (waiting) draw(panel);
    },
    cancel() {
      if (waiting && canDraw) erase();
      [waiting, panel] = [undefined, ""];
      editor.setPrompt("");
      Object.assign(editor, { line: "", cursor: 0 });
    },
    close: () => editor.close(),
  };
}
