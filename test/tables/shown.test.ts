import { expect, test } from "vitest";
import writeXlsx from "write-excel-file/node";
import { shownSheets } from "../../src/tables/workbook.ts";
import { PETS, partsOf, read, sheetOf, zipOf } from "./formats-samples.ts";

test.each([
  [0.5, "0%", "50%"],
  [1.5, '"$"#,##0.00', "$1.50"],
  [1.5, "$0.00", "$1.50"],
  [0.5, "# ?/?", "1/2"],
  [7, "000", "007"],
  [new Date("2026-01-02"), "m/d", "1/2"],
  [new Date("1969-07-20"), "d mmmm yyyy", "20 July 1969"],
  [1066, undefined, "1066"],
])("%s in the format %s shows as %s", async (value, format, shown) => {
  const bytes = await writeXlsx([[{ value, format, type: value.constructor }]]).toBuffer();
  const [{ rows }] = await shownSheets(bytes, "a.xlsx", 10);
  expect(rows[0].cells[0].trim()).toBe(shown);
});

test("a chart is passed over, in a list and in a deck", async () => {
  const { "xl/sheet0.xml": chart, ...parts } = partsOf({
    Chart: "<chartsheet/>",
    Pets: sheetOf(PETS),
  });
  const links = "xl/_rels/workbook.xml.rels";
  const bytes = zipOf({
    ...parts,
    [links]: parts[links].replace('worksheet" Target="', 'chartsheet" Target="chartsheets/'),
    "xl/chartsheets/sheet0.xml": chart,
  });
  expect((await shownSheets(bytes, "a.xlsx", 10)).map(({ name }) => name)).toEqual(["Pets"]);
  expect((await read(bytes)).rows).toEqual(PETS);
});

test.each([
  ["a.docx", zipOf({ "word/document.xml": "<document/>" })],
  ["a.odt", zipOf({ mimetype: "application/vnd.oasis.opendocument.text" }, 0)],
  ["a.doc", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0)],
])("%s is called a document", async (name, bytes) => {
  await expect(read(bytes, name)).rejects.toThrow(/this is a .*document/);
});
