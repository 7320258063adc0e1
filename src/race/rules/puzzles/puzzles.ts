/** The scheduler puzzles, easiest first. Each is the classroom race, cut down to one fault. */
import { at } from "../../../core/lists.ts";
import { blockage, nextStatement, type ProgramState } from "./interpreter.ts";

/** A change to a puzzle's code. The lines that it adds and removes are tagged with its name. */
export interface Fix {
  readonly name: string;
  readonly label: string;
  /** Why it only seems to work. */
  readonly flaw?: string;
}

/** A program to break, and then to mend. */
export interface SchedulerPuzzle {
  readonly name: string;
  readonly title: string;
  /** What the program is meant to do. */
  readonly setting: string;
  readonly goal: string;
  /** The declarations of the shared variables. Any other variable is a thread's own. */
  readonly shared: string;
  /** Each thread's code, by its name. */
  readonly threads: Readonly<Record<string, string>>;
  /** What must never happen, and how to tell that it has. The first is the goal. */
  readonly failures: Readonly<Record<string, (state: ProgramState) => boolean>>;
  /** Why it broke. */
  readonly fault: string;
  readonly fixes: readonly Fix[];
  /** Why the right fix works. */
  readonly cure: string;
}

const haveFinished = ({ threads }: ProgramState): boolean => !threads.some(nextStatement);

const grabInto = (variable: string): string => `
  synchronized (this) {   // +own-locks
  synchronized (slot) {   // +one-lock
    copy = word;
    word = null;
  }                       // +one-lock
  }                       // +own-locks
  ${variable} = copy;`;

const ADD_A_STRIKE = `
  synchronized (score) {  // +lock
    count = strikes;
    count++;
    strikes = count;
  }                       // +lock`;

