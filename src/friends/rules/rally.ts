/** The link of a rally: challenges that go back and forth with their score. See docs/friends.md. */

import { deflateSync, inflateSync, strToU8 } from "fflate";
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { damaged, RALLY, wrapLink } from "../../core/links/envelope.ts";
import type { Infer } from "../../core/schemas.ts";
import { checksumOf } from "../../core/text/checksum.ts";
import { describeIssue } from "../../core/text/json.ts";
import { readLanguage } from "../../hangman/rules/language.ts";
import { readPhrase } from "../../hangman/rules/phrase.ts";
import { GAMES } from "../../merkle/rules/seal.ts";
import { builtInDeck } from "../../twenty/rules/built-in.ts";
import { readHint, readWord } from "./secret.ts";

/** Deflate's preset dictionary, which makes a link far shorter. It is part of the format. */
const DICTIONARY = strToU8(
  '"host":"greedy","length":"word":"deck":"people""things""animals","item":"twenty"["Does it have ["Can it ["Are they ["Is it a ?","probably not"],{"score":{"pair":"","from":1,"found":[0,0],"missed":[0,0]},"result":{"id":"","game":"hangman","won":false,"won":true,"answer":"","turns":[["","yes"],["","no"]]},{"challenge":{"id":"","secret":{"phrase":"","language":"en","hint":"","misses":8}}}',
);
/** The most that a link may unpack to. */
const UNPACKED_BYTES = 64 * 1024;

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
/** Text that a reader leaves as it is. */
const readBy = (read: (typed: string) => { ok: boolean; value?: string }) =>
  v.pipe(
    v.string(),
    v.check((text) => read(text).value === text),
  );
const id = v.pipe(v.string(), v.regex(/^[\da-z]{1,16}$/));
const line = v.pipe(v.string(), v.maxLength(400));
const counts = v.strictTuple([between(0, 1e6), between(0, 1e6)]);
const [hint, misses] = [readBy(readHint), between(1, LIMITS.misses)];
const deck = readBy((name) => ({ ok: true, value: builtInDeck(name)?.name }));

/** The schema of a secret for Hangman. */
export const hangmanSecret = v.union([
  v.object({ phrase: readBy(readPhrase), language: readBy(readLanguage), hint, misses }),
  v.object({ word: readBy(readWord), hint: v.optional(hint, ""), misses }),
  v.object({ host: line, length: between(1, LIMITS.wordLetters), misses }),
]);

/**
 * A round of Hangman to play alone: on a phrase in a language, against a host in disguise, or, from
 * a link of kind 3, on a word whose every accented letter is a guess of its own.
 */
export type Challenge = Infer<typeof hangmanSecret>;

const itemSecret = v.object({ deck, item: line, hint });

/** An item of a built-in deck, for "You ask". */
export type ItemSecret = Infer<typeof itemSecret>;

/** What a friend is to find. */
export type Secret = Challenge | ItemSecret;

const resultSchema = v.object({
  /** The challenge's ID. */
  id,
  game: v.picklist(GAMES),
  won: v.boolean(),
  /** The secret, as a sentence names it. */
  answer: line,
  /** Each guess or question, with its reply. A Hangman reply is `yes` or `no`. */
  turns: v.pipe(v.array(v.strictTuple([line, line])), v.maxLength(300)),
});

/** How a challenge went, in its guesser's own words: nothing proves it. */
export type ChallengeResult = Infer<typeof resultSchema>;

const scoreSchema = v.object({
  /** Drawn with the first result, so that each friend who answers one link has their own score. */
  pair: id,
  /** Who wrote the link. */
  from: v.picklist([0, 1]),
  /** How many secrets each side has found, and failed to find. */
  found: counts,
  missed: counts,
});

/** A pair's running score. Its counts only ever grow, so two copies of it can be merged. */
export type Score = Infer<typeof scoreSchema>;

/** A player: 0 sent the first challenge, and 1 answered it. */
export type Side = Score["from"];

/** The schema of a link's content. */
export const rallySchema = v.pipe(
  v.object({
    score: v.optional(scoreSchema),
    result: v.optional(resultSchema),
    challenge: v.optional(v.object({ id, secret: v.union([hangmanSecret, itemSecret]) })),
  }),
  v.check(({ score, result, challenge }) => (result ? score : challenge) !== undefined),
);

/** What one link holds: a result, a challenge or both. All but the first have the score. */
export type Rally = Infer<typeof rallySchema>;

/** The ID of a challenge that was given none. It is the same however its link is written. */
export function idOf(secret: Secret): string {
  return checksumOf(JSON.stringify(secret, Object.keys(secret).sort())).toString(36);
}

/** Writes a link that points at the copy of the web app at `base`. */
export function formatRally(rally: Rally, base: string): string {
  // The schema puts the fields in the dictionary's order.
  const parsed = v.safeParse(rallySchema, rally);
  if (!parsed.success)
    throw new InputError(`This cannot go in a link: ${describeIssue(parsed.issues[0])}.`);
  const json = strToU8(JSON.stringify(parsed.output));
  return wrapLink(RALLY, deflateSync(json, { level: 9, dictionary: DICTIONARY }), base);
}

/** Reads the body of a link. Throws an `InputError` if it is not one that Fibber writes. */
export function readRally(body: Uint8Array): Rally {
  try {
    const json = inflateSync(body, { dictionary: DICTIONARY });
    const text = new TextDecoder("utf-8", { fatal: true }).decode(json);
    if (json.length <= UNPACKED_BYTES) return v.parse(rallySchema, JSON.parse(text));
  } catch {
    // Whichever step failed, the link is damaged.
  }
  throw damaged();
}
