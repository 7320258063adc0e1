/**
 * Finds and reads the deck in an xlsx workbook. read-excel-file will not do for this: it reads a
 * failed formula as an empty cell, and pads the table out to a far-away cell.
 */
import { InputError } from "../../errors.ts";
import { count, quoted } from "../../text/phrases.ts";
import type { DeckFile } from "./draft.ts";
import { type Lookups, richText, type SheetTable, sheetTable } from "./sheet.ts";
import { readTable, type Table } from "./table-reader.ts";
import { someOf, tidy } from "./wording.ts";
import { attribute, elementsOf, type XmlElement } from "./xml.ts";
import { damaged, listParts, type Part, unzipPart } from "./zip.ts";

/** Sheets are read row by row, but the other parts are held whole. */
const LOOKUP_BYTES = 32 * 2 ** 20;
/** The number formats that are dates or times without saying so (ECMA-376, section 18.8.30). */
const BUILT_IN_DATES = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  readonly part: Part;
}

/** The elements of a name in the part at a path. None if there is no such part. */
type Search = (path: string | undefined, name: string) => Promise<Iterable<XmlElement>>;

/** The deck on the first sheet that has one. Hidden sheets come last. */
export async function readWorkbook(bytes: Uint8Array, fileName: string): Promise<DeckFile> {
  const { sheets, lookups } = await openWorkbook(listParts(bytes, fileName), fileName);
  let chosen: { sheet: Sheet; table: SheetTable } | undefined;
  for (const sheet of sheets.toSorted((a, b) => Number(a.hidden) - Number(b.hidden))) {
    const place = sheets.length > 1 ? `${fileName}, sheet ${quoted(sheet.name)}` : fileName;
    const table = sheetTable(await unzipPart(sheet.part, fileName), lookups, place);
    if (!chosen || likeness(table) > likeness(chosen.table)) chosen = { sheet, table };
    // A mistake in this deck is reported, rather than a later sheet played in its place.
    if (holdsDeck(chosen.table)) break;
  }
  if (!chosen) throw damaged(fileName, "it has no sheets");
  const { sheet, table } = chosen;
  const source = table.header ? table.source : fileName;
  const { deck, warnings } = readTable({ ...table, source });
  const merges = [...table.merges].filter(
    (range) => lastRowOf(range) > (table.header?.number ?? 0),
  );
  if (merges.length > 0) {
    warnings.push(
      `${source}: only the first of the merged cells at ${someOf(merges)} holds a value. Unmerge them and fill in the rest.`,
    );
  }
  if (sheets.length > 1) {
    const which = `${sheet.hidden ? "hidden " : ""}sheet ${quoted(sheet.name)}`;
    warnings.unshift(`${fileName} has ${count(sheets.length, "sheet")}. Read the ${which}.`);
  }
  return { deck, warnings };
}

function lastRowOf(range: string): number {
  return Number(/:[A-Z]+(\d+)$/.exec(range)?.[1]);
}

function holdsDeck({ header }: Table): boolean {
  return header !== undefined && header.answers > header.strays;
}

/** Ranks sheets, so that even when none holds a deck the message is about the likeliest. */
function likeness(table: Table): number {
  if (holdsDeck(table)) return 3;
  return table.header ? 1 + Number(table.header.labelled) : 0;
}

async function openWorkbook(parts: ReadonlyMap<string, Part>, fileName: string) {
  const search: Search = async (path, name) => {
    const part = parts.get(path ?? "");
    if (!part) return [];
    if (part.size > LOOKUP_BYTES) {
      throw new InputError(
        `${fileName}: the limit for a workbook's texts or styles is ${LOOKUP_BYTES / 2 ** 20} MiB, and this is more. Save the deck's sheet as CSV.`,
      );
    }
    return elementsOf(await unzipPart(part, fileName), [name], fileName);
  };
  const book = (await linksOf("", search)).find((link) => link.type === "officeDocument")?.path;
  const listed = book?.endsWith(".xml") ? [...(await search(book, "sheet"))] : [];
  if (book === undefined || listed.length === 0) {
    throw new InputError(
      `${fileName}: this is not an xlsx workbook. If it is an .ods, .numbers or other spreadsheet, save it as xlsx or CSV.`,
    );
  }
  const links = await linksOf(book, search);
  const paths = new Map(links.map((link) => [link.id, link.path]));
  const sheets = new Map<Part, Sheet>();
  for (const sheet of listed) {
    const name = tidy(attribute(sheet, "name") ?? "");
    const part = parts.get(paths.get(attribute(sheet, "id")) ?? "");
    if (!part) throw damaged(fileName, `the sheet ${quoted(name)} is missing`);
    const hidden = (attribute(sheet, "state") ?? "visible") !== "visible";
    sheets.set(part, { name, hidden, part });
  }
  const pathOf = (type: string) => links.find((link) => link.type === type)?.path;
  const [settings] = await search(book, "workbookPr");
  const from1904 = settings && /^(1|true)$/.test(attribute(settings, "date1904") ?? "");
  const lookups: Lookups = {
    texts: Array.from(await search(pathOf("sharedStrings"), "si"), richText),
    dateStyles: await dateStylesOf(pathOf("styles"), search),
    epoch: from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
  return { sheets: [...sheets.values()], lookups };
}

/** The parts that a part refers to. The empty path is the archive itself. */
async function linksOf(path: string, search: Search) {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const links = await search(`${folder}_rels/${path.slice(folder.length)}.rels`, "Relationship");
  return Array.from(links, (link) => {
    const target = (attribute(link, "Target") ?? "").toLowerCase();
    return {
      id: attribute(link, "Id"),
      type: attribute(link, "Type")?.split("/").at(-1),
      path: target.startsWith("/") ? target.slice(1) : folder + target.replace(/^\.\//, ""),
    };
  });
}

async function dateStylesOf(path: string | undefined, search: Search): Promise<boolean[]> {
  const listOf = async (list: string) =>
    [...(await search(path, list))].flatMap(({ children }) => children);
  const custom = new Map<string | undefined, boolean>();
  for (const format of await listOf("numFmts")) {
    const code = (attribute(format, "formatCode") ?? "").slice(0, 255);
    // Quoted words, colours and escaped letters are not the d, m and y of a date.
    const symbols = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General|Standard/gi, "");
    custom.set(attribute(format, "numFmtId"), /[dmyhs]/i.test(symbols));
  }
  return (await listOf("cellXfs")).map((style) => {
    const format = attribute(style, "numFmtId") ?? "0";
    return custom.get(format) ?? BUILT_IN_DATES.test(format);
  });
}
