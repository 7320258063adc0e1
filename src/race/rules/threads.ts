/** The builder, the rogue and the monitor. The same code runs in Node and in a browser. */

import { type Random, seededRandom } from "../../core/random.ts";
import { merkleRoot } from "../../merkle/rules/root.ts";
import type { Start } from "./messages.ts";
import { drawSleep, judge, WORDS } from "./race.ts";
import { connect, type Line, type ThreadPlatform } from "./thread-line.ts";

/** Runs whichever of the three threads the owner asks for. */
export async function runThread(platform: ThreadPlatform): Promise<void> {
  const line = connect(platform);
  const start = await line.ask({ type: "ready" }, "start");
  const random =
    start.seed === undefined ? platform.secureRandom : seededRandom(`${start.seed}/${start.name}`);
  await { builder, rogue, monitor }[start.name](line, start, random);
}

async function builder(line: Line, start: Start, random: Random): Promise<void> {
  const words = [...start.built];
  const grabs = sleepAndGrab(line, start, random);
  while (words.length < WORDS) {
    const next = await grabs.next();
    if (next.done) return;
    words.push(next.value);
  }
  line.tell({ type: "publish", root: merkleRoot(words) });
}

async function rogue(line: Line, start: Start, random: Random): Promise<void> {
  // It has no use for the words. Taking them is the whole of its mischief.
  for await (const _stolen of sleepAndGrab(line, start, random));
}

async function monitor(line: Line, start: Start): Promise<void> {
  for (let second = Math.floor(start.clock.time) + 1; ; second++) {
    await line.until(second);
    const { race, time } = await line.ask({ type: "look" }, "seen");
    const reason = judge(race, time);
    if (reason) return line.tell({ type: "verdict", reason });
  }
}

/** Sleeps and grabs until the grabbing is over, and yields each word that it gets. */
async function* sleepAndGrab(line: Line, start: Start, random: Random): AsyncGenerator<string> {
  const sleepFrom = (time: number) => {
    const seconds = drawSleep(random);
    line.tell({ type: "sleep", seconds, until: time + seconds });
    return time + seconds;
  };
  // Each sleep counts from when the last should have ended, so that the threads never drift apart.
  for (let wakeAt = start.wakeAt ?? sleepFrom(Math.floor(start.clock.time)); ; ) {
    await line.until(wakeAt);
    const { word, over } = await line.ask({ type: "grab" }, "grabbed");
    if (word !== null) yield word;
    if (over) return;
    wakeAt = sleepFrom(wakeAt);
  }
}
