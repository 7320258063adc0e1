import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { resume, start } from "../../src/app/library/play.ts";
import { KINDS } from "../../src/app/modes/all.ts";
import { gistOf, statsOf } from "../../src/app/modes/stats.ts";
import { unwrap } from "../../src/core/errors.ts";
import { parseLog } from "../../src/core/history/log.ts";
import { isCommon, loadWords } from "../../src/hangman/node/words.ts";

// This file stands for what players have stored. It must never be edited.
const stored = JSON.parse(readFileSync("test/released/daily-v1.json", "utf8"));

const win = (day, more = {}) => {
  const date = `2027-01-${day}`;
  return { ...stored.entry, id: day, date, finishedOn: date, won: true, ...more };
};
const streaks = (entries, day) => {
  const [{ streak, bestStreak }] = statsOf(entries.map(gistOf), `2027-01-${day}`)[0].groups;
  return [streak, bestStreak];
};
const late = { finishedOn: "2027-01-12" };
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["a gap starts a new run", [win(10), win(11), win(20)], 20, [1, 2]],
  ["today's may still be solved", [win(10), win(11)], 12, [2, 2]],
  ["a whole day without a win", [win(10), win(11)], 13, [0, 2]],
  ["a hint is allowed", [win(10), win(11, { hinted: true })], 11, [2, 2]],
  ["a loss", [win(10), win(11, { won: false })], 11, [0, 1]],
  ["a second try", [win(10), win(11, { won: false }), win(11)], 11, [0, 1]],
  ["practice", [win(10), win(11, { practice: true })], 11, [0, 1]],
  [
    "a round that ran past midnight",
    [win(10), win(11, { ...late, begunOn: "2027-01-11" })],
    12,
    [2, 2],
  ],
  [
    "one that was left for days",
    [win(10, { ...late, begunOn: "2027-01-10" }), win(11)],
    12,
    [1, 1],
  ],
  [
    "one that was begun a day late",
    [win(11, { ...late, begunOn: "2027-01-12" }), win(12)],
    12,
    [1, 1],
  ],
  ["an old puzzle fills no gap", [win(10), win(12), win(11, late)], 12, [1, 1]],
  ["an old puzzle that is lost", [win(11), win(12), win(10, { ...late, won: false })], 12, [2, 2]],
  ["a flight west, back into yesterday", [win(10), win(11)], 10, [2, 2]],
  ["a clock that was once far ahead", [win(25), win(10), win(11)], 11, [2, 2]],
])("streaks: %s", (_, entries, today, expected) => {
  expect(streaks(entries, today)).toEqual(expected);
});

test("a change of time zone moves only an entry that does not record its day", () => {
  const entry = win(10, { at: "2027-01-10T20:00:00.000Z" });
  const inZone = (zone) => {
    vi.stubEnv("TZ", zone);
    return [entry, { ...entry, finishedOn: undefined }].map((one) => streaks([one], 11)[0]);
  };
  expect([inZone("Europe/London"), inZone("Asia/Tokyo")]).toEqual([
    [1, 1],
    [1, 0],
  ]);
});

const lists = { english: loadWords() };
const on = (today, history = []) => ({ lists, isCommon, today, history });
const giveUp = (round) => unwrap(round.play({ type: "giveUp" }));

test("a stored round and its entry open whole, and a later day does not change them", () => {
  expect(parseLog([JSON.stringify(stored.entry)], KINDS, (entry) => entry).entries).toEqual([
    stored.entry,
  ]);
  const round = resume({ v: 1, mode: "daily", round: stored.file.round }, on("2027-06-01"));
  const reviewed = unwrap(round.play({ type: "review" }));
  expect(reviewed.record([stored.entry], { id: "new", at: "" })).toEqual([stored.entry]);
});

test("a round is finished on the day of its last move", () => {
  const begun = unwrap(start("daily", {}, on("2027-01-10")).play({ type: "guess", text: "q" }));
  const [entry] = giveUp(resume(begun.toJSON(), on("2027-01-11"))).entries();
  expect(entry).toMatchObject({
    date: "2027-01-10",
    begunOn: "2027-01-10",
    finishedOn: "2027-01-11",
  });
});

test("a round becomes practice once its day is finished elsewhere, and shows that result", () => {
  const open = start("daily", {}, on("2027-01-10"));
  const finished = giveUp(open);
  const history = finished.record([], { id: "a", at: "2027-01-10T10:00:00.000Z" });
  expect([open.view.daily.done, finished.view.practice]).toEqual([false, false]);
  for (const later of [
    resume(open.toJSON(), on("2027-01-10", history)),
    start("daily", { date: "2027-01-10" }, on("2027-01-09", history)),
  ]) {
    expect(later.view).toMatchObject({ practice: true, daily: finished.view.daily });
    expect(giveUp(later).entries()).toMatchObject([{ practice: true }]);
  }
});

test("the puzzle of a time zone that is a day ahead plays, and a later one does not", () => {
  expect(start("daily", { date: "2027-01-11" }, on("2027-01-10")).view.status).toBe("playing");
  expect(() => start("daily", { date: "2027-01-12" }, on("2027-01-10"))).toThrow("not come yet");
});

test("a stored round of a day before the first puzzle still opens", () => {
  const { round } = structuredClone(stored.file);
  Object.assign(round.setup.puzzle, { date: "2025-06-01", number: null });
  const { view } = resume({ v: 1, mode: "daily", round }, on("2027-01-10"));
  expect(view.daily.result).toContain("2025-06-01: not solved");
});
