import fc from "fast-check";
import { expect, test } from "vitest";
import { shownClue } from "../../src/sets/rules/clue.ts";
import { SEPARATOR_NAMES } from "../../src/sets/rules/grid.ts";
import { readList } from "../../src/sets/rules/read.ts";
import { sourceOfText } from "../../src/sets/rules/source.ts";

const SEPARATORS = ["\t", " - ", " = ", " -> ", " | ", ";", ": ", ",", ", ", "   "];
/** Each `@` becomes a word that is found nowhere else in the list. */
const cell = fc.constantFrom(
  "@",
  "@",
  "@",
  "X@",
  "@ @",
  "@ (@)",
  "@.",
  "@:",
  "word",
  "clue",
  "7",
  "",
);
const line = fc.record({
  start: fc.constantFrom("", "", "", "", "1. ", "- ", "# ", "\n"),
  cells: fc.array(cell, { minLength: 1, maxLength: 4 }),
  stray: fc.option(fc.constantFrom(...SEPARATORS), { freq: 2, nil: undefined }),
});
const column = fc.integer({ min: 0, max: 3 });
const choices = fc.record(
  {
    separator: fc.constantFrom(...SEPARATOR_NAMES),
    headings: fc.boolean(),
    entry: fc.oneof(column, fc.constant("all")),
    clue: fc.oneof(column, fc.constant("none")),
    toggled: fc.array(column),
  },
  { requiredKeys: [] },
);

test("nothing vanishes: every word is played, or its row or its column is named", () => {
  const lines = fc.array(line, { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(lines, fc.constantFrom(...SEPARATORS), choices, (lines, separator, chosen) => {
      const words = [];
      const fresh = () => words[words.push(`q${String.fromCodePoint(0x4e00 + words.length)}`) - 1];
      const text = lines
        .map(
          ({ start, cells, stray }, i) => start + cells.join((i % 3 === 2 && stray) || separator),
        )
        .join("\n")
        .replaceAll("@", fresh);
      const { entries, remarks, rows } = readList(sourceOfText(text, "a.txt"), chosen);
      const remarked = remarks.flatMap(({ row }) => row ?? []);
      expect(remarked).toEqual([...new Set(remarked)]);
      const shown = JSON.stringify([entries, remarks]);
      for (const word of words.filter((word) => !shown.includes(word))) {
        const row = rows.find(({ cells }) => cells.join().includes(word));
        const place = row.cells.findIndex((cell) => cell.includes(word));
        const isNamed = remarks.some(({ row: number, text }) =>
          number
            ? number === row.number && /(^|; )(left out|took)/.test(text)
            : text.startsWith(`Left out column ${place + 1},`),
        );
        expect(isNamed, `${word} of ${JSON.stringify(text)}`).toBe(true);
      }
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ["volcano", "A Volcano erupts", "A … erupts"],
  ["bake", "what bakers do", "what …rs do"],
  ["cat", "Cats catch mice", "…s catch mice"],
  ["ant", "an elephant fears it", "an elephant fears it"],
  ["C++", "C++ is fast", "… is fast"],
  ["山", "高い山です", "高い…です"],
  ["hotel", "hotel", undefined],
])("the clue of %s, %j, is shown as %j", (text, clue, shown) => {
  expect(shownClue({ text, clue })).toBe(shown);
});

test("a clue never holds its own answer", () => {
  const words = fc.stringMatching(/^[abAB.(]{1,5}( [ab]{1,3})?$/).filter((text) => /\w/.test(text));
  fc.assert(
    fc.property(words, words, (text, other) => {
      const shown = shownClue({ text, clue: `${other} ${text.toUpperCase()} ${text}` }) ?? "";
      expect(` ${shown.toLowerCase()} `).not.toContain(` ${text.toLowerCase()} `);
    }),
  );
});
