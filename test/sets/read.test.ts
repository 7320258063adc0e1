import fc from "fast-check";
import { expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { readPhrase } from "../../src/hangman/rules/phrase.ts";
import { rowsAfterEdit, suggestKind } from "../../src/sets/modes/intake.ts";
import { readList } from "../../src/sets/rules/read.ts";
import { sourceOfFile, sourceOfText } from "../../src/sets/rules/source.ts";
import { setToCsv } from "../../src/sets/rules/write.ts";

const read = (text, name = "list.txt", chosen = {}) => readList(sourceOfText(text, name), chosen);
const said = ({ remarks }) => remarks.map(({ text }) => text).join("\n");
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
  ["Star Wars: A New Hope\nJaws\nUp", ["Star Wars: A New Hope", "Jaws", "Up"]],
  ["cat, ice cream, dog", ["cat", "ice cream", "dog"]],
  ["cat, dog, hen,\nfox, owl, bee,\nant", ["cat", "dog", "hen", "fox", "owl", "bee", "ant"]],
  ["E=mc² - a law\n=sum - adds", ["E=mc²=a law", "=sum=adds"]],
  ["otter -swims well\ncat- purrs", PETS],
  ["```text\n1. **otter**: swims well\n2. **cat**: purrs\n```", PETS],
  ["word,hint\notter,swims\twell\ncat,purrs", PETS],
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
  // Prose, section headings and footers around a list.
  [
    "# Pets\n\n| English | Habit |\n|:--|---|\n| otter | swims well |\n| cat | purrs |\n\nLearn these.",
    PETS,
  ],
  [
    "Dear all,\n\nHere are the words:\n\ncat, dog, hen, fox, owl\n\nSee you soon.",
    ["cat", "dog", "hen", "fox", "owl"],
  ],
  // Anki's own lines.
  [
    "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx7+b\totter\t<b>swims</b>&nbsp;well\twild\nk!9\tcat\tpurrs[sound:a.mp3]\ttame",
    PETS,
  ],
  ["#separator:Pipe\n#columns:Back|Front\nswims well|otter\npurrs|cat", PETS],
  ["#separator:tab\n#html:false\notter,swims well\ncat,purrs", PETS],
  ["Hi all, \n \ncat, dog, hen \n \nBye now, ", ["cat", "dog", "hen"]],
  // Further columns.
  ["Animals,Names,Places\ncat,Sam,Peru", ["cat=Animals", "Sam=Names", "Peru=Places"]],
  ["cat; dog; hen", ["cat", "dog", "hen"]],
  ["word,hint\notter,swims well\nword,hint\ncat,purrs", PETS],
  ["cat\nword - a unit\nhen", ["cat", "word=a unit", "hen"]],
  ['"say ""hi"" - greet, wave"\ncat - purrs', ['say "hi"=greet, wave', "cat=purrs"]],
  ["expression,reading,meaning,tags\n海,うみ,sea,N5\n雨,あめ,rain,N5", ["海=sea", "雨=rain"]],
  ["French,English,Example\nle chat,the cat,Le chat dort.", ["le chat=the cat"]],
  ["Français,Anglais\nchat,cat\nchien,dog", ["chat=cat", "chien=dog"]],
  ["Category,Description\notter,swims well\ncat,purrs", PETS],
  ["der Hund;dog;die Hunde\ndie Kuh;cow;die Kühe", ["der Hund=dog", "die Kuh=cow"]],
  [`otter\tswims well\t${"A long note. ".repeat(50)}\ncat\tpurrs\tShort.`, PETS],
  ["otter (n) - swims well\ncat [kæt] - purrs", PETS],
  // The surest separator wins.
  [
    "Sí, claro - Yes, of course\nNo, nunca - No, never",
    ["Sí, claro=Yes, of course", "No, nunca=No, never"],
  ],
  [
    "Ben-Hur - a film\nAlien: Earth - a series\nTron: Legacy - a film",
    ["Ben-Hur=a film", "Alien: Earth=a series", "Tron: Legacy=a film"],
  ],
  ["otter -> swims well\ncat → purrs", PETS],
  ["otter\tswims well\ncat\t\tpurrs", PETS],
  ['otter,"swims; dives"\ncat,"purrs; naps"', ["otter=swims; dives", "cat=purrs; naps"]],
  ["> otter ...... swims well\n> cat ........ purrs", PETS],
  ["号\t字\t意\n1\t山\thill\n2\t海\tsea\n3\t雨\train", ["山=hill", "海=sea", "雨=rain"]],
  // Entries that look like numbers, titles or headings.
  ["1 - un\n2 - deux", ["un=1", "deux=2"]],
  ["2 fast\n3 blind mice\n4 seasons", ["2 fast", "3 blind mice", "4 seasons"]],
  [
    "Tengo un libro - I am in year 7\nel sol - sun\nel mar - sea",
    ["Tengo un libro=I am in year 7", "el sol=sun", "el mar=sea"],
  ],
  ["hot\tcold\nfront\tback\nbig\tsmall", ["hot=cold", "front=back", "big=small"]],
  ["big,large\nquestion,answer\nmot,word", ["big=large", "question=answer", "mot=word"]],
  ["<b>bold</b> - <img src=x>\n__proto__", ["<b>bold</b>=<img src=x>", "__proto__"]],
])("%j", (text, entries) => {
  expect(brief(read(text))).toEqual(entries);
});

