import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, parseWordList } from "../../src/engine/hangman/index.ts";
import { isWord, lettersOf, normalise, spell } from "../../src/engine/hangman/letters.ts";
import { isCommon, loadWords } from "../../src/node/words.ts";

const all = (list) => list.lengths.flatMap((length) => list.words(length));
const utf16 = (text) => Buffer.from(text, "utf16le");

test("entries that are not words are skipped and counted", () => {
  const list = parseWordList(`yo-yo it's 3rd cat <b> \x1b[31mred ${"a".repeat(65)} 猫🐈`);
  expect([all(list), list.skipped]).toEqual([["cat"], 7]);
});

test("duplicates are dropped, whatever their case or composition", () => {
  expect(all(parseWordList("cat CAT;Cat,café\u00a0CAFE\u0301"))).toEqual(["cat", "café"]);
});

test.each([
  ["a BOM and CRLF", Buffer.from("\ufeffcafé\r\nœuvre\r\n")],
  ["lone CRs and blank lines", Buffer.from("\rcafé\r\rœuvre")],
  ["a closing Ctrl-Z", Buffer.from("café\nœuvre\x1a")],
  ["UTF-16", utf16("\ufeffcafé\nœuvre")],
  ["big-endian UTF-16", utf16("\ufeffcafé\nœuvre").swap16()],
  ["UTF-16 without a BOM", utf16("café\nœuvre\nœuvre\ncafé\ncafé\ncafé\ncafé\ncafé")],
  ["Windows-1252", Buffer.from("caf\xe9\n\x9cuvre", "latin1")],
])("a file with %s gives the clean file's words", (_name, bytes) => {
  const list = parseWordList(bytes);
  expect([all(list), list.skipped]).toEqual([["café", "œuvre"], 0]);
});

test.each([
  ["", "w.txt: the list is empty"],
  ["1 2", "w.txt: the list has no words: skipped 2 entries"],
  ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "w.txt: this is a binary file"],
  ["cat\rcaf\x8e", "w.txt, line 2: the encoding is unknown"],
  ["\xea\xee\xf8\xea\xe0", "w.txt, line 1: the encoding is unknown"],
  ["caf\xe9\ncaf\xc3\xa9", "w.txt, line 2: UTF-8 is mixed"],
  ["\xff\xfec\0a", "w.txt: this UTF-16 text is damaged"],
])("%j is refused", (content, message) => {
  expect(() => parseWordList(Buffer.from(content, "latin1"), "w.txt")).toThrow(message);
});

test("the scan agrees with the obvious split", () => {
  const texts = fc.string({ unit: fc.constantFrom(..."aBéΣς\u0301İ-1 ,;\n\r\u3000कि") });
  const law = fc.property(texts, (text) => {
    const entries = `a ${text}`
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(normalise);
    const words = entries.filter(isWord).map((word) => spell(lettersOf(word)));
    const list = parseWordList(`a ${text}`);
    expect([all(list).sort(), list.skipped]).toEqual([
      [...new Set(words)].sort(),
      entries.length - words.length,
    ]);
  });
  fc.assert(law, { numRuns: 500 });
});

test("any bytes give a list or a clear error", () => {
  const law = fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
    let outcome: unknown;
    try {
      outcome = all(parseWordList(bytes)).every(isWord);
    } catch (error) {
      outcome = error instanceof InputError;
    }
    expect(outcome).toBe(true);
  });
  fc.assert(law, { numRuns: 1000 });
});

test("the built-in list lacks slurs with their inflections, and keeps the innocent", () => {
  const words = new Set(all(loadWords()));
  expect(words.size).toBeGreaterThan(38_000);
  expect(["bitches", "whores", "retarded", "faggot"].filter((word) => words.has(word))).toEqual([]);
  expect(
    ["assess", "cocktail", "grapes", "title", "spices"].filter((word) => !words.has(word)),
  ).toEqual([]);
  expect([isCommon("house"), isCommon("titter")]).toEqual([true, false]);
});
