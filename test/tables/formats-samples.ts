/** Small decks and workbooks for the tests of the formats. */
import { strToU8, zipSync } from "fflate";
import { readDeck } from "../../src/twenty/rules/formats/read.ts";
import { rowsOfDeck } from "../../src/twenty/rules/formats/table.ts";

export const PETS = [
  ["name", "Does it fly?", "Is it big?"],
  ["bat", "y", "0.25"],
  ["café cat", "n", ""],
];

/** A file's deck as rows, with its warnings. */
export async function read(content: string | Uint8Array, name = "pets.csv") {
  const bytes = typeof content === "string" ? strToU8(content) : content;
  const { deck, warnings } = await readDeck(bytes, name);
  return { rows: rowsOfDeck(deck), warnings };
}

/** Rows as a sheet's XML. A cell that begins with `<` is XML already. */
export function sheetOf(rows: readonly (readonly string[])[], after = ""): string {
  const cell = (text: string) =>
    text.startsWith("<") ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
  return `<worksheet><dimension ref="A1:XFD1048576"/><sheetData>${data}</sheetData>${after}</worksheet>`;
}

/** The parts of a workbook. Style 1 is a date, 2 a percentage, and 3 a date of its own design. */
export function partsOf(sheets: Record<string, string>): Record<string, string> {
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="relationships/${type}" Target="${target}"/>`;
  const names = Object.keys(sheets);
  const listed = names.map(
    (name, i) =>
      `<sheet name="${name}" state="${name === "Old" ? "hidden" : "visible"}" r:id="s${i}"/>`,
  );
  return {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": `<Relationships>${link("b", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<workbook><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": [
      "<Relationships>",
      link("t", "sharedStrings", "/xl/sharedStrings.xml"),
      link("y", "styles", "styles.xml"),
      ...names.map((_, i) => link(`s${i}`, "worksheet", `sheet${i}.xml`)),
      "</Relationships>",
    ].join(""),
    "xl/sharedStrings.xml":
      "<sst><si/><si><r><t>caf&#233;</t></r><r><t>_x000D_cat</t></r><rPh><t>neko</t></rPh></si></sst>",
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0%&quot; said yes&quot;;[Red]0"/>
      <numFmt numFmtId="165" formatCode="d\\.mmm"/></numFmts><cellXfs><xf numFmtId="0"/>
      <xf numFmtId="16"/><xf numFmtId="164"><alignment/></xf><xf numFmtId="165"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(Object.values(sheets).map((xml, i) => [`xl/sheet${i}.xml`, xml])),
  };
}

/** An archive of text files. Level 0 stores them as they are. */
export function zipOf(parts: Record<string, string>, level: 0 | 6 = 6): Uint8Array {
  const files = Object.entries(parts).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(files), { level, mtime: "2020-01-01" });
}
