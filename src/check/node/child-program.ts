/** Runs a student's program, and tells when each of its replies is over. */
import { availableParallelism, loadavg } from "node:os";
import { setTimeout as sleep, setImmediate as yieldToEvents } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { InputError } from "../../core/errors.ts";
import { errorCode, fileError } from "../../core/node/files.ts";
import type { Program, Reply } from "../rules/program.ts";
import { type Activity, activityOf } from "./process-activity.ts";
import { type ProcessGroup, startGroup } from "./process-group.ts";

/** A program to run. */
export interface Invocation {
  readonly args: readonly string[];
  readonly folder: string;
  /** The time that one reply may take. Time spent waiting for a processor does not count. */
  readonly timeoutMs: number;
  /** Looks at the running process; `activityOf` unless given. */
  readonly probe?: (pid: number) => Activity | undefined;
}

/** A command that the system cannot run at all. */
export class StartError extends InputError {}

/** How long the output must be quiet, when there is no telling whether the program is reading. */
const QUIET_MS = { usual: 120, patient: 500, withoutPrompt: 3000 };
const LONGEST_PAUSE_MS = 40;
/** One reply may dump the largest word list, but no more. */
const FLOOD_CHARACTERS = 64 * 2 ** 20;
const KEPT_AT_EACH_END = 2 ** 14;
/** A program that gets no time to run is given up on after this many timeouts on the wall clock. */
const MOST_TIMEOUTS = 60;

/** Starts a program. */
export function startProgram(command: Invocation, isPatient: boolean): Program {
  const { timeoutMs, probe = activityOf } = command;
  const { child, kill } = start(command);
  const output = { text: "", errors: "", size: 0 };
  let startError: unknown;
  let wake = () => {};
  /** The time that the latest reply has taken. */
  let spent = 0;
  child.on("exit", () => wake());
  child.on("error", (error) => {
    startError = error;
  });
  // A program may exit without reading what was typed.
  child.stdin.on("error", () => {});
  for (const [name, stream] of [
    ["text", child.stdout],
    ["errors", child.stderr],
  ] as const) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      output[name] = abridged(output[name] + chunk);
      if (output.size === 0) wake();
      output.size += chunk.length;
    });
  }

  /** Reads until the pipes are empty. Their end cannot be waited for: a child may hold them open. */
  async function drain(): Promise<void> {
    for (let size = -1; size !== output.size && output.size <= FLOOD_CHARACTERS; ) {
      size = output.size;
      await sleep(1);
      await yieldToEvents();
    }
  }

  function quietNeeded(): number {
    if (output.text.trim() === "") return isPatient ? timeoutMs : QUIET_MS.withoutPrompt;
    if (!isPatient) return QUIET_MS.usual;
    return /(?:[:?>)\]]\s*|[^.\n])$/.test(output.text.slice(-20))
      ? QUIET_MS.patient
      : QUIET_MS.withoutPrompt;
  }

  async function listen(): Promise<Omit<Reply, "text" | "errors">> {
    const look = () => (child.pid === undefined ? undefined : probe(child.pid));
    const began = performance.now();
    let [before, then, size] = [look(), began, output.size];
    let quiet = 0;
    spent = 0;
    // Looks are rare until the reply begins, and then frequent, since it is usually over at once.
    for (let pause = LONGEST_PAUSE_MS; ; ) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        setTimeout(resolve, pause);
      });
      const activity = look();
      const now = performance.now();
      await yieldToEvents();
      if (startError) throw cannotStart(command.args, startError);
      if (child.exitCode !== null || child.signalCode !== null) {
        await drain();
        return exitOf(child.exitCode, child.signalCode);
      }
      const elapsed = fairTime(now - then, before, activity);
      const isQuiet = output.size === size;
      spent += elapsed;
      quiet = isQuiet ? quiet + elapsed : 0;

      const input = isQuiet ? steadyInput(before, activity) : undefined;
      if (input === "reading") return { state: "waiting" };
      if (input === "listening" && size > 0 && !isPatient)
        return { state: "waiting", isTimed: true };
      const mayRead =
        activity?.input !== "asleep" && !(activity?.isBusy && activity.input !== "reading");
      const isSilent = output.size === 0;
      if (mayRead && quiet >= Math.min(quietNeeded(), isSilent ? timeoutMs : Infinity))
        return { state: "waiting", isTimed: true };
      if (output.size > FLOOD_CHARACTERS) return { state: "hung", failure: "printed without end" };
      if (spent >= timeoutMs + (mayRead && !isSilent ? QUIET_MS.withoutPrompt : 0)) {
        const doing =
          quiet < timeoutMs / 2
            ? "kept printing"
            : activity?.isBusy
              ? "kept working"
              : "stood still";
        return {
          state: "hung",
          failure: `${doing} for ${timeoutMs / 1000} s without asking for input. If it is only slow, raise --timeout`,
        };
      }
      if (now - began > timeoutMs * MOST_TIMEOUTS + QUIET_MS.withoutPrompt * MOST_TIMEOUTS)
        throw new StartError(
          "The machine gave the program no time to run. Try again when it is less busy.",
        );
      pause = size === 0 && !isSilent ? 1 : Math.min(2 * pause, LONGEST_PAUSE_MS);
      [before, then, size] = [activity, now, output.size];
    }
  }

  return {
    async reply(line) {
      if (line !== undefined) child.stdin.write(`${line}\n`);
      const ending = await listen();
      const [text, errors] = [output.text, output.errors].map(stripVTControlCharacters) as [
        string,
        string,
      ];
      Object.assign(output, { text: "", errors: "", size: 0 });
      return { ...ending, text, errors, ms: spent };
    },
    stop: kill,
  };
}

