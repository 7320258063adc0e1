/** A seal fixes a secret without showing it: the RFC 6962 root of salted leaves. See docs/seals.md. */
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";
import { base32nopad } from "@scure/base";
import { InputError } from "../../core/errors.ts";
import { byte, text, uint } from "../../core/links/bytes.ts";
import { A_TO_Z } from "../../core/text/alphabets.ts";
import { lettersOf } from "../../core/text/letters.ts";
import { merkleProof, rootOfProof } from "./proof.ts";
import { merkleRoot } from "./root.ts";

/** The version of the seal and link formats. */
export const VERSION = 1;
/** The length of a key. */
export const KEY_BYTES = 32;
/** The games that can be sealed. A game's byte is its place here, plus one. */
export const GAMES = ["hangman", "twenty"] as const;

/** What both sides know from the start. For Twenty Questions the last three are empty. */
export interface Rules {
  readonly game: (typeof GAMES)[number];
  readonly length: number;
  readonly misses: number;
  readonly alphabet: readonly string[];
}

/** The public half. */
export interface Seal extends Rules {
  readonly root: string;
}

/** The private half, until the round is over. */
export interface Opening {
  /** The code of the seal that this claims to open. */
  readonly code: string;
  /** 256 fresh bits, as hex. */
  readonly key: string;
  readonly secret: string;
}

/** What the keeper hands over to prove one letter's answer. */
export interface LetterOpening {
  readonly salt: string;
  readonly path: readonly string[];
}

const scheme = "rfc6962";

/** Seals a secret under rules that it is known to obey. */
export function sealUnder(
  rules: Rules,
  secret: string,
  key: Uint8Array,
): { seal: Seal; opening: Opening } {
  if (key.length !== KEY_BYTES)
    throw new InputError(`A seal's key must be ${KEY_BYTES} random bytes.`);
  const hidden = { key: bytesToHex(key), secret };
  const seal = { ...rules, root: rebuildRoot(rules, hidden) };
  return { seal, opening: { ...hidden, code: codeOf(seal) } };
}

/** The root that a key and a secret give under some rules. */
export function rebuildRoot(rules: Rules, hidden: Omit<Opening, "code">): string {
  return merkleRoot(leavesOf(rules, hidden), { scheme });
}

/** The short name that both sides see, such as `K7QM-2XDA-PF4N`. It covers the rules too. */
export function codeOf(seal: Seal): string {
  const digest = sha256(concatBytes(rulesBytes(seal), hexToBytes(seal.root)));
  return groupCode(base32nopad.encode(digest).slice(0, 12));
}

/** Twelve characters as three groups of four. */
export function groupCode(characters: string): string {
  return characters.replace(/(.{4})(?=.)/g, "$1-");
}

/** The rules as they stand in the first leaf and in a link. */
export function rulesBytes({ game, length, misses, alphabet }: Rules): Uint8Array {
  const letters = alphabet.join(" ") === A_TO_Z.join(" ") ? "" : alphabet.join(" ");
  return concatBytes(
    Uint8Array.of(VERSION, GAMES.indexOf(game) + 1, length, misses),
    text(letters),
  );
}

/** Where a letter stands in a word or pattern, counting from 0. */
export function placesOf(letter: string, word: string): number[] {
  return lettersOf(word).flatMap((own, place) => (own === letter ? [place] : []));
}

/** Opens one letter's leaf, and nothing else. */
export function openLetter(seal: Seal, opening: Opening, letter: string): LetterOpening {
  const index = indexOf(seal, letter);
  const { path } = merkleProof(leavesOf(seal, opening), index, { scheme });
  return { salt: bytesToHex(saltOf(opening.key, index)), path };
}

/** The root that follows if `letter` stands at `places`. Only the truth leads to the seal's root. */
export function rootOfAnswer(
  seal: Seal,
  letter: string,
  places: readonly number[],
  { salt, path }: LetterOpening,
): string | undefined {
  // A salt of another length could smuggle in bytes of a different leaf.
  if (!/^[\da-f]{64}$/.test(salt)) return undefined;
  const leafHex = salt + bytesToHex(letterBytes(letter, places));
  // A proof vouches for neither its index nor its size, so both come from the public rules.
  const [index, size] = [indexOf(seal, letter), seal.alphabet.length + 1];
  return rootOfProof({ scheme, index, size, leafHex, path });
}

function leavesOf(rules: Rules, { key, secret }: Omit<Opening, "code">): Uint8Array[] {
  const contents = [
    concatBytes(rulesBytes(rules), text(secret)),
    ...rules.alphabet.map((letter) => letterBytes(letter, placesOf(letter, secret))),
  ];
  return contents.map((content, index) => concatBytes(saltOf(key, index), content));
}

function letterBytes(letter: string, places: readonly number[]): Uint8Array {
  return concatBytes(text(letter), ...places.map(byte));
}

// With one shared salt, opening a leaf would let the others be guessed.
function saltOf(key: string, index: number): Uint8Array {
  return hmac(sha256, hexToBytes(key), uint(index, 4));
}

function indexOf({ alphabet }: Rules, letter: string): number {
  if (!alphabet.includes(letter))
    throw new InputError(`"${letter}" is not in the seal's alphabet.`);
  return alphabet.indexOf(letter) + 1;
}