/** All of them, in order. */
export const PUZZLES: readonly SchedulerPuzzle[] = [
  {
    name: "taken-twice",
    title: "Have one word taken twice",
    setting: "A grab copies the word and then clears the slot, so only one thread should get it.",
    goal: 'Make both built and stolen "fox".',
    shared: `
      String word = "fox";            // -volatile
      volatile String word = "fox";   // +volatile
      String built = null;
      String stolen = null;`,
    threads: { builder: grabInto("built"), rogue: grabInto("stolen") },
    failures: {
      "one word is taken twice": ({ shared }) => shared.built === "fox" && shared.stolen === "fox",
    },
    fault: "A grab is two steps, and the other thread copied the word between them.",
    fixes: [
      {
        name: "volatile",
        label: "Make word volatile",
        flaw: "With volatile, each read sees the latest write. But both threads read before either wrote: it does not join two steps into one.",
      },
      {
        name: "own-locks",
        label: "Give each thread a lock",
        flaw: "In each thread, this is a different object with a different lock. A lock keeps out only the threads that ask for that same lock.",
      },
      { name: "one-lock", label: "Give both threads one lock" },
    ],
    cure: "Only one thread can hold the slot lock, so a grab is over before the next begins.",
  },
  {
    name: "vanishing-word",
    title: "Make a word vanish",
    setting:
      "The grab has its lock. The player's word should reach the builder, or else stay in the slot.",
    goal: 'Let both threads finish, with "fox" in neither word nor built.',
    shared: `
      String word = null;             // -volatile
      volatile String word = null;    // +volatile
      String built = null;`,
    threads: {
      player: `
        synchronized (slot) {   // +writer-lock
          word = "fox";
        }                       // +writer-lock`,
      builder: `
        synchronized (slot) {
          copy = word;
          word = null;
        }
        built = copy;`,
    },
    failures: {
      "the player's word vanishes": (state) =>
        haveFinished(state) && state.shared.word === null && state.shared.built === null,
    },
    fault: "The word arrived after the builder had copied the slot, and before it cleared it.",
    fixes: [
      { name: "writer-lock", label: "Have the player take the lock" },
      {
        name: "volatile",
        label: "Make word volatile",
        flaw: "The builder did read the latest value: the slot was empty then. Nothing in volatile keeps a write from landing between two steps.",
      },
    ],
    cure: "A lock guards a variable only if every thread that uses the variable takes it. The word now arrives before a grab or after it.",
  },
  {
    name: "past-three",
    title: "Get past three strikes",
    setting: "There are two strikes already. The monitor should end the game on the third.",
    goal: "Have the monitor see more than 3 strikes, and go back to sleep.",
    shared: "volatile int strikes = 2;",
    threads: {
      rogue: `
        strikes++;
        sleep(3000);
        strikes++;`,
      monitor: `
        while (true) {
          seen = strikes;
          if (seen == 3) lose();   // -three-or-more
          if (seen >= 3) lose();   // +three-or-more
          sleep(1000);             // -look-often
          sleep(1);                // +look-often
        }`,
    },
    failures: {
      "the game goes on past three strikes": ({ threads, ending }) => {
        const monitor = at(threads, 1);
        const isAsleep = !ending && nextStatement(monitor)?.kind === "sleep";
        return isAsleep && Number(monitor.locals.seen) > 3;
      },
    },
    fault: "The count was 3 only between two of the monitor's looks, and will never be 3 again.",
    fixes: [
      {
        name: "look-often",
        label: "Look a thousand times as often",
        flaw: "That makes it rarer, not impossible. A busy computer can hold any thread up for any time, however short its sleep.",
      },
      { name: "three-or-more", label: "Test for 3 or more" },
    ],
    cure: "Once there are 3 or more strikes there always will be, so it does not matter how late the monitor looks.",
  },
  {
    name: "unfair-win",
    title: "Win with three strikes",
    setting:
      "The builder needs one more word to set the root, and the rogue one more strike. Whichever comes first should decide the game. The builder notes in atRoot how many strikes there were.",
    goal: "Let the third strike come before the root, and still win.",
    shared: `
      String root = null;
      int strikes = 2;`,
    threads: {
      builder: `
        synchronized (slot) {
          if (strikes < 3) {    // +refuse-grabs
            root = "0264";
            atRoot = strikes;
          }                     // +refuse-grabs
        }`,
      rogue: `
        synchronized (slot) {
          if (root == null) {   // +refuse-grabs
            strikes++;
          }                     // +refuse-grabs
        }`,
      monitor: `
        while (true) {
          synchronized (slot) {
            if (strikes >= 3) lose();   // +strikes-first
            if (root != null) win();
            if (strikes >= 3) lose();   // -strikes-first
          }
        }`,
    },
    failures: {
      "the game is won after the third strike": ({ threads, ending }) =>
        ending === "win" && at(threads, 0).locals.atRoot === 3,
      "the player is robbed of a fair win": ({ threads, ending }) =>
        ending === "lose" && at(threads, 0).locals.atRoot === 2,
    },
    fault:
      "The builder went on after the third strike. When the monitor looked, both had happened, and it tests the root first.",
    fixes: [
      {
        name: "strikes-first",
        label: "Test the strikes first",
        flaw: "The root was set with only 2 strikes, so the player had won. A monitor that finds both cannot tell which came first, in whatever order it tests them.",
      },
      { name: "refuse-grabs", label: "Stop both once either has happened" },
    ],
    cure: "Whichever comes first shuts the other out, so the monitor never finds both.",
  },
  {
    name: "unseen-root",
    title: "Keep the monitor from seeing the root",
    setting:
      "The monitor should see the root once it is set. But a thread that has read a variable may use that old value again, and you decide whether it does.",
    goal: "Have the monitor test root after it is set, and still find null.",
    shared: `
      String root = null;             // -volatile
      volatile String root = null;    // +volatile`,
    threads: {
      builder: `
        synchronized (tree) {   // +writer-lock
          root = "0264";
        }                       // +writer-lock`,
      monitor: `
        while (true) {
          if (root != null) win();
          sleep(1000);
        }`,
    },
    failures: {
      "the monitor misses a root that is set": ({ threads }) => at(threads, 1).usedOldValue,
    },
    fault:
      "Nothing tells Java that another thread changes root, so it may read it once and use that value for ever.",
    fixes: [
      {
        name: "writer-lock",
        label: "Have the builder take a lock on the tree",
        flaw: "A lock passes a write on only to a thread that takes the same lock afterwards, and the monitor takes none.",
      },
      { name: "volatile", label: "Make root volatile" },
    ],
    cure: "Every read of a volatile variable sees the latest write. With one write and one read there are no steps to join, so that is enough.",
  },
  {
    name: "lost-strike",
    title: "Lose a strike",
    setting:
      "Two rogues each add a strike. Java runs strikes++ as three steps, which are written out here.",
    goal: "Let both rogues finish, with only 1 strike counted.",
    shared: `
      int strikes = 0;                // -volatile
      volatile int strikes = 0;       // +volatile`,
    threads: { "first rogue": ADD_A_STRIKE, "second rogue": ADD_A_STRIKE },
    failures: {
      "a strike is lost": (state) => haveFinished(state) && state.shared.strikes !== 2,
    },
    fault: "Both rogues read 0, so both wrote 1.",
    fixes: [
      {
        name: "volatile",
        label: "Make strikes volatile",
        flaw: "Both rogues read the latest value, and it was 0 both times. Even on a volatile variable, strikes++ is three steps.",
      },
      { name: "lock", label: "Add under a lock" },
    ],
    cure: "One rogue reads, adds and writes before the other can read.",
  },
  {
    name: "deadlock",
    title: "Stop everything",
    setting: "One lock guards the slot and another the tree. Each thread needs both for a moment.",
    goal: "Leave both threads blocked for ever.",
    shared: `
      String word = "fox";
      String leaf = null;`,
    threads: {
      builder: `
        synchronized (slot) {
          copy = word;
          word = null;
          synchronized (tree) {
            leaf = copy;
          }
        }`,
      monitor: `
        sleep(1000);              // +head-start
        synchronized (tree) {     // -one-order
        synchronized (slot) {     // +one-order
          synchronized (slot) {   // -one-order
          synchronized (tree) {   // +one-order
            waiting = word;
            built = leaf;
          }
        }`,
    },
    failures: {
      "each thread waits for the other": (state) =>
        state.threads.every((thread) => blockage(state, thread)),
    },
    fault: "This is a deadlock: each holds the lock that the other needs, and neither can let go.",
    fixes: [
      { name: "one-order", label: "Take the locks in one order" },
      {
        name: "head-start",
        label: "Give the builder a head start",
        flaw: "A sleep does not make the other thread run. The builder can be held up for longer than the monitor sleeps.",
      },
    ],
    cure: "A thread that waits for the slot lock holds nothing, so the one that has it can always finish.",
  },
];
