/**
 * The Merkle race, in one file. The player puts words in a slot, and a builder and a rogue race to
 * grab them while a monitor watches. Each thread runs this same file, on the same shared memory.
 *
 *   npx tsc -p examples
 *   node examples/built/merkle-race.js [SPEED]
 */
import { createHash, randomInt } from "node:crypto";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

// Java's threads share every object. Node's share only a SharedArrayBuffer, so the shared
// variables are laid out in one: six numbers, the root's 64 digits, and the slot.
const memory: SharedArrayBuffer = workerData?.memory ?? new SharedArrayBuffer(8192);
const shared = new Int32Array(memory, 0, 6);
const [LOCK, WORD_SIZE, WORDS, STRIKES, HAS_ROOT, INPUT_ENDED] = [0, 1, 2, 3, 4, 5];
const root = Buffer.from(memory, 24, 64);
const slot = Buffer.from(memory, 88);
const speed: number = workerData?.speed ?? (Number(process.argv[2]) || 1);

// These read and write as Java does a `volatile` variable: a read sees the latest write.
const get = (variable: number): number => Atomics.load(shared, variable);
const set = (variable: number, value: number): number => Atomics.store(shared, variable, value);

const sleep = (seconds: number): Promise<void> => setTimeout((seconds * 1000) / speed);
const say = (message: string): void => parentPort?.postMessage(message);
const isSettled = (): boolean => get(WORDS) === 4 || get(STRIKES) >= 3;

/** Java's `synchronized`: runs some code while no other thread can hold the lock. */
function synchronized<Result>(code: () => Result): Result {
  // Changing 0 to 1 is one indivisible step, so only one thread succeeds. The others wait.
  while (Atomics.compareExchange(shared, LOCK, 0, 1) !== 0) Atomics.wait(shared, LOCK, 1);
  try {
    return code();
  } finally {
    set(LOCK, 0);
    Atomics.notify(shared, LOCK);
  }
}

/** A node of the tree. A leaf has no children. */
type MerkleNode = { hash: string; left?: MerkleNode; right?: MerkleNode };

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Four words make seven nodes. A parent hashes the text of its children's hashes. */
function buildTree(words: string[]): MerkleNode {
  if (words.length === 1) return { hash: sha256(words.join("")) };
  const left = buildTree(words.slice(0, words.length / 2));
  const right = buildTree(words.slice(words.length / 2));
  return { hash: sha256(left.hash + right.hash), left, right };
}

function drawTree(node: MerkleNode | undefined, indent: string = ""): string {
  if (!node) return "";
  const children = drawTree(node.left, `${indent}  `) + drawTree(node.right, `${indent}  `);
  return `\n${indent}${node.hash}${children}`;
}

/** Sleeps, and then takes the word in the slot, if there is one, and adds 1 to `score`. */
async function sleepAndGrab(name: string, score: number): Promise<string> {
  const seconds = randomInt(3, 8);
  say(`The ${name} sleeps for ${seconds} s.`);
  await sleep(seconds);
  // Under one lock, no word is taken twice, and none after the game is settled.
  return synchronized(() => {
    if (get(WORD_SIZE) === 0 || isSettled()) return "";
    const word = slot.toString("utf8", 0, get(WORD_SIZE));
    say(`${score === STRIKES ? "STRIKE! " : ""}The ${name} grabs "${word}".`);
    set(WORD_SIZE, 0);
    set(score, get(score) + 1);
    return word;
  });
}

async function builder(): Promise<void> {
  const words: string[] = [];
  while (!isSettled()) {
    const word = await sleepAndGrab("builder", WORDS);
    if (word) words.push(word);
  }
  if (words.length < 4) return;
  const tree = buildTree(words);
  say(`The builder's tree:${drawTree(tree)}`);
  // The digits go first, so that a thread that sees the flag sees them all.
  root.write(tree.hash);
  set(HAS_ROOT, 1);
}

async function rogue(): Promise<void> {
  while (!isSettled()) await sleepAndGrab("rogue", STRIKES);
}

async function monitor(): Promise<void> {
  while (true) {
    await sleep(1);
    if (get(HAS_ROOT)) {
      const isMatch = root.toString() === workerData.expected;
      return say(isMatch ? `You win: ${root}` : "The roots differ: you lost!");
    }
    if (get(STRIKES) >= 3) return say("3 strikes: you lost!");
    if (synchronized(() => get(INPUT_ENDED) && get(WORD_SIZE) === 0 && !isSettled())) return;
  }
}

/** The main thread: starts the other three, and passes on the player's words. */
async function player(): Promise<void> {
  const { stdin, stdout } = process;
  const keyboard = createInterface({ input: stdin, output: stdout, prompt: "" });
  keyboard.on("SIGINT", () => process.exit(130));
  const lines = keyboard[Symbol.asyncIterator]();
  // Prints over whatever is being typed, and then puts that back.
  const show = (message: string): void => {
    console.log(`${stdout.isTTY ? "\r\x1b[K" : ""}${message}`);
    if (stdout.isTTY && !get(INPUT_ENDED)) keyboard.prompt(true);
  };

  let expected = "";
  while (!/^[0-9a-f]{64}$/.test(expected)) {
    show("Paste the root that you expect, or type the four words that you will send.");
    const line = await lines.next();
    if (line.done) return;
    const words = line.value.trim().split(/\s+/);
    expected = words.length === 4 ? buildTree(words).hash : words.join(" ");
    expected = expected.toLowerCase().replace(/^0x/, "");
  }
  show(`Expected root: ${expected}\nType each word when the builder will be the first to wake.`);

  const start = (name: string): Worker => {
    const options = { workerData: { name, memory, expected, speed } };
    return new Worker(new URL(import.meta.url), options).on("message", show);
  };
  const grabbers = [start("builder"), start("rogue")];
  start("monitor").on("exit", async () => {
    for (const thread of grabbers) await thread.terminate();
    process.exit(0);
  });

  for await (const line of lines) {
    const word = line.trim();
    // A typed word replaces the one in the slot. A piped word waits for its turn.
    while (!stdin.isTTY && get(WORD_SIZE) > 0) await sleep(0.1);
    if (Buffer.byteLength(word) > slot.length) show("That word is too long.");
    else if (word !== "" && !isSettled()) {
      // The writer takes the lock too, or its word could land in the middle of a grab.
      synchronized(() => {
        if (get(WORD_SIZE) > 0) show("That replaces the word in the slot.");
        set(WORD_SIZE, slot.write(word));
      });
    }
  }
  set(INPUT_ENDED, 1);
}

const threads = { player, builder, rogue, monitor };
await threads[isMainThread ? "player" : (workerData.name as keyof typeof threads)]();
