/** Kills the program while it saves, and runs many fast races. Exits 1 if anything is lost. */
import { spawn } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { merkleRoot } from "../dist/app/library/merkle.js";
import { startRace } from "../dist/app/library/race.js";
import { runRace } from "../dist/app/node/library.js";
import { ENV, FIBBER, launch, scratch } from "./launch.ts";
import { printTable } from "./report.ts";

const [KILLS, AT_ONCE, RACES, HANG_MS] = [200, 8, 1000, 20_000];
const words = join(scratch, "words.txt");
writeFileSync(words, "cat");

/** Plays rounds as fast as they can be saved, dies in the midst of it, and gives how many had ended. */
async function playAndDie(): Promise<number> {
  const flags = ["--words", words, "--length", "3", "--misses", "1", "--json"];
  const child = spawn(process.execPath, [FIBBER, "hangman", ...flags], { env: ENV });
  child.stdin.on("error", () => {}).write("cat\ny\n".repeat(10_000));
  let ended = 0;
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.includes('"event":"end"') && ended++ === 0)
      setTimeout(() => child.kill("SIGKILL"), Math.random() * 50);
  }
  return ended;
}

async function kills() {
  let ended = 0;
  for (let batch = 0; batch < KILLS / AT_ONCE; batch++) {
    for (const rounds of await Promise.all(Array.from({ length: AT_ONCE }, playAndDie)))
      ended += rounds;
  }
  const { stdout, stderr } = await launch([FIBBER, "stats", "--json"]);
  const stored = JSON.parse(stdout).games[0].rounds;
  const Result = `${ended} rounds ended, ${stored} stored, ${stderr ? "some" : "no"} torn entries`;
  return {
    Trial: `${KILLS} kills, ${AT_ONCE} programs at once`,
    Result,
    Faults: Math.max(0, ended - stored),
  };
}

async function races() {
  const threads = () => (process.platform === "linux" ? readdirSync("/proc/self/task").length : 0);
  const totals = { hung: 0, twice: 0, builder: 0, rogue: 0 };
  let before: number | undefined;
  for (let number = 0; number < RACES; number++) {
    const grabbed: string[] = [];
    const race = runRace(startRace(merkleRoot(["0", "1", "2", "3"])), {
      speed: 2000,
      onEvent(event) {
        if (event.event !== "grab") return;
        totals[event.thread]++;
        race.offer(`${grabbed.push(event.word)}`);
      },
    });
    race.offer("0");
    const watchdog = setTimeout(race.stop, HANG_MS);
    if (!(await race.finished)) totals.hung++;
    clearTimeout(watchdog);
    totals.twice += grabbed.length - new Set(grabbed).size;
    // The first race also starts Node's own pool of threads.
    before ??= threads();
  }
  const { hung, twice, builder, rogue } = totals;
  const left = Math.max(0, threads() - before);
  const Result = `${hung} hung, ${twice} of ${builder + rogue} words grabbed twice, ${left} threads left; the builder got ${builder}`;
  return { Trial: `${RACES} races at speed 2000`, Result, Faults: hung + twice + left };
}

const rows = [await kills(), await races()];
printTable(rows);
process.exitCode = Number(rows.some(({ Faults }) => Faults > 0));
