/** Tables as players lay them out. */
import { expect, test } from "vitest";
import { csvRows } from "../../src/tables/csv.ts";
import { partsOf, read, sheetOf, zipOf } from "./formats-samples.ts";

const CLEAN = [
  ["name", "flies", "swims"],
  ["bat", "y", "n"],
  ["duck", "y", "y"],
  ["cat", "n", "n"],
];
const saying = (text: string) => [expect.stringContaining(text)];
const ticked = (text: string) => [...saying(text), ...saying("row 4 (cat): with no ticks")];

test.each([
  ["an id column", "id,name,flies,swims\n1,bat,y,n\n2,duck,y,y\n3,cat,n,n", saying('"id"')],
  ["pandas' index", ",name,flies,swims\n0,bat,True,False\n1,duck,1,1\n2,cat,0,0", []],
  ["R's index", '"","name","flies","swims"\n"1","bat",1,0\n"2","duck",1,1\n"3","cat",0,0', []],
  [
    "an index that pandas saved twice",
    ",Unnamed: 0,name,flies,swims\n0,0,bat,y,n\n1,1,duck,y,y\n2,2,cat,n,n",
    saying("Unnamed: 0"),
  ],
  [
    "numbers before any heading",
    "#,pet,flies,swims\n1,bat,y,n\n2,duck,y,y\n3,cat,n,n",
    saying("#"),
  ],
  [
    "an id after the names",
    "name,ID,flies,swims\nbat,a7,y,n\nduck,b2,y,y\ncat,c1,n,n",
    saying("ID"),
  ],
  ["numbers with gaps", "No.,pet,flies,swims\n1,bat,y,n\n4,duck,y,y\n7,cat,n,n", saying("IDs")],
  ["totals", "name,flies,swims\nbat,1,0\nduck,1,1\ncat,0,0\nTotal,2,1", saying("row 5 (Total)")],
  ["subtotals", "name,flies,swims\nbat,y,n\nduck,y,y\nSum:,2,\ncat,n,n", saying("row 4 (Sum:)")],
  ["Y and blanks", "name,flies,swims\nbat,Y,\nduck,Y,Y\ncat,,", ticked("blanks were read as no")],
  ["x and short rows", "pet\tflies\tswims\nbat\tx\nduck\tX\tx\ncat", ticked("x as yes")],
  ["all kinds of tick", "name,flies,swims\nbat,✓,\nduck,x,Y\ncat,,", ticked("x as yes")],
])("reads a table with %s", async (_, text, warnings) => {
  expect(await read(text)).toEqual({ rows: CLEAN, warnings });
});

test.each([
  [",name,flies\n0,bat,y\n1,cat,n", ["name", "flies"], ["bat", "y"]],
  ["flies,name\n1,bat\n0,cat", ["name", "flies"], ["bat", "y"]],
  ["number,even\n2,y\n3,n", ["name", "even"], ["2", "y"]],
  [
    "Number,even,hue\n2,y,red\n3,n,tan",
    ["name", "even", "hue: red?", "hue: tan?"],
    ["2", "y", "y", "n"],
  ],
  ["Number,hue\n12,red\n7,tan", ["name", "hue: red?", "hue: tan?"], ["12", "y", "n"]],
  [
    ",even,hue\n12,y,red\n7,n,tan",
    ["name", "even", "hue: red?", "hue: tan?"],
    ["12", "y", "y", "n"],
  ],
  ["name,flies\ntotal,n\nbat,y", ["name", "flies"], ["total", "n"]],
  ["pet,name,id\nbat,y,1\ncat,n,0", ["name", "name", "id"], ["bat", "y", "y"]],
  ["name,A,B,C\nbat,y,?,", ["name", "A", "B", "C"], ["bat", "y", "", "n"]],
])("tells names, numbers and answers apart in %j", async (text, ...rows) => {
  expect((await read(text)).rows.slice(0, 2)).toEqual(rows);
});

test("words for how often are shares", async () => {
  const { rows } = await read("name,A,B,C\nbat,Sometimes,probably,probably not");
  expect(rows[1]).toEqual(["bat", "0.5", "0.75", "0.25"]);
});

test.each(["name", "person"])(
  "a column of values gives a question for each, under %s",
  async (corner) => {
    expect(await read(`${corner},hair,hat\nAl,red,y\nBo,black,n\nCy,Red,n\nDi,,y`)).toEqual({
      rows: [
        ["name", "hair: red?", "hair: black?", "hat"],
        ["Al", "y", "n", "y"],
        ["Bo", "n", "y", "n"],
        ["Cy", "y", "n", "n"],
        ["Di", "", "", "y"],
      ],
      warnings: saying('"hair" holds values'),
    });
  },
);

test.each(["", "question", "name"])(
  "questions down the side are turned round, under %j",
  async (corner) => {
    expect(await read(`${corner},bat,duck,cat\nFlies?,y,y,n\nSwims?,n,y,n`)).toEqual({
      rows: CLEAN.with(0, ["name", "Flies?", "Swims?"]),
      warnings: saying("down the side"),
    });
  },
);

test.each([
  ["name,A,B\nbat,✓,x\ncat,x,✓", 'row 2 (bat), "B": "x" could mean yes or no'],
  ["name,A,B\nbat,x,\ncat,n,y", '"x" could mean yes or no'],
  ["name,hair\nAl,red\nBo,black\nCy,no", 'row 2 (Al), "hair": "red" is not an answer'],
  ["name,Can it fly?\nbat,yep\ncat,nope", '"yep" is not an answer'],
  [`name,story\n${Array.from({ length: 101 }, (_, i) => `a${i},b${i}\n`).join("")}`, '"notes"'],
  [",bat,cat\nFlies?,y,n\nweight,1,0.5\nSwims?,n,n", "down the side"],
  ["Q:\nIs it an animal?\nA:\ndog\nA:\nrock", "a question tree"],
  ["Q:Does it fly?\r\nA:bat\r\nA:cat", "a question tree"],
])("refuses %j", async (text, message) => {
  await expect(read(text, "a.txt")).rejects.toThrow(message);
});

