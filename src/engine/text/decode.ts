/** Turns a file's bytes into text, in whichever ordinary encoding it was saved. */
import { InputError } from "../errors.ts";

// Node 20 decodes "windows-1252" as Latin-1, which makes control characters of these.
const WINDOWS_80_TO_9F = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
const SAMPLE_BYTES = 8192;
const SAVE_AS_UTF8 = "Save it as UTF-8 text.";
/** What other encodings look like when they are read as Windows-1252. */
const NOT_WESTERN: readonly (readonly [RegExp, string])[] = [
  [/^ï»¿|Ã[\xa0-\xbf]|â€/, "UTF-8 is mixed with another encoding"],
  // Bytes without a meaning, Cyrillic or Greek words, and Mac, DOS or Polish letters inside a word.
  [/[\x81\x8d\x8f\x90\x9d]|[À-ÿ]{5}|[a-z][ŽŠŒŸˆ‡ƒ‚„]|[a-z][³¹¿][a-z]/, "the encoding is unknown"],
];

/** The byte order of UTF-16 text, told by its BOM or by the zero half of each Latin letter. */
export function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number) =>
    sample.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  if (!sample.includes(0)) return undefined;
  const [even, odd] = [zeros(0), zeros(1)];
  if (odd > sample.length / 4 && even < odd / 10) return "utf-16le";
  if (even > sample.length / 4 && odd < even / 10) return "utf-16be";
  return undefined;
}

/** Reads UTF-8, UTF-16 or Windows-1252, without the BOM. Refuses what it could only misread. */
export function decodeText(bytes: Uint8Array, source: string): string {
  const order = utf16Order(bytes);
  const text = tryDecode(bytes, order ?? "utf-8");
  if (text === undefined && order) {
    throw new InputError(`${source}: this UTF-16 text is damaged or cut off. ${SAVE_AS_UTF8}`);
  }
  if (isBinary(text ?? decodeWindows(bytes.subarray(0, SAMPLE_BYTES)))) {
    throw new InputError(`${source}: this is a binary file, not text. ${SAVE_AS_UTF8}`);
  }
  if (text !== undefined) return text;
  const western = decodeWindows(bytes);
  checkWestern(western, source);
  return western;
}

function tryDecode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function isBinary(text: string): boolean {
  if (text.includes("\0")) return true;
  const sample = text.slice(0, SAMPLE_BYTES);
  // Escape and Ctrl-Z are left out: text files do hold them.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  const controls = sample.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls > 2 + sample.length / 50;
}

function decodeWindows(bytes: Uint8Array): string {
  return new TextDecoder("latin1")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_80_TO_9F.charAt(control.charCodeAt(0) - 0x80));
}

/** Any bytes pass for Windows-1252, so look for signs that these are something else. */
function checkWestern(text: string, source: string): void {
  for (const [sign, cause] of NOT_WESTERN) {
    const found = text.search(sign);
    if (found < 0) continue;
    const line = text.slice(0, found).split(/\r\n?|\n/).length;
    throw new InputError(`${source}, line ${line}: ${cause}. ${SAVE_AS_UTF8}`);
  }
}
