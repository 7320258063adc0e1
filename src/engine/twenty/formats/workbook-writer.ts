/**
 * Writes a deck as an xlsx workbook (ECMA-376), zipping each row as it is made. write-excel-file
 * will not do for this: it damages a workbook that holds the text `__proto__`.
 */
import { Zip, ZipDeflate } from "fflate";
import { InputError } from "../../errors.ts";
import { checkSize, LIMITS } from "../../limits.ts";
import { quoted } from "../../text/phrases.ts";
import type { Deck } from "../deck.ts";
import { lettersOf } from "./columns.ts";
import { guard } from "./guard.ts";
import { eachRow } from "./table.ts";

/** Excel calls a workbook with a longer cell damaged. */
const LONGEST_CELL = 32_767;
const BATCH_LENGTH = 2 ** 18;
/** A fixed date, so that the same deck always gives the same bytes. */
const MODIFIED = "2000-01-01T12:00";
const SCHEMAS = "http://schemas.openxmlformats.org";
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const TYPES = "application/vnd.openxmlformats";
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
/** The parts that the workbook links to, by their type. */
const LINKED = {
  worksheet: "worksheets/sheet1.xml",
  styles: "styles.xml",
  sharedStrings: "sharedStrings.xml",
};

const FIXED_PARTS = {
  "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="${TYPES}-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    ${typesOf({ "sheet.main": "workbook.xml", ...LINKED })}</Types>`,
  "_rels/.rels": linksTo({ officeDocument: "xl/workbook.xml" }),
  "xl/_rels/workbook.xml.rels": linksTo(LINKED),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="Deck" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/sharedStrings.xml": `<sst ${MAIN}><si><t>n</t></si><si><t>y</t></si></sst>`,
  // Style 1, for the header, is bold and wraps.
  "xl/styles.xml": `<styleSheet ${MAIN}>
    <fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
    <font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
    <fills count="2"><fill><patternFill patternType="none"/></fill>
    <fill><patternFill patternType="gray125"/></fill></fills>
    <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
    <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
    <cellXfs count="2"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
    <xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1" applyAlignment="1">
    <alignment wrapText="1"/></xf></cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
    </styleSheet>`,
};

const SHEET_START = `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">
  <pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>
  </sheetView></sheetViews>
  <sheetFormatPr defaultColWidth="18" defaultRowHeight="15"/><sheetData>`;

/** The bytes of a workbook, in pieces. It has one sheet, whose questions and names stay in view. */
export function writeWorkbook(deck: Deck, fileName: string): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  let size = 0;
  const add = (path: string, texts: Iterable<string>) => {
    const part = new ZipDeflate(path, { level: 2 });
    part.mtime = MODIFIED;
    zip.add(part);
    let batch = DECLARATION;
    const flush = (isLast: boolean) => {
      const bytes = new TextEncoder().encode(batch);
      size += bytes.length;
      checkSize(fileName, size, LIMITS.deckBytes, "an unzipped workbook (CSV takes less room)");
      part.push(bytes, isLast);
      batch = "";
    };
    for (const text of texts) {
      if (batch.length > BATCH_LENGTH) flush(false);
      batch += text;
    }
    flush(true);
  };
  for (const [path, xml] of Object.entries(FIXED_PARTS)) add(path, [xml]);
  add(`xl/${LINKED.worksheet}`, sheetOf(deck, fileName));
  zip.end();
  return pieces;
}

function* sheetOf(deck: Deck, fileName: string): Generator<string> {
  yield SHEET_START;
  let header: readonly string[] | undefined;
  let letters: readonly string[] = [];
  let number = 0;
  for (const row of eachRow(deck)) {
    if (!header) [header, letters] = [row, row.map((_, column) => lettersOf(column))];
    number++;
    const texts = row === header ? row.length : header[1] === "aliases" ? 2 : 1;
    const style = row === header ? ' s="1"' : "";
    const cells = row.map((cell, column) => {
      if (cell === "") return "";
      const start = `<c r="${letters[column]}${number}"${style}`;
      if (column < texts)
        return `${start} t="inlineStr"><is><t>${xmlOf(cell, fileName)}</t></is></c>`;
      if (cell === "y" || cell === "n") return `${start} t="s"><v>${Number(cell === "y")}</v></c>`;
      return `${start}><v>${cell}</v></c>`;
    });
    yield `<row r="${number}">${cells.join("")}</row>`;
  }
  yield "</sheetData></worksheet>";
}

function xmlOf(text: string, fileName: string): string {
  if (text.length >= LONGEST_CELL) {
    throw new InputError(
      `${fileName}: ${quoted(text)} is too long for a cell of a workbook. Shorten it, or save as .csv.`,
    );
  }
  // Workbooks write what XML cannot carry as _xFFFF_, so text of that form is escaped as well.
  const escapeUnit = (unit: string) =>
    `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  return guard(text)
    .replace(/_(?=x[0-9a-fA-F]{4})|[\ufffe\uffff]/g, escapeUnit)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

function linksTo(parts: Record<string, string>): string {
  const links = Object.entries(parts).map(
    ([type, path], i) =>
      `<Relationship Id="rId${i + 1}" Type="${LINKS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links.join("")}</Relationships>`;
}

function typesOf(parts: Record<string, string>): string {
  const entry = ([type, path]: [string, string]) =>
    `<Override PartName="/xl/${path}" ContentType="${TYPES}-officedocument.spreadsheetml.${type}+xml"/>`;
  return Object.entries(parts).map(entry).join("");
}
