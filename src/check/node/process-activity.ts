/** What a program is doing, as Linux's /proc tells it. Quiet output alone may only mean load. */
import { closeSync, openSync, readdirSync, readSync } from "node:fs";

/** One look at a process and all its descendants. */
export interface Activity {
  /**
   * `reading` if a thread is blocked on standard input, and `listening` if it also waits for a
   * distant timer, as Node does for its garbage collector. `asleep` if no thread waits for input,
   * and `unknown` if one waits in a way that does not tell.
   */
  readonly input: "reading" | "listening" | "unknown" | "asleep";
  /** Whether a thread is working, or waiting for a processor or the disk. */
  readonly isBusy: boolean;
  /** The processor time used so far. */
  readonly cpuMs: number;
  /** Changes whenever a thread that reads standard input has run. */
  readonly stamp: string;
}

interface Calls {
  readonly read: readonly number[];
  readonly epoll: readonly number[];
  /** futex, nanosleep, clock_nanosleep, wait4, waitid, pause, sigsuspend, sigtimedwait, restart. */
  readonly sleep: readonly number[];
}

/** System call numbers, which differ between processors. */
const CALLS = (
  {
    x64: { read: [0, 19], epoll: [232, 281], sleep: [202, 35, 230, 61, 247, 34, 130, 128, 219] },
    arm64: { read: [63, 65], epoll: [22], sleep: [98, 101, 115, 260, 95, 133, 137, 128] },
  } as Record<string, Calls | undefined>
)[process.arch];

const MS_PER_TICK = 10;
const DISTANT_MS = 1500;

// One look at a JVM reads sixty files, and `readFileSync` would allocate for each.
const buffer = Buffer.alloc(2 ** 18);

/** Looks at a process. Gives nothing where there is no /proc, or the process has gone. */
export function activityOf(pid: number): Activity | undefined {
  if (statOf(`${pid}`).length === 0) return undefined;
  const inputs = new Set<Activity["input"]>();
  let [isBusy, ticks, stamp] = [false, 0, ""];
  const pids = [`${pid}`];
  for (const own of pids) {
    // Its own time and that of the children it has waited for, in user and in system mode.
    for (const field of statOf(own).slice(11, 15)) ticks += Number(field);
    for (const thread of listProc(`${own}/task`)) {
      const task = `${own}/task/${thread}`;
      pids.push(...readProc(`${task}/children`).split(" ").filter(Boolean));
      const stat = readProc(`${task}/stat`);
      // A JVM compiles in the background long after the program has begun to wait.
      if (/\(C\d CompilerThre\)|\) [ZX] /.test(stat)) continue;
      const input = /\) [RD] /.test(stat) ? "busy" : inputOf(task);
      if (input === "busy") isBusy = true;
      else inputs.add(input);
      if (input === "reading" || input === "listening") stamp += readProc(`${task}/schedstat`);
    }
  }
  const input =
    (["reading", "listening", "unknown"] as const).find((kind) => inputs.has(kind)) ?? "asleep";
  return { input, isBusy, cpuMs: ticks * MS_PER_TICK, stamp };
}

/** The processes that began after the one with `startTime`, and inherited a mark from it. */
export function markedProcesses(mark: string, startTime: number): number[] {
  return listProc("")
    .filter((pid) => /^\d+$/.test(pid) && startTimeOf(Number(pid)) >= startTime)
    .filter((pid) => readProc(`${pid}/environ`).includes(mark))
    .map(Number);
}

/** When a process began, in ticks since boot. NaN where that cannot be told. */
export function startTimeOf(pid: number): number {
  return Number(statOf(`${pid}`)[19]);
}

/** What a thread that was not running is blocked on. See proc_pid_syscall(5). */
function inputOf(task: string): Activity["input"] | "busy" {
  const [name = "", first, , , fourth = ""] = readProc(`${task}/syscall`).trim().split(" ");
  if (name === "running") return "busy";
  if (!CALLS || name === "") return "unknown";
  const call = Number(name);
  if (CALLS.read.includes(call) && Number(first) === 0) return "reading";
  if (CALLS.epoll.includes(call)) {
    if (!/^tfd: +0 /m.test(readProc(`${task}/fdinfo/${Number(first)}`))) return "asleep";
    if (fourth.endsWith("ffffffff")) return "reading";
    return Number(fourth) >= DISTANT_MS ? "listening" : "unknown";
  }
  return CALLS.sleep.includes(call) ? "asleep" : "unknown";
}

/** The fields of a process's `stat` that follow its name. */
function statOf(pid: string): string[] {
  const stat = readProc(`${pid}/stat`);
  return stat === "" ? [] : stat.slice(stat.lastIndexOf(")") + 2).split(" ");
}

// A process can end between any two reads, so a missing file is no error.
function readProc(path: string): string {
  let file: number | undefined;
  try {
    file = openSync(`/proc/${path}`, "r");
    return buffer.toString("latin1", 0, readSync(file, buffer));
  } catch {
    return "";
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function listProc(path: string): string[] {
  try {
    return readdirSync(`/proc/${path}`);
  } catch {
    return [];
  }
}
