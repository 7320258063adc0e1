/** Writing and reading the links that friends send each other. See docs/seals.md. */

import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Reader, reader, text } from "../../core/links/bytes.ts";
import { DECK, damaged, RALLY, SET, unwrapLink, wrapLink } from "../../core/links/envelope.ts";
import { A_TO_Z } from "../../core/text/alphabets.ts";
import { isWord, lettersOf } from "../../core/text/letters.ts";
import { readMisses } from "../../hangman/rules/settings.ts";
import {
  GAMES,
  groupCode,
  KEY_BYTES,
  type Opening,
  rulesBytes,
  type Seal,
  VERSION,
} from "../../merkle/rules/seal.ts";
import { type Challenge, formatRally, idOf, type Rally, readRally } from "./rally.ts";
import { readHint, readWord } from "./secret.ts";

/** What a friend's link holds. */
export type FriendLink =
  | { readonly kind: "seal"; readonly seal: Seal }
  | { readonly kind: "opening"; readonly opening: Opening }
  | { readonly kind: "rally"; readonly rally: Rally };

const [SEAL, OPENING, CHALLENGE] = [1, 2, 3];
const CODE_LENGTH = 12;

/** Writes a link that points at the copy of the web app at `base`. */
export function writeLink(link: FriendLink, base: string): string {
  if (link.kind === "seal") {
    return wrapLink(SEAL, concatBytes(rulesBytes(link.seal), hexToBytes(link.seal.root)), base);
  }
  if (link.kind === "opening") {
    const { code, key, secret } = link.opening;
    const ascii = new TextEncoder().encode(code.replaceAll("-", ""));
    return wrapLink(OPENING, concatBytes(ascii, hexToBytes(key), text(secret)), base);
  }
  return formatRally(link.rally, base);
}

/** Reads a pasted link; only its fragment counts. Throws an `InputError` that says what is wrong. */
export function readLink(pasted: string): FriendLink {
  const { kind, body } = unwrapLink(pasted);
  if (kind === SET || kind === DECK)
    throw new InputError('This link holds a word set or a deck. Tap it, or use "fibber open".');
  if (kind === RALLY) return { kind: "rally", rally: readRally(body) };
  const read = { [SEAL]: readSeal, [OPENING]: readOpening, [CHALLENGE]: readChallenge }[kind];
  if (!read)
    throw new InputError("This kind of link needs a newer Fibber. Update this copy to open it.");
  try {
    const fields = reader(body);
    const link = read(fields);
    if (link && fields.done()) return link;
  } catch {
    // A field that runs past the end, or is not UTF-8, is damage like any other.
  }
  throw damaged();
}

function readSeal(fields: Reader): FriendLink | undefined {
  const [version, gameByte = 0, length = 0, misses = 0] = fields.bytes(4);
  const game = GAMES[gameByte - 1];
  const letters = fields.text();
  const root = bytesToHex(fields.bytes(32));
  if (version !== VERSION || !game) return undefined;
  if (game === "twenty") {
    const isBare = length === 0 && misses === 0 && letters === "";
    return isBare
      ? { kind: "seal", seal: { game, length, misses, alphabet: [], root } }
      : undefined;
  }
  const alphabet = letters ? letters.split(" ") : A_TO_Z;
  const isAlphabet =
    new Set(alphabet).size === alphabet.length &&
    alphabet.every(
      (letter) => isWord(letter) && isNormal(letter) && lettersOf(letter).length === 1,
    );
  if (!isAlphabet || !isPlayable(length, misses)) return undefined;
  return { kind: "seal", seal: { game, length, misses, alphabet, root } };
}

function readOpening(fields: Reader): FriendLink | undefined {
  const code = String.fromCharCode(...fields.bytes(CODE_LENGTH));
  const key = bytesToHex(fields.bytes(KEY_BYTES));
  if (!/^[A-Z2-7]+$/.test(code)) return undefined;
  return { kind: "opening", opening: { code: groupCode(code), key, secret: fields.text() } };
}

function readChallenge(fields: Reader): FriendLink | undefined {
  const [misses, length] = [fields.uint(1), fields.uint(1)];
  if (length > 0) {
    const challenge = { misses, length, host: fields.text() };
    return isPlayable(length, misses) ? rallyOf(challenge) : undefined;
  }
  const challenge = { misses, word: fields.text(), hint: fields.text() };
  const isSound = isNormal(challenge.word) && isPlayable(1, misses) && readHint(challenge.hint).ok;
  return isSound ? rallyOf(challenge) : undefined;
}

function rallyOf(secret: Challenge): FriendLink {
  return { kind: "rally", rally: { challenge: { id: idOf(secret), secret } } };
}

function isNormal(word: string): boolean {
  const read = readWord(word);
  return read.ok && read.value === word;
}

function isPlayable(length: number, misses: number): boolean {
  return length >= 1 && length <= LIMITS.wordLetters && readMisses(String(misses)).ok;
}
