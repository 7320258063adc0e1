/** Workbooks, with what spreadsheets put in them. */
import readXlsxFile from "read-excel-file/node";
import { expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { deckFromRows } from "../../src/twenty/rules/formats/table.ts";
import { writeDeck } from "../../src/twenty/rules/formats/write.ts";
import { PETS, partsOf, read, sheetOf, zipOf } from "./formats-samples.ts";

const DECK = sheetOf(PETS);
const readSheets = (sheets: Record<string, string>) => read(zipOf(partsOf(sheets)), "pets.xlsx");
const merged = (range: string) => `<mergeCells><mergeCell ref="${range}"/></mergeCells>`;
const withCell = (cell: string) => sheetOf(PETS.with(1, ["bat", "y", cell]));

test.each([
  ["a huge stated dimension", DECK],
  ["a percentage", withCell('<c s="2"><v>0.25</v></c>')],
  ["a formula", withCell("<c><f>1/4</f><v>2.5E-1</v></c>")],
  ["a far-away empty cell", withCell('<c><v>0.25</v></c><c r="XFD2" s="1"/>')],
  [
    "rich text, FALSE and a formula that gives nothing",
    sheetOf(
      PETS.with(2, [
        '<c t="s"><v>1</v></c>',
        '<c t="b"><v>0</v></c>',
        '<c t="str"><f>""</f><v/></c>',
      ]),
    ),
  ],
  ["a merged title", sheetOf([["Our pets"], [], ...PETS], merged("A1:C2"))],
  ["namespace prefixes", DECK.replace(/<(\/?)/g, "<$1x:")],
  ["a row in a comment", DECK.replace("</row>", "</row><!-- <row><c><v>1</v></c></row> -->")],
  ["CDATA inside a text", DECK.replace("bat", "b<![CDATA[a]]>t")],
  ["megabytes of empty rows", DECK.replace("</row>", `</row>${'<row ht="9"/>'.repeat(2e5)}`)],
])("gives the same deck with %s", async (_, sheet) => {
  expect(await readSheets({ Pets: sheet })).toEqual({ rows: PETS, warnings: [] });
});

test.each([
  ['<c s="1"><v>45661</v></c>', /"2025-01-04" is not an answer.*date/],
  ['<c s="3"><v>1</v></c>', /date/],
  ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', /row 2 \(bat\), "Is it big\?".*formula failed/],
  ["<c><f>1/4</f><v></v></c>", /row 2, column C: this formula has no saved result/],
  ['<c r="XFD2"><v>1</v></c>', /column XFD/],
  ['<c r="ZZZZZZ2"><v>1</v></c>', /damaged/],
  ['<c t="s"><v>2</v></c>', /the text of a cell is missing/],
])("refuses the cell %s", async (cell, message) => {
  await expect(readSheets({ Pets: withCell(cell) })).rejects.toThrow(message);
});

test("an enormous text is read like a small one", async () => {
  const { rows } = await readSheets({ Pets: withCell(`0.25${" ".repeat(2 ** 24 + 2 ** 17)}`) });
  expect(rows).toEqual(PETS);
});

test("reads escaped characters, emoji too", async () => {
  const { rows } = await readSheets({ Pets: DECK.replace("bat", "&#x1F987;&#129415; &amp;lt;") });
  expect(rows[1]?.[0]).toBe("🦇🦇 &lt;");
});

/** A sheet in which each cell states its place, as spreadsheets write it. */
const placed = (rows: string[][]) =>
  sheetOf(
    rows.map((cells, row) =>
      cells.map((text, i) => `<c t="str" r="${"ABC"[i]}${row + 1}"><v>${text}</v></c>`),
    ),
  );
const withCorner = (cell: string) =>
  placed(PETS).replace("</sheetData>", `<row r="1048576">${cell}</row></sheetData>`);

test("reads a sheet with an empty, formatted cell in its far corner", async () => {
  const { rows } = await readSheets({ Pets: withCorner('<c r="XFD1048576" s="1"/>') });
  expect(rows).toEqual(PETS);
});

test("names a filled cell in the far corner", async () => {
  await expect(readSheets({ Pets: withCorner('<c r="XFD1048576"><v>1</v></c>') })).rejects.toThrow(
    "row 1048576 and column XFD",
  );
});

test.each([
  [7, "A"],
  [7, "B"],
  [1102, "A"],
  [1102, "B"],
])("a formula with no saved result is an error in row %i, column %s", async (number, column) => {
  const rows = Array.from({ length: 1200 }, (_, i) => (i ? [`item ${i}`, "n"] : ["name", "Q"]));
  rows[number - 1]["AB".indexOf(column)] = "<c><f>1/4</f><v/></c>";
  await expect(readSheets({ Pets: sheetOf(rows) })).rejects.toThrow(
    `pets.xlsx, row ${number}, column ${column}: this formula has no saved result.`,
  );
});

test.each([
  ["a sheet that is cut off", DECK.replace("</sheetData></worksheet>", ""), "is cut off"],
  ["a sheet that is cut off in a row", DECK.slice(0, DECK.indexOf("0.25")), "is cut off"],
  ["an enormous row", withCell("<c/>".repeat(6e5)), "damaged"],
])("refuses %s", async (_, sheet, message) => {
  await expect(readSheets({ Pets: sheet })).rejects.toThrow(message);
});

test("refuses shared texts that are cut off", async () => {
  const parts = { ...partsOf({ Pets: DECK }), "xl/sharedStrings.xml": "<sst><si><t>ca" };
  await expect(read(zipOf(parts))).rejects.toThrow("xl/sharedStrings.xml is cut off");
});

test("reads a deck beside an empty sheet, and beside one that is too long", async () => {
  const Long = sheetOf(Array(100_100).fill(["<c><v>1</v></c>"]));
  const { rows } = await readSheets({ Pets: DECK, Empty: '<worksheet xmlns="x"/>', Long });
  expect(rows).toEqual(PETS);
});

test("refuses a workbook that is cut off", async () => {
  await expect(read(zipOf(partsOf({ Pets: DECK })).subarray(0, 900))).rejects.toThrow("damaged");
});

test.each([
  [100_001, "100,000 items"],
  [100_000, "both have the name"],
])("counts %i filled rows before it reads them", async (items, message) => {
  const rows = '<row><c><v>7</v></c><c><v>1</v></c></row><row><c s="1"/></row>'.repeat(items);
  const sheet = sheetOf([["name", "Q"]]).replace("</row>", `</row>${rows}`);
  await expect(readSheets({ Pets: sheet })).rejects.toThrow(message);
});

test.each([7, 1102])("a merged answer in row %i holds for each of its cells", async (row) => {
  const rows = Array.from({ length: 1200 }, (_, i) => [`item ${i + 2}`, i + 2 === row ? "y" : ""]);
  const sheet = sheetOf([["name", "A", "B"], ...rows], merged(`B${row}:C${row + 1}`));
  const got = (await readSheets({ Pets: sheet })).rows.slice(row - 2, row + 2);
  expect(got.map(([, a, b]) => a + b)).toEqual(["nn", "yy", "yy", "nn"]);
});

test("reads the first visible sheet with a deck, and names it", async () => {
  const other = withCell("n");
  const Notes = sheetOf([
    ["Author", "Sam"],
    ["Class", "4B"],
  ]);
  expect(
    await readSheets({ Old: other, Empty: sheetOf([]), Notes, Pets: DECK, More: other }),
  ).toEqual({
    rows: PETS,
    warnings: ['pets.xlsx has 5 sheets. Read the sheet "Pets".'],
  });
});

test("reports a mistake in the first deck rather than read the second", async () => {
  await expect(readSheets({ Pets: withCell("ys"), More: DECK })).rejects.toThrow(
    'sheet "Pets", row 2',
  );
});

test("a merged share is read for both items", async () => {
  expect(await readSheets({ Pets: sheetOf(PETS, merged("C2:C3")) })).toEqual({
    rows: PETS.with(2, ["café cat", "n", "0.25"]),
    warnings: [],
  });
});

test("goes by content, not by name", async () => {
  expect((await read(zipOf(partsOf({ Pets: DECK }), 0), "pets.csv")).rows).toEqual(PETS);
  await expect(read(zipOf({ "content.xml": "" }), "a.ods")).rejects.toThrow("as xlsx or CSV");
  await expect(read(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "a.xls")).rejects.toThrow(
    "as xlsx or CSV",
  );
});

test.each([
  [2 ** 26 + 1, /the limit for an unzipped workbook.* is 64 MiB/],
  [100, "damaged"],
  [0, "does not state its size"],
])("refuses a sheet of 1 MiB that claims %i bytes", async (claim, message) => {
  const zip = Buffer.from(zipOf(partsOf({ Pets: DECK.padEnd(2 ** 20) }), claim > 2 ** 20 ? 0 : 6));
  zip.writeUint32LE(claim, zip.lastIndexOf("PK\x01\x02") + 24);
  await expect(read(zip)).rejects.toThrow(message);
});

test("notices one changed byte", async () => {
  const zip = Buffer.from(zipOf(partsOf({ Pets: DECK }), 0));
  zip.write("n", zip.indexOf("<t>y") + 3);
  await expect(read(zip)).rejects.toThrow("damaged");
});

test("an independent reader sees what was written", async () => {
  const { bytes } = await writeDeck(deckFromRows(PETS, "Editor").deck, "pets.xlsx");
  expect(await readXlsxFile(Buffer.from(bytes))).toEqual([
    { sheet: "Deck", data: [PETS[0], ["bat", "y", 0.25], ["café cat", "n", null]] },
  ]);
});

test("reads what an independent writer wrote", async () => {
  const rows = [PETS[0] ?? [], ["bat", true, 0.25], [], ["café cat", 0, null]];
  expect(await read(await writeXlsxFile(rows).toBuffer())).toEqual({ rows: PETS, warnings: [] });
});
