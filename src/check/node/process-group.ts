/** Starts a command so that it, and everything that it starts, can be ended. */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { markedProcesses, startTimeOf } from "./process-activity.ts";

/** A process with its descendants. */
export interface ProcessGroup {
  readonly child: ChildProcessWithoutNullStreams;
  kill(): void;
}

const running = new Set<ProcessGroup>();

process.on("exit", () => {
  for (const group of running) group.kill();
});

/** Runs a command in a folder, without a shell. It is killed when Fibber exits, at the latest. */
export function startGroup([file = "", ...args]: readonly string[], cwd: string): ProcessGroup {
  const mark = randomUUID();
  const isWindows = process.platform === "win32";
  const child = spawn(file, args, {
    cwd,
    detached: !isWindows,
    env: {
      ...process.env,
      // Into a pipe, Python would hold its output back, and on Windows use the local code page.
      PYTHONUNBUFFERED: "1",
      PYTHONUTF8: "1",
      PYTHONIOENCODING: "utf-8",
      FIBBER_CHECK: mark,
    },
  });
  const { pid } = child;
  const startTime = pid === undefined ? Number.NaN : startTimeOf(pid);
  const group = {
    child,
    kill() {
      if (!running.delete(group) || pid === undefined) return;
      if (isWindows) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
      else killProcess(-pid);
      // A child can leave the group, but it keeps the environment.
      for (const stray of markedProcesses(mark, startTime)) killProcess(stray);
      for (const stream of child.stdio) stream?.destroy();
    },
  };
  running.add(group);
  return group;
}

function killProcess(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}
