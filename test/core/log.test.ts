import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS, MODES_BY_NAME } from "../../src/app/modes/all.ts";
import { gistOf, statsOf } from "../../src/app/modes/stats.ts";
import {
  asLine,
  formatExport,
  missingFrom,
  parseExcerpt,
  parseExport,
  parseLog,
  problemsOf,
} from "../../src/core/history/log.ts";
import { lessonsIn, ownDeckName } from "../../src/twenty/rules/lessons.ts";

// This file stands for what players have stored. It must never be edited.
const released = readFileSync("test/released/history-v1.jsonl", "utf8");
const lines = released.trimEnd().split("\n");
const whole = (entry) => entry;
const log = parseLog(lines, KINDS, whole);
const carried = parseLog(lines, KINDS, asLine);
const stats = (entries) => statsOf(entries.map(gistOf));

test("a released history opens whole, and exports unchanged", () => {
  expect([log.entries.length, log.damaged, log.newer]).toEqual([9, [], []]);
  expect(formatExport(carried)).toEqual(lines);
  expect(lessonsIn(log.entries).map(({ lesson }) => lesson.item)).toEqual(["=1+1"]);
  expect(
    stats(log.entries).map(({ game, rounds, wins, groups }) => [
      game,
      rounds,
      wins,
      groups.map(({ name }) => name),
    ]),
  ).toEqual([
    ["hangman", 3, 2, ["greedy", "daily", "bluff"]],
    ["twenty", 2, 1, ["smart", "ask, fair"]],
    ["race", 1, 0, ["hard"]],
  ]);
});

test.each([
  ["a BOM and CRLF", Buffer.from(`\ufeff${released.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", Buffer.from(`\ufeff${released}`, "utf16le")],
  ["lone CRs and blank lines", Buffer.from(released.replaceAll("\n", "\r\r"))],
  ["every line twice, out of order", Buffer.from([...lines, ...lines].toReversed().join("\n"))],
])("an export with %s is the same history", (_name, bytes) => {
  expect(parseExport(bytes, "h", KINDS, asLine)).toEqual(carried);
  expect(
    missingFrom(
      parseLog(lines, KINDS, ({ id }) => id),
      parseExport(bytes, "h", KINDS, asLine),
    ),
  ).toEqual([]);
});

test("a long export is read across its pieces", () => {
  const entry = (i) => JSON.stringify({ ...log.entries[0], id: `’${i}` });
  const text = Array.from({ length: 5000 }, (_, i) => `${entry(i).padEnd(1000)}\r\n`).join("");
  const long = parseExport(Buffer.from(`${text}cut off`), "h", KINDS, asLine);
  expect([long.entries.at(-1).id, long.entries.length, long.damaged]).toEqual([
    "’4999",
    5000,
    [5001],
  ]);
});

test("other files are refused", () => {
  for (const text of ["", "cat\ndog", '{"a":1}'])
    expect(() => parseExport(Buffer.from(text), "h", KINDS, asLine)).toThrow(
      "h: this is not a Fibber history export",
    );
});

test("damaged and newer entries are reported, and newer ones travel on", () => {
  const newer = ['{"v":2,"id":"n1","shape":"unknown"}', '{"v":1,"id":"n2","kind":"chess"}'];
  const mixed = parseLog(
    [lines[1].slice(0, 50), ...newer, lines[2], '{"v":1,"id":"x","kind":"race"}'],
    KINDS,
    asLine,
  );
  expect(problemsOf(mixed, "h")).toEqual([
    "h, lines 1 and 5: 2 damaged entries left in place and not counted.",
    "h: 2 entries from a newer Fibber kept and not counted.",
  ]);
  expect(formatExport(mixed)).toEqual([lines[0], lines[2], ...newer]);
});

test("whatever happens to one entry, the others are read", () => {
  const law = fc.property(
    fc.constantFrom(...log.entries),
    fc.nat(),
    fc.jsonValue(),
    (entry, field, value) => {
      const key = Object.keys(entry)[field % Object.keys(entry).length];
      const { entries } = parseLog(
        [...lines, JSON.stringify({ ...entry, id: "new", [key]: value })],
        KINDS,
        whole,
      );
      expect(entries).toEqual(expect.arrayContaining(log.entries));
      expect(stats(entries)).toHaveLength(3);
    },
  );
  fc.assert(law, { numRuns: 300 });
});

test("streaks follow the order of play; practice and a repeated daily do not count", () => {
  const [plain, daily] = log.entries;
  const rounds = [true, true, true, false, true].map((won) => ({ ...plain, won }));
  const [hangman] = stats([
    daily,
    ...rounds,
    { ...plain, won: false, practice: true },
    { ...daily, won: true },
  ]);
  expect(hangman).toMatchObject({ rounds: 6, wins: 4, streak: 1, bestStreak: 3, hinted: 5 });
});

test("a file learns under one name in any folder or format, and never under a built-in one", () => {
  expect(["./zoo", "a/Pets.csv", "C:\\b\\pets.XLSX"].map(ownDeckName)).toEqual([
    "file:zoo",
    "file:pets",
    "file:pets",
  ]);
});

test.each(["", '"v":2,'])("a line that is nested 20,000 deep is one damaged entry", (version) => {
  const deep = `${lines[2].slice(0, -1)},${version}"more":${"[".repeat(20_000)}${"]".repeat(20_000)}}`;
  const read = parseExport(Buffer.from([lines[0], deep, lines[1]].join("\n")), "h", KINDS, asLine);
  expect([read.damaged, read.entries.length, read.newer]).toEqual([[2], 1, []]);
});

test("a backup that is given as a history points to the way to restore it", () => {
  const backup = readFileSync("test/released/backup-v1.jsonl");
  expect(() => parseExport(backup, "b.jsonl", KINDS, asLine)).toThrow("Use “Restore a backup”");
});

test("an excerpt holds only the kinds and the mode that were asked for", () => {
  const kindsIn = (excerpt) => parseExcerpt(lines, excerpt).entries.map((e) => e.mode ?? e.kind);
  expect(kindsIn(MODES_BY_NAME.daily.reads)).toEqual(["daily"]);
  expect(new Set(kindsIn(MODES_BY_NAME.twenty.reads))).toEqual(
    new Set(["smart", "lesson", "forget"]),
  );
});

test.each(["hangman", "twenty"])("only the first round of one %s challenge counts", (kind) => {
  const mode = kind === "hangman" ? "challenge" : "ask";
  const first = { ...log.entries.find((entry) => entry.kind === kind), mode, practice: false };
  const rounds = [
    { ...first, id: "a", link: "x", won: false },
    { ...first, id: "b", link: "x", won: true },
    { ...first, id: "c", link: "y", won: false },
  ];
  expect(stats(rounds)).toMatchObject([{ rounds: 2, wins: 0 }]);
});
