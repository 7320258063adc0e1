import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { unwrapLink, wrapLink } from "../../src/core/links/envelope.ts";
import { parseLink } from "../../src/friends/rules/library.ts";
import { formatSharedLink, parseSharedLink } from "../../src/sets/rules/shared.ts";
import PINNED from "../released/link-v1.json" with { type: "json" };

const BASE = "https://example.org/";
const SET = {
  title: "Pin",
  language: "es",
  misses: 6,
  entries: [{ text: "niño", clue: "boy" }, { text: "ice cream" }],
};
const packed = (kind, value) =>
  wrapLink(kind, deflateRawSync(typeof value === "string" ? value : JSON.stringify(value)), BASE);
const noisy = (count) => ({
  kind: "set",
  set: {
    ...SET,
    entries: Array.from({ length: count }, (_, i) => ({
      text: `a${createHash("md5").update(`${i}`).digest("hex")}`,
    })),
  },
});

test("links of version 1 open", () => {
  expect(parseSharedLink(PINNED.set)).toEqual({ kind: "set", set: SET });
  const { deck, ...settings } = parseSharedLink(PINNED.deck);
  expect(settings).toEqual({ kind: "deck", title: "Pets", mode: "smart" });
  expect(deck.questions).toEqual(["Does it fly?", "Has it fur?"]);
  expect(deck.items.map(({ name, answers }) => [name, ...answers])).toEqual([
    ["bat", 1, 1],
    ["crow", 1, 0],
    ["cat", 0, expect.closeTo(0.9)],
  ]);
});

test("a link's body is JSON under raw deflate, as zlib reads it", () => {
  const { kind, body } = unwrapLink(formatSharedLink({ kind: "set", set: SET }, BASE).value);
  expect([kind, inflateRawSync(body).toString()]).toEqual([
    4,
    '{"title":"Pin","language":"es","misses":6,"entries":[["niño","boy"],["ice cream"]]}',
  ]);
});

test("a link that is changed or cut anywhere is refused", () => {
  for (let i = BASE.length + 1; i < PINNED.set.length; i++) {
    const changed =
      PINNED.set.slice(0, i) + (PINNED.set[i] === "A" ? "Q" : "A") + PINNED.set.slice(i + 1);
    for (const link of [changed, PINNED.set.slice(0, i)])
      expect(() => parseSharedLink(link)).toThrow(/damaged/);
  }
});

test("a set's link may pass 8 KiB, up to 64", () => {
  const link = formatSharedLink(noisy(1500), BASE).value;
  expect(link.length).toBeGreaterThan(40_000);
  expect(parseSharedLink(link)).toEqual(noisy(1500));
  expect(() => parseSharedLink(link.slice(0, 20_000))).toThrow(/cut off/);
  expect(formatSharedLink(noisy(3000), BASE).message).toMatch(/64 KiB packed.*file/);
  expect(() => parseSharedLink(link.padEnd(70_000, "A"))).toThrow(/64 KiB/);
});

test("a link that unpacks past 1 MiB is refused, and never made", () => {
  expect(() => parseSharedLink(packed(4, " ".repeat(30 * 2 ** 20)))).toThrow(/1 MiB/);
  const entries = Array(3000).fill({ text: "a", clue: "b".repeat(400) });
  expect(formatSharedLink({ kind: "set", set: { ...SET, entries } }, BASE).ok).toBe(false);
});

test.each([
  [4, "not JSON"],
  [4, { ...SET, entries: [] }],
  [4, { ...SET, entries: [["123"]] }],
  [4, { ...SET, entries: [["cat"]], misses: 0 }],
  [4, { ...SET, entries: [["cat"]], language: "es-" }],
  [5, { title: "t", mode: "smart", rows: [["name", "a?", "b?"], ["x"]] }],
])("a sound link of kind %i with an unplayable body is damaged: %j", (kind, body) => {
  expect(() => parseSharedLink(packed(kind, body))).toThrow(/damaged/);
});

test("a link's text loses its control codes", () => {
  const { set } = parseSharedLink(
    packed(4, { title: "a\x1bb", language: "en", entries: [["c\u202ed", "e\nf"]] }),
  );
  expect(set).toMatchObject({ title: "a b", entries: [{ text: "cd", clue: "e f" }] });
});

test("parseLink keeps to its three kinds, and says what the others are", () => {
  expect(() => parseLink(PINNED.set)).toThrow(/word set or a deck/);
});
