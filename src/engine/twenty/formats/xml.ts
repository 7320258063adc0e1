/** As much XML as a workbook needs: the elements of one name, which never nest, in order. */
import { InputError } from "../../errors.ts";
import { utf16Order } from "../../text/decode.ts";
import { damaged } from "./zip.ts";

const PIECE_BYTES = 2 ** 20;
const LONGEST_ELEMENT = 2 ** 24;
const ATTRIBUTES = `\\s[^<>"']*(?:(?:"[^<"]*"|'[^<']*')[^<>"']*){0,64}`;
const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

/** An element, with its attributes and its body still as XML. */
export interface XmlElement {
  readonly attributes: string;
  readonly body: string;
}

const openingTags = new Map<string, RegExp>();
const attributePatterns = new Map<string, RegExp>();

/** The elements of a name in a whole file, which is decoded piece by piece. */
export function* elementsOfFile(
  bytes: Uint8Array,
  name: string,
  source: string,
): Generator<XmlElement> {
  const decoder = new TextDecoder(utf16Order(bytes) ?? "utf-8");
  let rest = "";
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const text =
      rest + decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true });
    const { elements, unfinished } = findElements(text, name);
    yield* elements;
    rest = text.slice(unfinished ?? Math.max(0, text.lastIndexOf("<")));
    if (unfinished !== undefined && start + PIECE_BYTES >= bytes.length) throw damaged(source);
    if (rest.length > LONGEST_ELEMENT) {
      throw new InputError(
        `${source}: the limit for one row or text of a workbook is ${LONGEST_ELEMENT / 2 ** 20} MiB, and this is more.`,
      );
    }
  }
}

/** The elements of a name in the body of another. */
export function elementsIn(body: string, name: string): XmlElement[] {
  return findElements(body, name).elements;
}

/** The value of an attribute, whatever its namespace. */
export function attribute({ attributes }: XmlElement, name: string): string | undefined {
  let pattern = attributePatterns.get(name);
  if (!pattern) {
    pattern = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`);
    attributePatterns.set(name, pattern);
  }
  const found = pattern.exec(attributes);
  return found ? plainText(found[1] ?? found[2] ?? "") : undefined;
}

/** Text without XML's escapes, and without the `_x000D_` kind that workbooks add. */
export function plainText(xml: string): string {
  if (!/[&_<]/.test(xml)) return xml;
  if (xml.startsWith("<![CDATA[")) return xml.slice("<![CDATA[".length, -"]]>".length);
  return xml
    .replace(/&(?:#(x[0-9a-f]{1,6}|\d{1,7})|(\w{2,4}));/gi, (whole, digits, name) => {
      const code = Number(`0${digits}`);
      return code <= 0x10ffff ? String.fromCodePoint(code) : (ENTITIES.get(name) ?? whole);
    })
    .replace(/_x([0-9a-fA-F]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
}

/** The whole elements in some text, and where one begins that the text cuts off. */
function findElements(text: string, name: string): { elements: XmlElement[]; unfinished?: number } {
  let opening = openingTags.get(name);
  if (!opening) {
    opening = new RegExp(`<((?:\\w+:)?${name})(${ATTRIBUTES}|/)?>`, "g");
    openingTags.set(name, opening);
  }
  const elements: XmlElement[] = [];
  opening.lastIndex = 0;
  for (let tag = opening.exec(text); tag; tag = opening.exec(text)) {
    const attributes = tag[2] ?? "";
    const start = opening.lastIndex;
    const end = attributes.endsWith("/") ? start : closingTag(text, `${tag[1]}>`, start);
    if (end < 0) return { elements, unfinished: tag.index };
    elements.push({ attributes, body: text.slice(start, end) });
    opening.lastIndex = end;
  }
  return { elements };
}

/** Looks for the tag's name first, since a search is slow when its first character is everywhere. */
function closingTag(text: string, ending: string, from: number): number {
  for (let i = text.indexOf(ending, from); i >= 0; i = text.indexOf(ending, i + 1)) {
    if (text.startsWith("</", i - 2)) return i - 2;
  }
  return -1;
}
