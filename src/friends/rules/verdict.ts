/** Checks an opening against the round that was played, and says no more than that proves. */

import { localMoment } from "../../core/text/dates.ts";
import { isWholeWord, lettersOf } from "../../core/text/letters.ts";
import { count, quoted, series } from "../../core/text/phrases.ts";
import { describePlaces } from "../../hangman/rules/bluff-story.ts";
import { codeOf, type Opening, placesOf, rebuildRoot } from "../../merkle/rules/seal.ts";
import type { Pad } from "./pad.ts";

/** What an opening showed. */
export interface Verdict {
  readonly code: string;
  readonly secret: string;
  /** The round is tied to the seal, the opening rebuilt it, and every recorded Hangman answer agrees with it. */
  readonly verified: boolean;
  readonly finding:
    | "verified"
    | "unplayed-seal"
    | "late-seal"
    | "unknown-seal"
    | "other-seal"
    | "changed-secret"
    | "broken-rules"
    | "false-answer";
  /** The finding in plain words. It names the code. */
  readonly message: string;
}

/** What else the guesser's device knows. */
export interface Circumstances {
  /** The rounds that have not been opened yet. */
  readonly waiting?: readonly Pad[];
  /** The guesser has said that this is the round that they played. */
  readonly isChosen?: boolean;
  /** Whether the word list has a word. Lacking one is mentioned, and is never cheating. */
  readonly isListed?: (word: string) => boolean;
}

/** Judges an opening. `pad` is the round that it is offered for, if this device has one. */
export function judgeOpening(
  pad: Pad | undefined,
  opening: Opening,
  known: Circumstances = {},
): Verdict {
  const { code, secret } = opening;
  const verdict = (finding: Verdict["finding"], ...sentences: (string | false | undefined)[]) => {
    const message = sentences.filter(Boolean).join(" ");
    return {
      code,
      secret,
      verified: finding === "verified",
      finding,
      message,
    };
  };
  const others = known.waiting?.filter((other) => codeOf(other.seal) !== code) ?? [];
  const codes = others.map((other) => codeOf(other.seal));
  const elsewhere =
    others.length > 0 &&
    `If the round that you played is ${series(codes, "or")}, this opens a different seal, and proves nothing about it.`;
  if (!pad) {
    const advice =
      "That is not cheating: open this link wherever you opened the first one. Or ask for the first link, to see what it holds; arriving second, it cannot be verified.";
    return verdict("unknown-seal", `Seal ${code} is not stored on this device.`, advice, elsewhere);
  }
  const { seal, notes } = pad;
  if (codeOf(seal) !== code) {
    return verdict(
      "other-seal",
      `This opens a different seal: it is for ${code}, and you played ${codeOf(seal)}.`,
    );
  }
  if (rebuildRoot(seal, opening) !== seal.root) {
    return verdict(
      "changed-secret",
      `The secret was changed: ${quoted(secret)} with this key is not what was sealed as ${code}.`,
    );
  }
  const fixed = `Seal ${code} holds ${quoted(secret)}`;
  const letters = lettersOf(secret);
  const isWithinRules =
    letters.length === seal.length && letters.every((letter) => seal.alphabet.includes(letter));
  if (seal.game === "hangman" && !isWithinRules) {
    return verdict(
      "broken-rules",
      `${fixed}, which is not ${count(seal.length, "letter")} of the agreed alphabet.`,
    );
  }
  const lies = notes.flatMap((note) =>
    "guess" in note ? lieIn(note.guess, note.places, secret) : [],
  );
  if (lies.length > 0)
    return verdict("false-answer", `${fixed}, so the keeper misreported:`, ...lies);
  if (pad.late) {
    return verdict(
      "late-seal",
      `${fixed}, but its opening reached this device before the seal did, so it may have been made after the round.`,
      "That is innocent if you took the first link from a message that was sent before you played: check that message's time.",
      elsewhere,
    );
  }
  const rivals = others.filter((other) => other.seal.game === seal.game);
  if (notes.length === 0 && rivals.length > 0 && !known.isChosen) {
    const named = series(
      rivals.map((other) => codeOf(other.seal)),
      "and",
    );
    return verdict(
      "unplayed-seal",
      `${fixed}. You noted nothing under it, and ${named} ${rivals.length > 1 ? "wait" : "waits"} too, so this device cannot tell which round you played.`,
    );
  }

  const when = pad.at === undefined ? "" : `, on ${localMoment(new Date(pad.at))}`;
  const proved = `${fixed}, fixed before the seal reached this device${when}.`;
  const stillWaiting =
    others.length > 0 &&
    `${series(codes, "and")} ${others.length > 1 ? "still wait" : "still waits"} for an opening.`;
  if (seal.game === "twenty")
    return verdict(
      "verified",
      proved,
      "Whether the answers were true is for you to judge.",
      stillWaiting,
    );
  const checked =
    notes.length > 0
      ? `Every recorded answer (${notes.length}) was true.`
      : "No answer was recorded to check.";
  const unlisted =
    known.isListed?.(secret) === false &&
    "The built-in word list lacks that word, which is not cheating.";
  return verdict("verified", proved, checked, unlisted, stillWaiting);
}

/** A finding in a few words. Only the first is good news. */
export function headlineOf(finding: string): string {
  if (finding === "verified") return "Verified";
  return finding === "unplayed-seal" ? "Which round did you play?" : "Not verified";
}

function lieIn(guess: string, places: readonly number[], secret: string): string[] {
  if (isWholeWord(guess)) {
    const said = places.length > 0;
    return said === (guess === secret)
      ? []
      : [`${quoted(guess)} was called ${said ? "right" : "wrong"}.`];
  }
  const [said, truth] = [describePlaces(places), describePlaces(placesOf(guess, secret))];
  return said === truth ? [] : [`${quoted(guess)} was said to be ${said}, and is ${truth}.`];
}
