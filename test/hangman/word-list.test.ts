import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, parseWordList } from "../../src/app/library/hangman.ts";
import { isWord, lettersOf, normalise, spell } from "../../src/core/text/letters.ts";
import { isCommon, loadWords } from "../../src/hangman/node/words.ts";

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
  ["quoted entries", Buffer.from('"café","œuvre",""')],
  ["a JSON array", Buffer.from('[\n"café", "œuvre"\n]')],
  ["single and curly quotes", Buffer.from("'café' “œuvre”")],
  ["a soft hyphen and zero-width spaces", Buffer.from("ca\xadfé\n\u200b\nœu\u200bvre")],
  ["Windows-1252", Buffer.from("caf\xe9\n\x9cuvre", "latin1")],
])("a file with %s gives the clean file's words", (_name, bytes) => {
  const list = parseWordList(bytes);
  expect([all(list), list.skipped]).toEqual([["café", "œuvre"], 0]);
});

test.each([
  ["", "w.txt: the list is empty"],
  ["1 2", "w.txt: the list has no words: skipped 2 entries"],
  ["\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "w.txt: this is a binary file"],
  ["c\0a\0t\0", "UTF-16 without a byte order mark"],
  ["{\\rtf1\\ansi cat dog}", "Save it as plain text"],
  ["PK\x03\x04word/document.xml", "Save it as plain text"],
  ["\xd0\xcf\x11\xe0", "Save it as plain text"],
])("%j is refused", (content, message) => {
  expect(() => parseWordList(Buffer.from(content, "latin1"), "w.txt")).toThrow(message);
});

test.each([
  ["cat\ndog, emu \n", []],
  ["cat dog emu\n", []],
  [
    "cat\nice cream\n",
    ['w: lines such as "ice cream" have several words. Each word was read alone.'],
  ],
  ["otter\tswims well", [expect.stringContaining('"otter swims well"')]],
  ["cat\nyo-yo\n'tis", [expect.stringMatching(/skipped 2 entries.*: "yo-yo" and "'tis"\.$/)]],
  ["1\n2\ncat\n3\n4", [expect.stringMatching(/skipped 4 entries.*such as "1", "2" and "3"\.$/)]],
  ["caf\xe9", [expect.stringContaining("read as Windows-1252")]],
])("%j has the right notices", (content, notices) => {
  expect(parseWordList(Buffer.from(content, "latin1"), "w").notices).toEqual(notices);
});

test("a phrase gives its words alone", () => {
  const list = parseWordList('"ice cream"\notter\tswims well');
  expect([all(list), list.hasPhrases]).toEqual([["ice", "well", "cream", "otter", "swims"], true]);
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
