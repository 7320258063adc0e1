/** The XML of a workbook, read one element at a time so that a large sheet is never one tree. */
/// <reference path="./libraries.d.ts" />
import { decode, Parser } from "saxen";
import { InputError } from "../../errors.ts";
import { utf16Order } from "../../text/decode.ts";
import { damaged } from "./zip.ts";

const PIECE_BYTES = 2 ** 16;
const LONGEST_ELEMENT = 2 ** 24;
/** An element in memory takes far more room than its tag, so it counts as this many characters. */
const ELEMENT_LENGTH = 32;
const DEEPEST = 100;
const TAG_START = 0x3c;

/** An element. Its name has no namespace. */
export interface XmlElement {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
}

/** The elements of a file that have one of some names, in order. */
export function* elementsOf(
  bytes: Uint8Array,
  names: readonly string[],
  source: string,
): Generator<XmlElement> {
  const finished: XmlElement[] = [];
  /** The elements that have begun and not ended, with a gap for each that is not wanted. */
  const open: (XmlElement | undefined)[] = [];
  let held = 0;
  const fail = () => {
    throw damaged(source);
  };
  const addText = (text: string) => {
    const element = open.at(-1);
    if (element) element.text += text;
  };
  const parser = new Parser()
    .on("openTag", (tag, attributes) => {
      const name = tag.slice(tag.indexOf(":") + 1);
      const parent = open.at(-1);
      const isWanted = parent || names.includes(name);
      const element = isWanted
        ? { name, attributes: attributes(), children: [], text: "" }
        : undefined;
      if (element) parent?.children.push(element);
      if (open.push(element) > DEEPEST) fail();
      held += ELEMENT_LENGTH;
    })
    .on("closeTag", () => {
      const element = open.pop();
      if (open.at(-1)) return;
      if (element) finished.push(element);
      held = 0;
    })
    .on("text", (text) => addText(plainText(text)))
    .on("cdata", addText)
    .on("warn", fail)
    .on("error", fail);
  for (const piece of piecesOf(bytes, source)) {
    held += piece.length;
    parser.write(piece);
    yield* finished.splice(0);
    if (held > LONGEST_ELEMENT) throw tooLong(source);
  }
  parser.end();
}

/** The text of a file, in pieces that end before a tag. */
export function* piecesOf(bytes: Uint8Array, source: string): Generator<string> {
  const utf16 = utf16Order(bytes);
  const decoder = new TextDecoder(utf16 ?? "utf-8");
  for (let start = 0; start < bytes.length; ) {
    const tag = bytes.indexOf(TAG_START, start + PIECE_BYTES);
    const end = tag < 0 ? bytes.length : tag;
    if (end - start > LONGEST_ELEMENT) throw tooLong(source);
    // Decoding a stream is slow, and only in UTF-16 can that byte be half of a character.
    yield decoder.decode(bytes.subarray(start, end), { stream: utf16 !== undefined });
    start = end;
  }
}

/** The first element of a name that is directly in another. */
export function child({ children }: XmlElement, name: string): XmlElement | undefined {
  return children.find((element) => element.name === name);
}

/** The value of an attribute, whatever its namespace. */
export function attribute({ attributes }: XmlElement, name: string): string | undefined {
  for (const key in attributes) {
    if (key.slice(key.indexOf(":") + 1) === name) return plainText(attributes[key] as string);
  }
  return undefined;
}

/** Text without XML's escapes, and without the `_x000D_` kind that workbooks add. */
function plainText(xml: string): string {
  if (!/[&_]/.test(xml)) return xml;
  // saxen would cut the number of an emoji down to 16 bits.
  const withEmoji = xml.replace(/&#(x[0-9a-f]+|\d+);/gi, (reference, digits) => {
    const code = Number(`0${digits}`);
    return code > 0xffff && code <= 0x10ffff ? String.fromCodePoint(code) : reference;
  });
  return decode(withEmoji).replace(/_x([0-9a-fA-F]{4})_/g, (_, hex) =>
    String.fromCharCode(Number(`0x${hex}`)),
  );
}

function tooLong(source: string): InputError {
  return new InputError(
    `${source}: the limit for one row or text of a workbook is ${LONGEST_ELEMENT / 2 ** 20} MiB, and this is more.`,
  );
}
