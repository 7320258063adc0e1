import fc from "fast-check";
import { expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { readPhrase } from "../../src/hangman/rules/phrase.ts";
import { suggestKind } from "../../src/sets/modes/reading.ts";
import { readSet, sourceOfFile, sourceOfText } from "../../src/sets/rules/read.ts";
import { entriesToText, setToCsv } from "../../src/sets/rules/write.ts";

const read = (text, name = "list.txt", swap = false) => readSet(sourceOfText(text, name), swap);
const brief = ({ entries }) => entries.map(({ text, clue }) => (clue ? `${text}=${clue}` : text));
const PETS = ["otter=swims well", "cat=purrs"];

test.each([
  ["ice cream\nyo-yo\ndon't\niPhone 15", ["ice cream", "yo-yo", "don't", "iPhone 15"]],
  ["otter - swims well\ncat – purrs", PETS],
  ["otter\tswims well\r\ncat\tpurrs\r\n", PETS],
  ["otter | swims well\ncat|purrs", PETS],
  ["otter: swims well\ncat: purrs", PETS],
  ["otter = swims well\ncat—purrs", PETS],
  ["otter,swims well\ncat,purrs", PETS],
  ['"otter";"swims well"\n"cat";"purrs"', PETS],
  ["word,hint\notter,swims well\ncat,purrs", PETS],
  ["Clue;Answer\nswims well;otter\npurrs;cat", PETS],
  ["no.,Word,Definition\n1,otter,swims well\n2,cat,purrs", PETS],
  [",word,hint\n0,otter,swims well\n1,cat,purrs", PETS],
  ["Animal\tClue\notter\tswims well\ncat\tpurrs", PETS],
  ["word - clue\notter - swims well\ncat - purrs", PETS],
  ["| word | clue |\n|---|---|\n| otter | swims well |\n| cat | purrs |", PETS],
  ["1.\totter - swims well\n2.\tcat - purrs", PETS],
  ["- otter - swims well\n- cat - purrs", PETS],
  ["1\totter\tswims well\n2\tcat\tpurrs", PETS],
  ["yo-yo\notter - swims well\ncat\tpurrs\nPeru | Lima", ["yo-yo", ...PETS, "Peru=Lima"]],
  ["otter - swims, dives\ncat - purrs, naps", ["otter=swims, dives", "cat=purrs, naps"]],
  ["otter\tswims, dives\ncat\tpurrs; naps", ["otter=swims, dives", "cat=purrs; naps"]],
  [
    "Hello, world\ta greeting\nWell, well\tsurprise",
    ["Hello, world=a greeting", "Well, well=surprise"],
  ],
  ["word,hint\notter,swims, dives\ncat,purrs", ["otter=swims, dives", "cat=purrs"]],
  ["cat,purrs\notter,swims, dives", ["cat=purrs", "otter=swims, dives"]],
  [
    "otter,swims, dives and eats a lot\ncat,purrs",
    ["otter=swims, dives and eats a lot", "cat=purrs"],
  ],
  ["Easy come, easy go\nNo way\nSo be it", ["Easy come, easy go", "No way", "So be it"]],
  [
    "Easy come, easy go\nNo pain, no gain\nSo be it",
    ["Easy come, easy go", "No pain, no gain", "So be it"],
  ],
  ["Star Wars: A New Hope\nJaws\nUp", ["Star Wars: A New Hope", "Jaws", "Up"]],
  ["cat, ice cream, dog", ["cat", "ice cream", "dog"]],
  ["cat, dog, hen,\nfox, owl, bee,\nant", ["cat", "dog", "hen", "fox", "owl", "bee", "ant"]],
  ["E=mc² - a law\n=sum - adds", ["E=mc²=a law", "=sum=adds"]],
  ["otter -swims well\ncat- purrs", PETS],
  ["```text\n1. **otter**: swims well\n2. **cat**: purrs\n```", PETS],
  ["word,hint\notter,swims\twell\ncat,purrs", PETS],
  ["1 cat\n2 dog", ["cat", "dog"]],
  ["101 Dalmatians\n7 Up\n3.5 stars", ["101 Dalmatians", "7 Up", "3.5 stars"]],
  ["20 - veinte\n30 - treinta", ["veinte=20", "treinta=30"]],
  ["word\ncat\ndog", ["cat", "dog"]],
  ["ice cream\n\ncat\ndog", ["ice cream", "cat", "dog"]],
  ["Pets:\ncat\nWild:\nfox", ["cat", "fox"]],
  ["cafe\u0301\nco\u00adop\nﬁsh\n\u202eevil\x1b[31m", ["café", "coop", "fish", "evil"]],
  [
    "Animals,Fruits,Colours\ncat,fig,red\ndog,,blue",
    ["cat=Animals", "fig=Fruits", "red=Colours", "dog=Animals", "blue=Colours"],
  ],
  ["Spanish,español\nFrench,français", ["Spanish=español", "French=français"]],
  ["<b>bold</b> - <img src=x>\n__proto__", ["<b>bold</b>=<img src=x>", "__proto__"]],
])("%j", (text, entries) => {
  expect(brief(read(text))).toEqual(entries);
});

test.each([
  ["Week 3 Spelling List\n1. because\n2) friend\n3.school\n• their", "Week 3 Spelling List", 4],
  ["Our pets\n1. cat\n2. dog", "Our pets", 2],
  ["Unit 4\ncat\ndog", "Unit 4", 2],
  ["# Pets\ncat\ndog", "Pets", 2],
  ["Pets\n\notter - swims\ncat - purrs", "Pets", 2],
  ["Pets,\nby Sam,\n,\nword,hint\ncat,purrs", "Pets", 1],
  ["Pets\nAnimals,Fruits,Colours\ncat,fig,red", "Pets", 3],
])("the title of %j", (text, title, entries) => {
  expect([read(text).title, read(text).entries.length]).toEqual([title, entries]);
});

test("what is left out or in doubt is named", () => {
  expect(
    read(`cat\n1984\nCat\n${"a".repeat(201)}`).skipped.map(({ row, reason }) => [row, reason]),
  ).toEqual([
    [2, "it has no letters"],
    [3, "it repeats row 1"],
    [4, "it has over 200 characters"],
  ]);
  expect(read("Pets\n\ncat\ndog").notices[0]).toMatch(/"Pets" as an entry/);
  expect(read("word,hint,level\ncat,purrs,easy").notices[0]).toMatch(/Left out "level"/);
});

test("two columns without headings are ambiguous, and can be swapped", () => {
  const text = "Proverb;A stitch in time saves nine\nProverb;Easy come, easy go";
  expect(read(text)).toMatchObject({ isAmbiguous: true, skipped: [{ row: 2 }] });
  expect(brief(read(text, "p.txt", true))).toEqual([
    "A stitch in time saves nine=Proverb",
    "Easy come, easy go=Proverb",
  ]);
  expect(read("word,hint\ncat,purrs").isAmbiguous).toBe(false);
});

test("headings that name languages give the set its language", () => {
  const text = "Spanish,English\nniño,boy";
  expect([read(text).language, read(text, "a.txt", true).language]).toEqual(["es", "en"]);
});

test("a workbook and a UTF-16 file read as the text does", async () => {
  const rows = [
    ["word", "hint"],
    ["otter", "swims well"],
    ["cat", "purrs"],
  ];
  const workbook = await writeXlsx(rows.map((row) => row.map((value) => ({ value })))).toBuffer();
  const wide = Buffer.from(`\ufeff${rows.map((row) => row.join("\t")).join("\r\n")}`, "utf16le");
  for (const bytes of [workbook, wide])
    expect(brief(readSet(await sourceOfFile(bytes, "pets")))).toEqual(PETS);
});

test("the limit is 10,000 entries", () => {
  const lines = (count) => Array.from({ length: count }, (_, i) => `word ${i}`).join("\n");
  expect(read(lines(10_000)).entries).toHaveLength(10_000);
  for (const count of [10_001, 30_000]) expect(() => read(lines(count))).toThrow(/10,000 entries/);
});

test("an exported set, and one written out to edit, read back the same", () => {
  const pieces = [
    "a",
    "B",
    "ñ",
    " ",
    " - ",
    ",",
    ";",
    "|",
    '"',
    "'",
    "=",
    "1. ",
    ": ",
    "# ",
    "word",
    "clue",
    "@",
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 5 })
    .map((parts) => readPhrase(parts.join("")).value)
    .filter(Boolean);
  const entry = fc.record({ text, clue: text }, { requiredKeys: ["text"], noNullPrototype: true });
  const entries = fc.uniqueArray(entry, {
    minLength: 1,
    maxLength: 5,
    selector: ({ text }) => text.toLowerCase(),
  });
  fc.assert(
    fc.property(entries, (entries) => {
      const csv = setToCsv({ title: "t", language: "es", entries }).slice(1);
      expect(read(csv, "t.csv")).toMatchObject({ entries, language: "es" });
      expect(read(entriesToText(entries), "").entries).toEqual(entries);
    }),
    { numRuns: 500 },
  );
});

test.each([
  ["ice cream\ncat", "set"],
  ["word,hint\ncat,no\ndog,yes", "set"],
  ["Animals,Fruits,Colours\ncat,fig,red", "set"],
  ["name,Does it fly?,Has it fur?\nbat,y,y\ncrow,y,n", "deck"],
  ["2\n1\nDoes it fly?\nbat y\ncat n", "deck"],
  ["cat\n".repeat(400), "list"],
  ["cat ".repeat(400), "list"],
  ["cat - purrs\n".repeat(400), "set"],
])("the kind that fits, case %#", (text, kind) => {
  expect(suggestKind(sourceOfText(text, "a.txt"))).toBe(kind);
});