/** For some causes, such as a `.cmd` file on Windows, `spawn` throws at once. */
function start({ args, folder }: Invocation): ProcessGroup {
  try {
    return startGroup(args, folder);
  } catch (error) {
    throw cannotStart(args, error);
  }
}

/** Output without the middle of what is long: a board may come before a dumped list, or after. */
function abridged(output: string): string {
  const text = output.replace(/^(.{1000}).+/gm, "$1");
  if (text.length <= 2 * KEPT_AT_EACH_END) return text;
  return `${text.slice(0, KEPT_AT_EACH_END)}\n${text.slice(-KEPT_AT_EACH_END)}`;
}

/** What an idle program waits for. It takes two looks, since one sees each thread at another moment. */
function steadyInput(before?: Activity, after?: Activity): Activity["input"] | undefined {
  if (!before || !after || before.isBusy || after.isBusy) return undefined;
  return before.input === after.input && before.stamp === after.stamp ? after.input : undefined;
}

/** The part of some wall-clock time that the program could use, so that load is never its fault. */
function fairTime(wallMs: number, before?: Activity, after?: Activity): number {
  // Fibber may itself have been held up, and then it did not see what happened meanwhile.
  const watched = Math.min(wallMs, 2 * LONGEST_PAUSE_MS);
  if (!before || !after) return watched / Math.max(1, (loadavg()[0] ?? 0) / availableParallelism());
  if (!before.isBusy && !after.isBusy) return watched;
  return Math.max(0, Math.min(after.cpuMs - before.cpuMs, wallMs));
}

function exitOf(code: number | null, signal: string | null): Pick<Reply, "state" | "failure"> {
  if (signal) return { state: "killed", failure: `was ended by the signal ${signal}` };
  return { state: "exited", failure: code === 0 ? undefined : `exited with code ${code}` };
}

function cannotStart([file = ""]: readonly string[], error: unknown): StartError {
  return new StartError(
    errorCode(error) === "ENOENT"
      ? `${file}: there is no such program. The command is not passed through a shell, so give each of its words apart.`
      : fileError(file, error).message,
  );
}
