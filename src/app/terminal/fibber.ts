#!/usr/bin/env node
/** The `fibber` program: runs a command, and turns every way of ending into an exit code. */
import { CommanderError } from "commander";
import { InputError } from "../../core/errors.ts";
import { closeInput } from "../../core/terminal/input.ts";
import { EXIT, outputFailed, warn } from "../../core/terminal/output.ts";
import { EndOfInput } from "../../core/terminal/talk.ts";
import { run } from "./program.ts";

function fail(error: unknown): void {
  if (error instanceof EndOfInput) return;
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.unusable;
    return;
  }
  warn(error instanceof InputError ? error.message : `Fibber failed unexpectedly: ${error}`);
  process.exitCode = EXIT.unusable;
}

process.stdout.on("error", outputFailed);
// With standard error closed there is nobody left to tell.
process.stderr.on("error", () => {});
run(process.argv.slice(2)).catch(fail).finally(closeInput);
