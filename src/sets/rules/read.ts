/** Reads the entries of a list, and names everything in it that is not played. */
import { quoted, series } from "../../core/text/phrases.ts";
import { soundsLikeTitle } from "./asides.ts";
import { shownClue } from "./clue.ts";
import { MARKER } from "./grid.ts";
import { isExport, type Layout, type ListReading, layOut } from "./reading.ts";
import { faultOf, SET_LIMITS, type SetEntry, titleFrom } from "./set.ts";
import { type ListSource, tooManyEntries } from "./source.ts";

/** What was read, for a person to check. It may have no entries. */
export interface ReadList extends Layout {
  readonly title?: string;
  readonly entries: readonly SetEntry[];
  /** What was taken as the title, left out, changed or doubted, in the order of the rows. */
  readonly remarks: readonly { readonly row: number; readonly text: string }[];
  /** The sheets and columns that were left out. */
  readonly notices: readonly string[];
}

type LaidRow = Layout["rows"][number];

/** `(v)`, `[ʃɛlf]` or `/ʃɛlf/` after an entry. */
const NOTE = / (?:\([^()]*\)|\[[^[\]]*\]|\/[^/ ][^/]*\/)$/;
/** A line of this many characters may have been broken by the edge of a page. */
const FULL_LINE = 50;

const lineOf = ({ cells }: LaidRow) => cells.filter(Boolean).join(", ");

/** Reads a list. Throws an `InputError` past the limit. */
export function readList(source: ListSource, chosen?: Partial<ListReading>): ReadList {
  const layout = layOut(source, chosen);
  const { rows, names, reading } = layout;
  const top = rows.slice(
    0,
    Math.max(
      0,
      rows.findIndex(({ standing }) => standing !== "aside"),
    ),
  );
  const lone = top.filter(({ isSplit }) => !isSplit);
  const titleRow =
    lone.find((row) => /^#/.test(lineOf(row)) || soundsLikeTitle(lineOf(row))) ?? lone[0];
  const played = rows.filter(({ standing }) => standing === "entry" || standing === "odd");
  const isCounted =
    played.length > 1 && played.every(({ cells }, i) => cells[0]?.startsWith(`${i + 1} `));
  const entries: SetEntry[] = [];
  const remarks: ReadList["remarks"][number][] = [];
  const firstRows = new Map<string, number>();
  for (const [i, row] of rows.entries()) {
    const remark = (text: string) => remarks.push({ row: row.number, text });
    const line = quoted(lineOf(row));
    if (row === titleRow) remark(`took ${line} as the title.`);
    else if (row.standing === "headings") remark(`took ${line} as the headings.`);
    else if (isRunOn(layout, i)) remark(`joined ${line} to the clue above.`);
    else if (row.standing === "aside") remark(`left out ${line}.`);
    else {
      if (row.standing === "odd" && reading.entry !== "all")
        remark(`played ${line}, though it is unlike the other rows.`);
      for (const [written, given] of pairsOf(layout, i)) {
        const bare = (
          isCounted ? written.replace(/^\d+ /, "") : written.replace(MARKER, "")
        ).replace(/:$/, "");
        const note = isExport(names) ? "" : (NOTE.exec(bare)?.[0] ?? "");
        const text = isExport(names) ? written : bare.slice(0, bare.length - note.length);
        const clue = isExport(names) ? given : given.replace(/^[-•] /, "");
        const first = firstRows.get(text.toLowerCase());
        const fault = faultOf(text, clue) ?? (first && `it repeats row ${first}`);
        if (fault) {
          remark(`left out ${quoted(text || lineOf(row))}, as ${fault}.`);
          continue;
        }
        if (note) remark(`left out ${quoted(note.trim())} after ${quoted(text)}.`);
        const shown = shownClue({ text, clue }) ?? "";
        if (shown !== clue) remark(`hid the answer in the clue ${quoted(clue)}.`);
        firstRows.set(text.toLowerCase(), row.number);
        if (entries.push(clue ? { text, clue } : { text }) > SET_LIMITS.entries)
          throw tooManyEntries(source.name);
      }
    }
  }
  const others = source.sheets.flatMap(({ name }, i) => (i === reading.sheet ? [] : quoted(name)));
  const { name = "", declared = {} } = source.sheets[reading.sheet] ?? {};
  const notices = [
    others.length > 0 && `Read the sheet ${quoted(name)}, and not ${series(others, "or")}.`,
    Object.keys(declared).length > 0 &&
      `Followed the file's own lines on ${series(Object.keys(declared).map(quoted), "and")}.`,
    isCounted && "Left out the number before each entry.",
    ...columnsLeftOut(layout, played),
  ].filter((notice) => notice !== false);
  const title = titleRow ? lineOf(titleRow).replace(/^#+ ?|:$/g, "") : declared.deck;
  return { ...layout, title: title && titleFrom(title), entries, remarks, notices };
}

/** A row's entries as they were written, each with its clue. */
function pairsOf(layout: Layout, index: number): [string, string][] {
  const { entry, clue } = layout.reading;
  const { cells = [] } = layout.rows[index] ?? {};
  if (entry === "all") {
    // In `Pets: cat, dog`, the label is the clue of each.
    const [labelled = "", label] = /^([^:]+): /.exec(cells[0] ?? "") ?? [];
    return cells.flatMap((cell, i) =>
      cell ? [[i === 0 ? cell.slice(labelled.length) : cell, label ?? layout.names[i] ?? ""]] : [],
    );
  }
  const parts = [clue === "none" ? "" : (cells[clue] ?? "")];
  for (let i = index + 1; isRunOn(layout, i); i++) parts.push(layout.rows[i]?.cells.join() ?? "");
  const [text = "", given] = [cells[entry], parts.join(" ").trim()];
  // With the columns swapped, a line that has no clue is still an entry.
  return [text === "" && cells.length === 1 ? [cells.join(), ""] : [text, given]];
}

/** Whether a row is the rest of a long clue, as in text that was copied from a PDF. */
function isRunOn({ rows, reading }: Layout, index: number): boolean {
  const [above, row] = [rows[index - 1], rows[index]];
  return (
    row?.standing === "odd" &&
    above?.standing === "entry" &&
    /^(dash|colon)$/.test(reading.separator) &&
    reading.clue === 1 &&
    row.number === above.number + 1 &&
    row.cells.length === 1 &&
    /^\p{Ll}/u.test(lineOf(row)) &&
    lineOf(above).length >= FULL_LINE
  );
}

function columnsLeftOut({ reading, names }: Layout, played: readonly LaidRow[]): string[] {
  if (reading.entry === "all") return [];
  const samples: string[] = [];
  for (const { cells } of played) for (const [i, cell] of cells.entries()) samples[i] ||= cell;
  return samples.flatMap((sample, i) =>
    sample && i !== reading.entry && i !== reading.clue
      ? `Left out column ${i + 1}, ${names[i] ? "headed" : "which starts"} ${quoted(names[i] || sample)}.`
      : [],
  );
}
