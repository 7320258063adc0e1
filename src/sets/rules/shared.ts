/** A set or a deck on its way to other devices: as JSON, and packed in a link. See docs/word-sets.md. */
import { deflateSync, Inflate, strToU8 } from "fflate";
import * as v from "valibot";
import { accept, InputError, type Result, reject } from "../../core/errors.ts";
import {
  DECK,
  damaged,
  LONG_LINK_BYTES,
  SET,
  unwrapLink,
  wrapLink,
} from "../../core/links/envelope.ts";
import { parseJson } from "../../core/text/json.ts";
import type { Deck } from "../../twenty/rules/deck.ts";
import { deckFromRows, rowsOfDeck } from "../../twenty/rules/formats/table.ts";
import { setSchema, titleSchema, type WordSet } from "./set.ts";

/** A deck, and the way to play it. */
export interface SharedDeck {
  readonly title: string;
  readonly mode: "smart" | "classic" | "ask";
  readonly deck: Deck;
}

/** What a teacher hands out. */
export type Shared =
  { readonly kind: "set"; readonly set: WordSet } | ({ readonly kind: "deck" } & SharedDeck);

/** The most that a link may unpack to. */
export const UNPACKED_BYTES: number = 2 ** 20;
/** Deflate grows a piece by about a thousand times at most, so little is unpacked past the limit. */
const PIECE_BYTES = 256;

const deckSchema = v.object({
  title: titleSchema,
  mode: v.picklist(["smart", "classic", "ask"]),
  // Short rows under a long header would make a huge deck of a small link.
  rows: v.pipe(
    v.array(v.array(v.string())),
    v.check((rows) => rows.every((row) => row.length === rows[0]?.length)),
  ),
});

/** The JSON that a link holds. An entry is a pair, as names for its fields would fill the QR code. */
export function sharedToJson(shared: Shared): string {
  if (shared.kind === "deck")
    return JSON.stringify({
      title: shared.title,
      mode: shared.mode,
      rows: rowsOfDeck(shared.deck),
    });
  const { title, language, misses, gallows } = shared.set;
  const entries = shared.set.entries.map(({ text, clue }) => (clue ? [text, clue] : [text]));
  return JSON.stringify({ title, language, misses, gallows, entries });
}

/** Reads what `sharedToJson` wrote. Throws an `InputError` for anything else. */
export function sharedFromJson(kind: Shared["kind"], json: string): Shared {
  const value = parseJson(json);
  if (kind === "deck") {
    if (!v.is(deckSchema, value)) throw damaged();
    const { title, mode, rows } = v.parse(deckSchema, value);
    return { kind, title, mode, deck: deckFromRows(rows, title).deck };
  }
  if (!v.is(v.object({ entries: v.array(v.array(v.string())) }), value)) throw damaged();
  const entries = value.entries.map(([text, clue]) => (clue ? { text, clue } : { text }));
  const set = v.safeParse(setSchema, { ...value, entries }, { abortEarly: true });
  if (!set.success) throw damaged();
  return { kind, set: set.output };
}

/** A link that points at the copy of the web app at `base`, unless it would be past a limit. */
export function formatSharedLink(shared: Shared, base: string): Result<string, "too-large"> {
  const tooLarge = reject(
    "too-large",
    `This ${shared.kind} is too large for a link: the limit is ${LONG_LINK_BYTES / 1024} KiB packed, and ${UNPACKED_BYTES / 2 ** 20} MiB unpacked. Send it as a file.`,
  );
  const cells =
    shared.kind === "deck" ? shared.deck.items.length * shared.deck.questions.length : 0;
  if (cells > UNPACKED_BYTES) return tooLarge;
  const json = strToU8(sharedToJson(shared));
  if (json.length > UNPACKED_BYTES) return tooLarge;
  try {
    return accept(
      wrapLink(shared.kind === "set" ? SET : DECK, deflateSync(json, { level: 9 }), base),
    );
  } catch (error) {
    if (error instanceof InputError) return tooLarge;
    throw error;
  }
}

/** Reads the link of a set or a deck. Throws an `InputError` that says what is wrong. */
export function parseSharedLink(pasted: string): Shared {
  const { kind, body } = unwrapLink(pasted);
  if (kind !== SET && kind !== DECK) throw new InputError("This link holds no set or deck.");
  return sharedFromJson(kind === SET ? "set" : "deck", unpack(body));
}

function unpack(packed: Uint8Array): string {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    if (size <= UNPACKED_BYTES) text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    for (let start = 0; start < packed.length && size <= UNPACKED_BYTES; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES;
      inflater.push(packed.subarray(start, end), end >= packed.length);
    }
  } catch {
    throw damaged();
  }
  if (size <= UNPACKED_BYTES) return text;
  throw new InputError(
    `This link unpacks to more than the limit of ${UNPACKED_BYTES / 2 ** 20} MiB. Ask for a file.`,
  );
}
