/** Reads the entries of a list, and names everything in it that is not played or is in doubt. */
import { quoted, series } from "../../core/text/phrases.ts";
import { shownClue } from "./clue.ts";
import { type LaidRow, type Layout, type ListReading, layOut } from "./reading.ts";
import { doubterOf, isExport, isTitleLike, MARKER } from "./rows.ts";
import { faultOf, SET_LIMITS, type SetEntry, titleFrom, tooManyEntries } from "./set.ts";
import type { ListSource } from "./source.ts";

/** Something to tell the user, with the change that would read the list the other way. */
export interface ListRemark {
  /** The row that it is about, unless it is about the whole list. A row has one at most. */
  readonly row?: number;
  readonly text: string;
  readonly change?: Partial<ListReading>;
}

/** What was read, for a person to check. It may have no entries. */
export interface ReadList extends Layout {
  readonly title?: string;
  readonly entries: readonly SetEntry[];
  readonly remarks: readonly ListRemark[];
}

type Pair = [entry: string, clue: string];

/** `(v)`, `[ʃɛlf]` or `/ʃɛlf/` after an entry. */
const NOTE = / (?:\([^()]*\)|\[[^[\]]*\]|\/[^/ ][^/]*\/)$/;

const lineOf = ({ cells }: LaidRow) => cells.filter(Boolean).join(", ");

/** Reads a list. Throws an `InputError` past the limit. */
export function readList(source: ListSource, chosen?: Partial<ListReading>): ReadList {
  const layout = layOut(source, chosen);
  const { rows, reading, names } = layout;
  const played = rows.filter(({ standing }) => standing === "entry");
  const above = rows.filter((row) => row.number < (played[0]?.number ?? 0));
  const titles = above.filter(({ standing, isSplit }) => standing === "aside" && !isSplit);
  const titleRow = titles.find((row) => isTitleLike(lineOf(row).replace(/:$/, ""))) ?? titles[0];
  const doubtAbout = doubterOf(
    isExport(names) || reading.entry === "all" ? [] : played,
    reading.clue,
  );
  const entries = new Map<string, SetEntry>();

  const remarkOn = (row: LaidRow): [text: string, change?: Partial<ListReading>] => {
    const line = quoted(lineOf(row));
    const toggle = reading.toggled.includes(row.number) ? undefined : { toggled: [row.number] };
    if (row.standing === "headings") return [`took ${line} as the headings`, { headings: false }];
    if (row === titleRow) return [`took ${line} as the title`, toggle];
    if (row.standing === "aside") return [`left out ${line}`, toggle];
    const sizeBefore = entries.size;
    const said = pairsOf(row, layout).flatMap((pair) => add(entries, pair, isExport(names)));
    if (entries.size > SET_LIMITS.entries) throw tooManyEntries(source.name);
    const doubt = toggle && entries.size > sizeBefore && doubtAbout(row);
    if (doubt) return [[`played ${line}, though ${doubt}`, ...said].join("; "), toggle];
    return [said.join("; ")];
  };
  const remarks: ListRemark[] = rows.flatMap((row) => {
    const [text, change] = remarkOn(row);
    return text ? { row: row.number, text: `${text}.`, change } : [];
  });
  remarks.push(...remarksOnWhole(source, layout, played));
  const title = titleRow && lineOf(titleRow).replace(/^#+ ?|:$/g, "");
  return { ...layout, title: title && titleFrom(title), entries: [...entries.values()], remarks };
}

/** A row's entries as they were written, each with its clue. */
function pairsOf({ cells }: LaidRow, { reading: { entry, clue }, names }: Layout): Pair[] {
  if (entry === "all") {
    // In `Pets: cat, dog`, the label is the clue of each.
    const [, label, first = cells[0]] = /^([^:]+): (.*)/.exec(cells[0] ?? "") ?? [];
    const words = [first, ...cells.slice(1)];
    return words.flatMap((word, i) => (word ? [[word, label ?? names[i] ?? ""]] : []));
  }
  // With the columns swapped, a line that has no clue is still an entry.
  if (cells.length === 1) return [[cells.join(), ""]];
  return [[cells[entry] ?? "", clue === "none" ? "" : (cells[clue] ?? "")]];
}

/** Adds an entry if it can be played, and says what was done to it. */
function add(entries: Map<string, SetEntry>, [cell, given]: Pair, isExact: boolean): string[] {
  const written = isExact ? cell : cell.replace(MARKER, "").replace(/:$/, "");
  const text = isExact ? written : written.replace(NOTE, "");
  const clue = isExact ? given : given.replace(/^[-•] /, "");
  const fault = entries.has(text.toLowerCase()) ? "it is a repeat" : faultOf(text, clue);
  if (fault) return [`left out ${quoted(cell || clue)}, as ${fault}`];
  entries.set(text.toLowerCase(), clue ? { text, clue } : { text });
  const note = written.slice(text.length + 1);
  const said = note ? [`left out ${quoted(note)} after ${quoted(text)}`] : [];
  const isHidden = clue !== (shownClue({ text, clue }) ?? "");
  return isHidden ? [...said, `hid the answer in the clue ${quoted(clue)}`] : said;
}

/** Names the other sheets, the file's own instructions, other separators and further columns. */
function remarksOnWhole({ sheets }: ListSource, layout: Layout, played: LaidRow[]): ListRemark[] {
  const { sheet, entry, clue } = layout.reading;
  const remarks: ListRemark[] = [];
  const say = (text: string, change?: Partial<ListReading>) => remarks.push({ text, change });
  for (const [i, { name }] of sheets.entries())
    if (i !== sheet) say(`Left out the sheet ${quoted(name)}.`, { sheet: i });
  const declared = Object.keys(sheets[sheet]?.declared ?? {}).map(quoted);
  if (declared.length > 0) say(`Followed the file's own lines on ${series(declared, "and")}.`);
  const samples: string[] = [];
  for (const { cells } of played) for (const [i, cell] of cells.entries()) samples[i] ||= cell;
  for (const [i, sample] of samples.entries()) {
    const start = quoted(layout.names[i] || sample);
    if (sample && entry !== "all" && i !== entry && i !== clue)
      say(`Left out column ${i + 1}, which starts ${start}.`, { entry, clue: i });
  }
  for (const separator of layout.rivals) say("Another separator may be meant.", { separator });
  return remarks;
}
