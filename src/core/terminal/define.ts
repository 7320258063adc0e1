/** How a command is defined. Its code is loaded only when it runs, to keep start-up short. */
import type { Command } from "commander";

/** The examples that a help text starts with. */
export function examples(...lines: string[]): string {
  return `Example${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  fibber ${line}\n`).join("")}`;
}

/** Adds a command whose help starts with examples. */
export function command(
  parent: Command,
  usage: string,
  about: string,
  ...sample: string[]
): Command {
  return parent
    .command(usage)
    .description(about)
    .addHelpText("before", examples(...sample));
}

/** Adds a command that also takes `--seed`. */
export function game(parent: Command, usage: string, about: string, ...sample: string[]): Command {
  return command(parent, usage, about, ...sample).option(
    "--seed <text>",
    "the same seed and input give the same game",
  );
}

/** An action that loads its code, and passes it the arguments and then every flag. */
export function lazy<Module>(
  load: () => Promise<Module>,
  choose: (module: Module) => (...args: never[]) => unknown,
): (this: Command) => Promise<void> {
  return async function (this: Command): Promise<void> {
    await choose(await load())(...([...this.processedArgs, this.optsWithGlobals()] as never[]));
  };
}
