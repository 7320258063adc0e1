/** Runs a check on a command. */
import { spawnSync } from "node:child_process";
import { resultOf, type Verdict } from "../rules/finding.ts";
import type { Launch } from "../rules/program.ts";
import { type Command, startProgram } from "./child-program.ts";

/** Plays a program, and judges it. */
export type Check = (launch: Launch) => Promise<Verdict>;

/** C's `printf` holds its output back from a pipe, unless it is run under this. */
const UNBUFFERED = ["stdbuf", "-o0"] as const;

/** Checks a command. One that shows nothing while it waits is checked again, unbuffered. */
export async function checkCommand(command: Command, check: Check): Promise<Verdict> {
  const checkWith = (args: readonly string[]) =>
    check((isPatient) => startProgram({ ...command, args }, isPatient));
  const verdict = await checkWith(command.args);
  const isSilent = resultOf(verdict) === "unreadable" && verdict.findings[0]?.printed.length === 0;
  // It is not the first choice, because it stops programs built with AddressSanitizer.
  if (!isSilent || spawnSync(UNBUFFERED[0], [UNBUFFERED[1], "true"]).status !== 0) return verdict;
  const unbuffered = await checkWith([...UNBUFFERED, ...command.args]);
  const isStopped = unbuffered.findings.some(({ typed }) => typed.length === 0);
  return isStopped ? verdict : unbuffered;
}
