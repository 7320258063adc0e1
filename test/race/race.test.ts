import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { grab, judge, offer, publish, startRace } from "../../src/app/library/race.ts";
import { unwrap } from "../../src/core/errors.ts";
import { resumeMode } from "../../src/core/modes/round.ts";
import { seededRandom } from "../../src/core/random.ts";
import { merkleRoot } from "../../src/merkle/rules/root.ts";
import { race as raceMode } from "../../src/race/modes/race.ts";
import { adviceOnRoot } from "../../src/race/rules/commentary.ts";
import { countdowns, ownRace } from "../../src/race/rules/owner.ts";
import { drawSleep, readPrediction } from "../../src/race/rules/race.ts";
import { runThread } from "../../src/race/rules/threads.ts";

const WORDS = ["a", "b", "c", "d"];
const ROOT = merkleRoot(WORDS);
const feed = (race, thread, words) =>
  words.reduce((race, word) => unwrap(grab(unwrap(offer(race, word, 0)), thread, 5)).race, race);

describe("rules", () => {
  test("a word is grabbed at most once, in any order of events", () => {
    const moves = fc.array(fc.constantFrom("offer", "builder", "rogue"), {
      maxLength: 60,
      size: "max",
    });
    const law = fc.property(moves, fc.boolean(), (moves, hard) => {
      let race = startRace(ROOT, hard);
      const grabbed = [];
      moves.forEach((move, time) => {
        const result = move === "offer" ? offer(race, `word${time}`, time) : grab(race, move, time);
        if (!result.ok) return;
        race = result.value.race ?? result.value;
        if (move !== "offer") grabbed.push(result.value.word);
      });
      expect(new Set(grabbed).size).toBe(grabbed.length);
      expect([...race.built, ...race.stolen].sort()).toEqual(grabbed.sort());
      expect(race.built.length + race.stolen.length).toBeLessThanOrEqual(6);
    });
    fc.assert(law, { numRuns: 500 });
  });

  test("the monitor's verdicts", () => {
    const built = feed(startRace(ROOT, true), "builder", WORDS);
    const races = [
      startRace(ROOT),
      built,
      publish(built, ROOT),
      publish(built, "0"),
      feed(startRace(ROOT), "rogue", [..."xyz"]),
      startRace(ROOT, true),
    ];
    expect(races.map((race) => judge(race, 61))).toEqual([
      undefined,
      undefined,
      "match",
      "mismatch",
      "strikes",
      "timeout",
    ]);
    expect(grab({ ...built, slot: { word: "late", since: 0 } }, "rogue", 9).reason).toBe("over");
  });

  test("in hard mode a word must sit for the builder, but not for the rogue", () => {
    const race = unwrap(offer(startRace(ROOT, true), " a ", 10));
    expect([
      grab(race, "builder", 11.9).reason,
      grab(race, "builder", 12).value.word,
      grab(race, "rogue", 10).value.word,
    ]).toEqual(["fresh", "a", "a"]);
  });

  test("sleeps are 3 to 7 whole seconds", () => {
    const random = seededRandom("s");
    expect(new Set(Array.from({ length: 200 }, () => drawSleep(random)))).toEqual(
      new Set([3, 4, 5, 6, 7]),
    );
  });

  test("a prediction is a root or four words", () => {
    expect(
      [" a  b c d", ROOT.toUpperCase(), "a b c"].map((typed) => readPrediction(typed).value?.root),
    ).toEqual([ROOT, ROOT, undefined]);
  });
});

describe("the owner and its threads, on a simulated clock", () => {
  afterEach(() => vi.useRealTimers());

  function simulate(from, options = {}) {
    vi.useFakeTimers();
    const [events, alive, kill] = [[], new Set(), {}];
    const spawn = (name, onMessage, onDeath) => {
      let listener: (message: unknown) => void;
      alive.add(name);
      kill[name] = onDeath;
      runThread({
        post: (message) => queueMicrotask(() => onMessage(message)),
        listen: (given) => {
          listener = given;
        },
        now: Date.now,
        after(delay, callback) {
          const timer = setTimeout(callback, Math.ceil(delay));
          return () => clearTimeout(timer);
        },
        secureRandom: () => 0,
      });
      return {
        post: (message) => queueMicrotask(() => listener(message)),
        stop: () => alive.delete(name),
      };
    };
    const snapshot = { time: 0, wakes: {}, ...from };
    const race = ownRace(
      snapshot,
      { ...options, onEvent: (event) => events.push(event) },
      { spawn, now: Date.now },
    );
    return {
      race,
      events,
      alive,
      kill,
      wait: (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000),
    };
  }

  test("a tie is announced, and only one thread gets the word", async () => {
    const { race, events, wait } = simulate({ race: startRace(ROOT) });
    race.offer("x");
    race.offer("a");
    await wait(1);
    expect(countdowns(race.snapshot())).toEqual({ builder: 2, rogue: 2, tie: true });
    await wait(2);
    expect(events.filter(({ event }) => event === "grab")).toMatchObject([{ word: "a" }]);
    expect(events).toContainEqual({ event: "slot", word: "a", replaced: "x" });
  });

  test("a paused race stands still, and steps a second at a time", async () => {
    const { race, events, wait } = simulate({ race: startRace(ROOT) });
    await wait(1.5);
    race.setPaused(true);
    await wait(100);
    race.step();
    await wait(100);
    expect([race.snapshot().time, events.length]).toEqual([2, 2]);
    race.step();
    await wait(0);
    expect(events.filter(({ event }) => event === "pass")).toHaveLength(2);
  });

  test("a resumed race keeps its words and its sleeps", async () => {
    const { race, alive, wait } = simulate({
      race: feed(startRace(ROOT), "builder", [..."abc"]),
      time: 20.5,
      wakes: { builder: 21, rogue: 25 },
    });
    race.offer("d");
    await wait(2);
    expect([await race.finished, alive.size]).toEqual([
      { event: "end", won: true, reason: "match", root: ROOT },
      0,
    ]);
  });

  test("hard mode says nothing of the rogue, and times out", async () => {
    const { race, events, wait } = simulate({ race: startRace(ROOT, true) }, { seed: "s" });
    await wait(59);
    expect([countdowns(race.snapshot()).rogue, events.at(-1).event]).toEqual([undefined, "sleep"]);
    await wait(1.01);
    expect(events.at(-1)).toEqual({ event: "end", won: false, reason: "timeout", root: null });
    expect(events.filter(({ thread }) => thread === "rogue")).toEqual([]);
  });

  test("a thread that dies stops the others", async () => {
    const { race, alive, kill, wait } = simulate({ race: startRace(ROOT) });
    await wait(1);
    kill.rogue("no memory");
    await expect(race.finished).rejects.toThrow("The rogue thread died: no memory");
    expect(alive.size).toBe(0);
  });
});

test("a race lost on a root that no slip explains gives the calculator's advice", () => {
  const pasted = "f".repeat(64);
  const built = { ...startRace(pasted), built: WORDS };
  const saved = { snapshot: { race: built, time: 9, wakes: {} }, seed: "x" };
  const { view } = unwrap(resumeMode(raceMode, saved, {}).play({ type: "wait" }));
  expect(view.explanation).toEqual(adviceOnRoot(pasted, WORDS));
  expect(view.explanation.join(" ")).toContain("spelling and capitals");
});
