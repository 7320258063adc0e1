/** Checks an opening against the round that was played, and says no more than that proves. */
import { lettersOf } from "../hangman/letters.ts";
import { count, quoted, series } from "../text/phrases.ts";
import type { Pad } from "./pad.ts";
import { codeOf, type Opening, placesOf, rebuildRoot } from "./seal.ts";
import { describePlaces } from "./story.ts";

/** What an opening showed. */
export interface Verdict {
  readonly code: string;
  readonly secret: string;
  /** The opening rebuilt the seal, and every recorded Hangman answer agrees with it. */
  readonly verified: boolean;
  readonly finding:
    | "verified"
    | "unplayed-seal"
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
      verified: finding === "verified" || finding === "unplayed-seal",
      finding,
      message,
    };
  };
  const others = known.waiting?.filter((other) => codeOf(other.seal) !== code) ?? [];
  const codes = series(
    others.map((other) => codeOf(other.seal)),
    "or",
  );
  const elsewhere =
    codes &&
    `If the round that you played is ${codes}, this opens a different seal, and proves nothing about it.`;
  if (!pad) {
    const advice =
      "That is not cheating: ask for the first link, open it here, and then open this one again.";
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
  if (
    notes.length === 0 &&
    others.some((other) => other.seal.game === seal.game && other.notes.length > 0)
  ) {
    return verdict("unplayed-seal", `${fixed}, but you recorded nothing under it.`, elsewhere);
  }
  if (seal.game === "twenty") {
    return verdict(
      "verified",
      `${fixed}, fixed before the first question.`,
      "Whether the answers were true is for you to judge.",
    );
  }
  const lies = notes.flatMap((note) =>
    "guess" in note ? lieIn(note.guess, note.places, secret) : [],
  );
  if (lies.length > 0)
    return verdict("false-answer", `${fixed}, so the keeper misreported:`, ...lies);
  const checked =
    notes.length > 0
      ? `Every recorded answer (${notes.length}) was true.`
      : "No answer was recorded to check.";
  const unlisted =
    known.isListed?.(secret) === false &&
    "The built-in word list lacks that word, which is not cheating.";
  return verdict("verified", `${fixed}, fixed before the first guess.`, checked, unlisted);
}

/** A finding in a few words. Only the first is good news. */
export function headlineOf(finding: string): string {
  if (finding === "verified") return "Verified";
  return finding === "unplayed-seal" ? "Not the seal that you played" : "Not verified";
}

function lieIn(guess: string, places: readonly number[], secret: string): string[] {
  if (lettersOf(guess).length > 1) {
    const said = places.length > 0;
    return said === (guess === secret)
      ? []
      : [`${quoted(guess)} was called ${said ? "right" : "wrong"}.`];
  }
  const [said, truth] = [describePlaces(places), describePlaces(placesOf(guess, secret))];
  return said === truth ? [] : [`${quoted(guess)} was said to be ${said}, and is ${truth}.`];
}
