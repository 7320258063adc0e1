/** Tables as players lay them out, and files as plain rows. */
import { expect, test } from "vitest";
import { readRows } from "../../src/tables/rows.ts";
import { partsOf, read, sheetOf, zipOf } from "./formats-samples.ts";

const CLEAN = [
  ["name", "flies", "swims"],
  ["bat", "y", "n"],
  ["duck", "y", "y"],
  ["cat", "n", "n"],
];
const saying = (text: string) => [expect.stringContaining(text)];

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
  ["Y and blanks", "name,flies,swims\nbat,Y,\nduck,Y,Y\ncat,,", saying("blanks were read as no")],
  ["x and short rows", "pet\tflies\tswims\nbat\tx\nduck\tX\tx\ncat", saying("x as yes")],
  ["all kinds of tick", "name,flies,swims\nbat,✓,\nduck,x,Y\ncat,,", saying("x as yes")],
])("reads a table with %s", async (_, text, warnings) => {
  expect(await read(text)).toEqual({ rows: CLEAN, warnings });
});

test.each([
  [",name,flies\n0,bat,y\n1,cat,n", ["name", "flies"], ["bat", "y"]],
  ["flies,name\n1,bat\n0,cat", ["name", "flies"], ["bat", "y"]],
  ["number,even\n2,y\n3,n", ["name", "even"], ["2", "y"]],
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

const SET = [
  ["word", "hint"],
  ["otter", "swims, well"],
];

test.each([
  ["CSV", Buffer.from('word,hint\r\n\r\notter,"swims, well"\r\n'), SET],
  ["TSV", Buffer.from("word\thint\notter\tswims, well"), SET],
  ["xlsx", zipOf(partsOf({ Words: sheetOf(SET) })), SET],
  ["one column", Buffer.from("cat\nwell, well\ndog"), [["cat"], ["well, well"], ["dog"]]],
])("%s gives plain rows", async (_, bytes, cells) => {
  expect((await readRows(bytes, "set")).rows.map((row) => row.cells)).toEqual(cells);
});

test("plain rows stop at their limit", async () => {
  await expect(readRows(Buffer.from("a\nb\nc"), "set", 2)).rejects.toThrow("the limit is 2 rows");
});