test.each([
  [
    "Easy come, easy go\nNo pain, no gain\nSo be it",
    { separator: "none" },
    ["Easy come, easy go", "No pain, no gain", "So be it"],
  ],
  ["1 cat\n2 dog", { separator: "number" }, ["cat=1", "dog=2"]],
  [
    "Pets\nTerm one\n\notter: swims well\n\nAt home\ncat: purrs\nhen: clucks\nfox: barks\nPage one\nowl: hoots",
    { toggled: [10] },
    [...PETS, "hen=clucks", "fox=barks", "owl=hoots"],
  ],
  [
    "Name: ____\n1. cat     3. hen\n2. dog     4. fox\n3. ant     6. owl\nSigned",
    { separator: "spaces" },
    ["cat", "hen", "dog", "fox", "ant", "owl"],
  ],
  ["otter\t- swims well\n- eats fish\n\ncat\t- purrs", { toggled: [2] }, PETS],
  ["otter: swims well\ndives\ncat: purrs", { toggled: [2] }, PETS],
  ["Beast,Habit\notter,swims well\ncat,purrs", { toggled: [1] }, PETS],
  ["otter\tnoun\tswims well\ncat\tnoun\tpurrs", { entry: 0, clue: 2 }, PETS],
  ["word,hint,page\notter,swims well,1\ncat,purrs,2\nTotal,,3", { toggled: [4] }, PETS],
  ["otter (swims well)\ncat (purrs)", { separator: "brackets" }, PETS],
  ["otter    swims well\ncat      purrs", { separator: "spaces" }, PETS],
  ["otter-swims well\ncat-purrs", { separator: "hyphen" }, PETS],
  [
    "otter\nswims in cold rivers\ncat\npurrs on your lap\nhen\nlays an egg daily",
    { separator: "line" },
    ["otter=swims in cold rivers", "cat=purrs on your lap", "hen=lays an egg daily"],
  ],
  ["otter,swims well;cat,purrs;hen,clucks", { separator: "cards" }, [...PETS, "hen=clucks"]],
  [
    "Pets\n\nHen\nIt lays an egg.\n\nCat\nIt likes to purr.\n\nDog\nIt likes to bark.\n\nThe end",
    { separator: "line" },
    ["Hen=It lays an egg.", "Cat=It likes to purr.", "Dog=It likes to bark."],
  ],
  ["Spanish,español\nFrench,français", { headings: false }, ["Spanish=español", "French=français"]],
  [
    "otter; swims well, dives\ncat; purrs, naps",
    { separator: "comma" },
    ["otter; swims well=dives", "cat; purrs=naps"],
  ],
])("%j is in doubt, and a remark offers the change %j", (text, change, entries) => {
  expect(read(text).remarks.map((remark) => remark.change)).toContainEqual(change);
  expect(brief(read(text, "list.txt", change))).toEqual(entries);
});

test("the first column that can be played is the entry, and a row has one remark", () => {
  const list = read("la niña - a girl\n1984");
  expect(brief(list)).toEqual(["la niña=a girl"]);
  expect(list.remarks.filter(({ row }) => row)).toEqual([
    { row: 2, text: 'left out "1984", as it has no letters.' },
  ]);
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
  expect(read(`cat\n1984\ncat\n${"a".repeat(201)}`).remarks).toEqual([
    { row: 2, text: 'left out "1984", as it has no letters.' },
    { row: 3, text: 'left out "cat", as it is a repeat.' },
    { row: 4, text: expect.stringContaining("it has over 200 characters") },
  ]);
  expect(said(read("Pets\ncat\ndog"))).toBe('played "Pets", though it may be a title or headings.');
  expect(said(read("word,hint,level\ncat,purrs,easy"))).toBe(
    'took "word, hint, level" as the headings.\nLeft out column 3, which starts "level".',
  );
  expect(said(read("cat - purrs\ndog - barks"))).toBe("");
});

