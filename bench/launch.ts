/** Runs a Node program in a process of its own, and measures its time and peak memory. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { percentile } from "./report.ts";

/** The built terminal program. Run `npm run build` first. */
export const FIBBER: string = resolve("dist/terminal/fibber.cjs");

/** A folder for the benchmark's files, removed when it ends. */
export const scratch: string = mkdtempSync(join(tmpdir(), "fibber-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Bare, because settings such as extra certificates slow every start of Node, and flatter ratios. */
export const ENV = { PATH: process.env.PATH, FIBBER_HOME: join(scratch, "home") };

/** One run. `ms` is until the output first matches `until`, or else until the exit. */
export interface Run {
  readonly ms: number;
  /** Processor time, which a busy machine stretches less. */
  readonly cpuMs: number;
  readonly mb: number;
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs `node` with some arguments. */
export async function launch(
  args: string[],
  { input = "", until = /$^/, env = {} } = {},
): Promise<Run> {
  const start = performance.now();
  const child = spawn(process.execPath, ["--require", resolve("bench/peak.cjs"), ...args], {
    env: { ...ENV, ...env },
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  child.stdin.on("error", () => {}).end(input);
  const texts = ["", "", "", ""];
  let seen: number | undefined;
  for (const fd of [1, 2, 3]) {
    child.stdio[fd]?.on("data", (chunk) => {
      texts[fd] = (texts[fd] + chunk).slice(-100_000);
      if (fd === 1 && until.test(texts[fd])) seen ??= performance.now();
    });
  }
  const [status] = await once(child, "close");
  const [, stdout, stderr, usage] = texts;
  const [kilobytes, cpuMs] = usage.split(" ").map(Number);
  return {
    ms: (seen ?? performance.now()) - start,
    cpuMs,
    mb: Math.round(kilobytes / 1024),
    status,
    stdout,
    stderr,
  };
}

/** Runs the built program under a 512 MB heap. */
export function launchInSmallHeap(args: string[], options = {}): Promise<Run> {
  return launch(["--max-old-space-size=512", FIBBER, ...args], options);
}

/** Runs the contenders in turn, again and again, and gives each one's median run. */
export async function medians(times: number, contenders: (() => Promise<Run>)[]): Promise<Run[]> {
  const runs: Run[][] = contenders.map(() => []);
  for (let time = 0; time < times; time++) {
    for (const [i, contender] of contenders.entries()) runs[i].push(await contender());
  }
  return runs.map((own) => {
    const failed = own.find((run) => run.status !== 0);
    if (failed) throw new Error(`A run failed: ${failed.stderr}`);
    const median = (key: "ms" | "cpuMs" | "mb") =>
      percentile(
        own.map((run) => run[key]),
        0.5,
      );
    return { ...own[0], ms: median("ms"), cpuMs: median("cpuMs"), mb: median("mb") };
  });
}
