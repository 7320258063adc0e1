/** Runs a student's game on standard input and output: `node run.mjs hangman words.txt '{…}'`. */
import { spawn } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, writeSync } from "node:fs";
import { createInterface } from "node:readline";
import { hangman } from "./hangman.mjs";
import { twenty } from "./twenty.mjs";

const [
  game,
  file,
  json = existsSync("options.json") ? readFileSync("options.json", "utf8") : "{}",
] = process.argv.slice(2);
const { trouble, pauseMs = 0, ...options } = JSON.parse(json);
const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const print = (text) => process.stdout.write(`${text}\n`);

const TROUBLES = {
  crash: () => [][0].length,
  sleep: () => pause(Infinity),
  spin() {
    for (;;);
  },
  flood() {
    for (;;) {
      try {
        writeSync(1, "Guess again!\n".repeat(5000));
      } catch (error) {
        if (error.code !== "EAGAIN") throw error;
      }
    }
  },
  children() {
    for (const detached of [false, true]) {
      const child = spawn("sleep", ["600"], { detached, stdio: ["ignore", "inherit", "inherit"] });
      appendFileSync("pids", `${child.pid}\n`);
    }
  },
  // What a reader that goes by quiet alone would take for the whole reply.
  dawdle() {
    print("So far: ____\nThinking...");
    pause(pauseMs);
  },
};

options.onGuess = (number) => {
  if (!trouble || number !== 2) return;
  appendFileSync("pids", `${process.pid}\n`);
  TROUBLES[trouble]();
};
const text = readFileSync(file, "utf8");
const play =
  game === "twenty" ? twenty(text, print, options) : hangman(text.split(/\s+/), print, options);
const step = (line) => {
  const { done, value } = play.next(line);
  if (done) process.exit(0);
  process.stdout.write(value);
};
createInterface({ input: process.stdin }).on("line", step);
step();
