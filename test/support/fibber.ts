/** Runs the built terminal program as a user would, each time with a home folder of its own. */
import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

/** The program's path. */
export const BIN = resolve("dist/terminal/fibber.cjs");

const eventsIn = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A player with an empty working folder and an empty history. Call it inside a test. */
export function player(extraEnv = {}) {
  const folder = mkdtempSync(join(tmpdir(), "fibber-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const home = join(folder, "home");
  const options = {
    cwd: folder,
    env: { PATH: process.env.PATH, CI: "true", FIBBER_HOME: home, ...extraEnv },
  };
  const argsOf = (command) => [
    BIN,
    ...(Array.isArray(command) ? command : command.split(" ").filter(Boolean)),
  ];

  const run = (command, lines = []) => {
    const input = lines.map((line) => `${line}\n`).join("");
    const { status, stdout, stderr } = spawnSync(process.execPath, argsOf(command), {
      ...options,
      input,
      encoding: "utf8",
      timeout: 60_000,
    });
    return { status, stdout, stderr };
  };
  const start = (command) => spawn(process.execPath, argsOf(command), options);
  return {
    folder,
    home,
    options,
    run,
    start,
    /** Writes a file in the working folder, and gives its name. */
    file(name, content) {
      writeFileSync(join(folder, name), content);
      return name;
    },
    /** Runs with `--json`. `events` leaves out the prompts, and `all` has them. */
    json(command, lines = []) {
      const result = run([...argsOf(command).slice(1), "--json"], lines);
      const all = eventsIn(result.stdout);
      return { ...result, all, events: all.filter(({ event }) => event !== "prompt") };
    },
    /** Plays as a bot: `reply` sees every event, and may give a line to type. */
    async converse(command, reply) {
      const child = start(`${command} --json`);
      child.stdin.on("error", () => {});
      const closed = new Promise((done) => child.on("close", done));
      const all = [];
      for await (const line of createInterface({ input: child.stdout })) {
        all.push(JSON.parse(line));
        const typed = reply(all.at(-1), child);
        if (typeof typed === "string") child.stdin.write(`${typed}\n`);
      }
      return { status: await closed, all, events: all.filter(({ event }) => event !== "prompt") };
    },
  };
}