test.each([
  [
    "Proverb;Time flies\nProverb;Easy come, easy go",
    { entry: 1 },
    ["Time flies=Proverb", "Easy come, easy go=Proverb"],
  ],
  ["Hello, world\nWell, well", { separator: "none" }, ["Hello, world", "Well, well"]],
  ["otter/swims well\ncat/purrs", { separator: "/" }, PETS],
  ["Pets\notter\nswims well\ncat\npurrs", { separator: "line" }, PETS],
  ["beast,habit\notter,swims well\ncat,purrs", { headings: true }, PETS],
  ["front - back\nup - down", { headings: false }, ["front=back", "up=down"]],
  ["cat\tdog\nhen\tfox", { entry: "all" }, ["cat", "dog", "hen", "fox"]],
  [
    "Pets: cat, dog\nWild: fox, owl",
    { separator: "comma", entry: "all" },
    ["cat=Pets", "dog=Pets", "fox=Wild", "owl=Wild"],
  ],
  ["cat,noun,purrs\ndog,pet,barks", { clue: 2 }, ["cat=purrs", "dog=barks"]],
  ["Unit 4\ncat\ndog", { toggled: [1, 3] }, ["Unit 4", "cat"]],
])("%j with the choice %j", (text, chosen, entries) => {
  expect(brief(read(text, "list.txt", chosen))).toEqual(entries);
});

test("the list is found behind a cover sheet, and another sheet can be chosen", async () => {
  const sheet = (sheet, rows) => ({
    sheet,
    data: rows.map((row) => row.map((value) => ({ value }))),
  });
  const bytes = await writeXlsx([
    sheet("Cover", [["Class 4"], ["Spring"]]),
    sheet("Pets", [
      ["word", "hint"],
      ["otter", "swims well"],
      ["cat", "purrs"],
    ]),
    sheet("More", [["hen - clucks"], ["fox - barks"]]),
  ]).toBuffer();
  const source = await sourceOfFile(bytes, "a.xlsx");
  expect(brief(readList(source))).toEqual(PETS);
  expect(said(readList(source))).toContain(
    'Left out the sheet "Cover".\nLeft out the sheet "More".',
  );
  expect(brief(readList(source, { sheet: 2 }))).toEqual(["hen=clucks", "fox=barks"]);
});

test("JSON is refused by name", () => {
  for (const text of ['[\n{"word": "cat"}\n]', '{"word": "cat"}\n{"word": "dog"}'])
    expect(() => read(text)).toThrow("this is JSON");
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
    expect(brief(readList(await sourceOfFile(bytes, "pets")))).toEqual(PETS);
});

test("the limit is 10,000 entries", () => {
  const lines = (count) => Array.from({ length: count }, (_, i) => `word ${i}`).join("\n");
  expect(read(lines(10_000)).entries).toHaveLength(10_000);
  for (const count of [10_001, 30_000]) expect(() => read(lines(count))).toThrow(/10,000 entries/);
});

test("an exported set reads back the same", () => {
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
    " (v)",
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
      expect(read(csv, "t.csv")).toMatchObject({ entries, names: ["Spanish", "clue"] });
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
  expect(suggestKind(read(text))).toBe(kind);
});

test("headings over columns that pupils fill in are no clues", () => {
  const list = read("Word\tLook\tCover\tWrite\nbecause\t\t\t\nfriend\t\t\t\npeople\t\t\t");
  expect(brief(list)).toEqual(["because", "friend", "people"]);
  expect(said(list)).not.toContain("played");
});

test.each([
  ["a line is added below", "a\nb\nc\nd", [2]],
  ["a line is added above", "top\na\nb\nc", [3]],
  ["the row is retyped", "a\nbee\nc", [2]],
  ["the row is removed", "a\nc", []],
])("a ticked row keeps its tick when %s", (_, after, rows) => {
  expect(rowsAfterEdit([2], "a\nb\nc", after)).toEqual(rows);
});