test("Windows-1252 is read, with a notice", async () => {
  const { rows, warnings } = await read(Buffer.from("name,Q\n\x9cuf,n", "latin1"));
  expect([rows[1], warnings]).toEqual([["œuf", "n"], saying("read as Windows-1252")]);
});

test.each([
  [",", 'word,hint\n\notter,"swims, well"\n'],
  ["\t", "word\thint\n\notter\tswims, well"],
])("a text split at %j gives plain rows", (separator, text) => {
  expect(csvRows(text, separator, "set")).toEqual([
    { number: 1, cells: ["word", "hint"] },
    { number: 3, cells: ["otter", "swims, well"] },
  ]);
});

const form = (headings, stamp) =>
  [`${headings},flies,swims`, ...CLEAN.slice(1).map((row, i) => `${stamp(i)},${row}`)].join("\n");

test.each([
  ["Timestamp,Name", (i) => `2026/01/05 9:0${i}:33 AM GMT+1`],
  ["Timestamp,Name", () => "1/5/2026 9:05"],
  ["Timestamp,Name", () => '"Jan 5, 2026"'],
  ["Zeitstempel,Dein Tier", (i) => `05.01.2026 09:0${i}:00`],
  ["Timestamp,Email Address,Your animal", (i) => `2026-01-05T09:0${i}:00Z,p${i}@school.example`],
  ["ID,Start time,Completion time,Name", (i) => `${i + 1},1/5/26 9:05:01,1/5/26 9:0${i + 6}:00`],
])("a form's export that starts %s is read without its time stamps", async (headings, stamp) => {
  const { rows, warnings } = await read(form(headings, stamp));
  expect([rows, warnings.join()]).toEqual([CLEAN, expect.stringContaining("holds time stamps")]);
});

test("a form's workbook is read without its time stamps, wherever they stand", async () => {
  const stamped = CLEAN.map((row, i) => [...row, i ? `<c s="1"><v>45661.${i}</v></c>` : "Sent"]);
  expect(await read(zipOf(partsOf({ Form: sheetOf(stamped) })))).toEqual({
    rows: CLEAN,
    warnings: saying('"Sent" holds time stamps'),
  });
});

test.each([
  ["whole numbers", "name,legs,flies\nbee,6,y\ncod,0,n\nhen,2,n\ncat,4,n\nelf,,n"],
  ["pandas' floats", "pet,legs,flies\nbee,6.0,1\ncod,0.0,0\nhen,2.0,0\ncat,4.0,0\nelf,,0"],
  ["before the names", "legs,name,flies\n6,bee,y\n0,cod,n\n2,hen,n\n4,cat,n\n,elf,n"],
  ["ticks beside them", "name,legs,flies\nbee,6,x\ncod,0,\nhen,2,\ncat,4,\nelf,?,"],
])("a column of counts gives a question for each: %s", async (_, text) => {
  const { rows, warnings } = await read(text);
  expect(rows.map(String)).toEqual([
    "name,legs: 0?,legs: 2?,legs: 4?,legs: 6?,flies",
    "bee,n,n,n,y,y",
    "cod,y,n,n,n,n",
    "hen,n,y,n,n,n",
    "cat,n,n,y,n,n",
    "elf,,,,,n",
  ]);
  expect(warnings.join()).toContain('"legs" holds counts');
});

test.each([
  ["name,flies\nbat,1\ncat,0\ndog,no idea", '"no idea" is not an answer'],
  ["name,flies\nbat,y\ncat,2\ndog,0", '"2" is not an answer'],
  ["name,Does it fly?\nbat,1\ncat,2\ndog,0", '"2" is not an answer'],
])("a slip among answers is no count: %j", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test.each([
  '{"questions":["Flies?"],"items":[{"name":"bat","answers":[1]}]}',
  '[\n  {\n    "name": "bat",\n    "flies": true\n  }\n]',
  '\ufeff[["name","flies"],\n["bat",1]]',
  '{"name":"bat","flies":1}\n{"name":"cat","flies":0}',
])("JSON is refused by name: %j", async (text) => {
  for (const name of ["a.json", "a.csv", "a.txt"])
    await expect(read(text, name)).rejects.toThrow("this is JSON");
});

test.each([
  ["name,fur\ndog,1\nbat,1\ncod,0\nGesamt,2", "row 5 (Gesamt)"],
  ["name,fur,flies\nMAMMALS,,\ndog,x,\nBIRDS\ncrow,,x", "row 4 (BIRDS): with no ticks"],
  ["Animal,Weight,fur\nelephant,5000,n\nmouse,0.02,y", 'column B: "Weight" was read as how often'],
  ["name,fur,weight\nelephant,n,5000\nmouse,y,0.02", 'column C: "weight" was read as how often'],
])("a row or column that may mean something else is named: %j", async (text, warning) => {
  expect((await read(text)).warnings.join()).toContain(warning);
});

test.each(["name,weight,fur\ndog,2,y", "name,aliases,weight,fur\ndog,pup,2,y"])(
  "weights as an export writes them need no warning: %j",
  async (text) => expect((await read(text)).warnings).toEqual([]),
);
