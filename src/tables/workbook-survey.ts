/**
 * A quick pass over a workbook's XML. hucre is too slow to reach the limit on rows, and it
 * reads a sheet that is cut off, or a cell whose text is missing, without a word.
 */
import { Unzip, UnzipPassThrough } from "fflate";
import { checkSize, LIMITS } from "../core/limits.ts";
import { refuse, UNZIPPED } from "./workbook-size.ts";

/** Bounds on the number of a sheet's rows that hold anything. */
export interface RowCount {
  readonly fewest: number;
  readonly most: number;
}

interface Part {
  readonly name: string;
  open(): ReadableStream<string>;
}

const ROW_BYTES = 2 ** 24;
/** The end of a row whose last cell has a value. */
const FILLED_ROW = /row>(?<=(?:[^>]<\/(?:\w+:)?v|is)>\s*<\/(?:\w+:)?c>\s*<\/(?:\w+:)?row>)/g;
const SHARED_TEXT = /<(?:\w+:)?si[\s/>]/g;
const TEXT_NUMBER = /t=["']s["'][^>]*>\s*<(?:\w+:)?v>(\d+)/g;
const LAST_TAG = /<\/(?:\w+:)?(?:\w*sheet|sst)\s*>|<(?:\w+:)?(?:\w*sheet|sst)\b[^>]*\/>/;

/** Counts the rows of each sheet. Throws an `InputError` for a workbook that is not whole. */
export async function surveyWorkbook(bytes: Uint8Array, fileName: string): Promise<RowCount[]> {
  const sheets: RowCount[] = [];
  let [size, texts, textsUsed] = [0, Number.POSITIVE_INFINITY, 0];
  for (const part of partsOf(bytes)) {
    const isSheet = !/strings/i.test(part.name);
    let [fewest, most, held, isWhole] = [0, 0, 0, false];
    for await (const xml of stretchesOf(part, fileName)) {
      if (xml === undefined) return [];
      size += xml.length;
      checkSize(fileName, size, LIMITS.deckBytes, UNZIPPED);
      const times = (pattern: RegExp) => xml.match(pattern)?.length ?? 0;
      if (isSheet) [fewest, most] = [fewest + times(FILLED_ROW), most + times(/row>/g)];
      else held += times(SHARED_TEXT);
      for (const [, number] of xml.matchAll(TEXT_NUMBER))
        textsUsed = Math.max(textsUsed, Number(number) + 1);
      if (xml.trim()) isWhole = LAST_TAG.test(xml.slice(-1000));
    }
    if (!isWhole) refuse(`${part.name} is cut off`, fileName);
    if (isSheet) sheets.push({ fewest, most });
    else texts = held;
  }
  if (textsUsed > texts) refuse("the text of a cell is missing", fileName);
  return sheets;
}

/** A part's XML, cut between tags. Nothing means a damaged archive, which hucre will report. */
async function* stretchesOf(part: Part, fileName: string): AsyncGenerator<string | undefined> {
  const reader = part.open().getReader();
  for (let rest = ""; ; ) {
    const piece = await reader.read().catch(() => undefined);
    if (!piece || piece.done) return yield piece && rest;
    const after = (end: string) => piece.value.lastIndexOf(end) + end.length;
    const cut = Math.max(after("row>"), after("si>"), after("/>"));
    if (cut < "row>".length) rest += piece.value;
    else {
      yield rest + piece.value.slice(0, cut);
      rest = piece.value.slice(cut);
    }
    checkSize(fileName, rest.length, ROW_BYTES, "a row of a workbook");
  }
}

/** Leaves a part deflated, since the platform inflates several times as fast as fflate. */
class Deflated extends UnzipPassThrough {
  static override compression = 8;
}

/** The sheets and the shared texts, or none if the archive cannot be read from its start. */
function partsOf(bytes: Uint8Array): Part[] {
  const parts: Part[] = [];
  const unzip = new Unzip((file) => {
    if (!/\/(sheet|sharedStrings)\d*\.xml$/i.test(file.name)) return;
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    file.ondata = (_, piece) => pieces.push(piece);
    file.start();
    const open = () => {
      const kept = new Blob(pieces).stream();
      const xml = file.compression
        ? kept.pipeThrough(new DecompressionStream("deflate-raw"))
        : kept;
      return xml.pipeThrough(new TextDecoderStream());
    };
    parts.push({ name: file.name, open });
  });
  unzip.register(Deflated);
  try {
    unzip.push(bytes, true);
    return parts;
  } catch {
    return [];
  }
}
