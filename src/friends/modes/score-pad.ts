/** The guesser's side of a sealed round: a pad on which each of the keeper's answers is noted. */
import * as v from "valibot";
import { accept, type Result, reject } from "../../core/errors.ts";
import type { Mode } from "../../core/modes/mode.ts";
import { isWholeWord, lettersOf } from "../../core/text/letters.ts";
import { readYesNo } from "../../core/text/yes-no.ts";
import { codeOf, placesOf, type Seal } from "../../merkle/rules/seal.ts";
import { readAnswer, wordsFor } from "../../twenty/rules/answers.ts";
import {
  type Note,
  noteAnswer,
  noteGuess,
  type Pad,
  readPadGuess,
  undoNote,
  viewPad,
} from "../rules/pad.ts";
import { type PadRecord, padRecord, sealSchema } from "../rules/records.ts";

/** How a score pad is set up. */
export interface SealedSetup {
  /** As `parseLink` of `fibber/seal` gives it. */
  readonly seal: Seal;
  /** When the seal arrived, in ISO 8601. */
  readonly at: string;
}

/** A move on a score pad. A note is an `ask`, and then the keeper's `reply`. */
export type SealedMove =
  | { readonly type: "ask"; readonly text: string }
  /** As it is typed: an answer, places counting from 1, or the new pattern. `at` is the time. */
  | { readonly type: "reply"; readonly text: string; readonly at: string }
  | { readonly type: "undo" | "cancel" };

/** What the guesser sees. */
export interface SealedView {
  readonly code: string;
  readonly game: Seal["game"];
  readonly pattern: string;
  readonly wrong: readonly string[];
  readonly keys: readonly string[];
  readonly misses: number;
  /** Misses in Hangman, and turns in Twenty Questions. */
  readonly left: number;
  /** Nothing more can be asked. */
  readonly over: boolean;
  readonly notes: readonly Note[];
  /** The guess or question that waits for the keeper's reply. */
  readonly asked?: { readonly text: string; readonly isWord: boolean };
  /** The opening reached this device before the seal, so the round cannot be verified. */
  readonly isLate: boolean;
  readonly verdict?: PadRecord["verdict"];
}

type State = {
  readonly pad: PadRecord;
  readonly asked?: string;
};

type Saved = PadRecord & { readonly asked?: string };

/** What to tell a player whose pad `isLate`. */
export const LATE_WARNING =
  "This seal's opening reached this device first, so the round cannot be verified here. Paste the opening link again to see what the seal holds.";

/** The score pad. Its saved round is the record that a device keeps of the seal. */
export const sealed: Mode<SealedSetup, Saved, State, SealedMove, SealedView> = {
  name: "sealed",
  title: "Sealed round",
  schemas: {
    setup: v.strictObject({ seal: sealSchema, at: v.string() }),
    saved: v.intersect([padRecord, v.object({ asked: v.optional(v.string()) })]),
    move: v.variant("type", [
      v.object({ type: v.literal("ask"), text: v.string() }),
      v.object({ type: v.literal("reply"), text: v.string(), at: v.string() }),
      v.object({ type: v.picklist(["undo", "cancel"]) }),
    ]),
  },
  begin: ({ seal, at }) => ({ v: 1, at, seal, notes: [] }),
  restore: ({ asked, ...pad }) => ({ pad, asked }),
  play({ pad, asked }, move) {
    // Notes changed after the secret is known would prove nothing.
    if (pad.verdict)
      return reject("closed", `Seal ${codeOf(pad.seal)} has been opened, so that was not noted.`);
    if (move.type === "ask") {
      const read = readAsked(pad, move.text);
      return read.ok ? accept({ pad, asked: read.value }) : read;
    }
    if (move.type !== "reply")
      return accept({ pad: move.type === "undo" ? { ...pad, ...undoNote(pad) } : pad });
    if (asked === undefined) return reject("too-early", "Ask something first.");
    const noted = noteReply(pad, asked, move.text);
    return noted.ok ? accept({ pad: { ...pad, ...noted.value, notedAt: move.at } }) : noted;
  },
  view({ pad, asked }) {
    const { game, misses, alphabet } = pad.seal;
    const isWord = game === "hangman" && isWholeWord(asked ?? "");
    return {
      ...{ code: codeOf(pad.seal), game, misses, keys: alphabet, ...viewPad(pad) },
      notes: pad.notes,
      asked: asked === undefined ? undefined : { text: asked, isWord },
      isLate: pad.late === true,
      verdict: pad.verdict,
    };
  },
  // People play this round between them, so it is in nobody's statistics.
  entries: () => [],
  save: ({ pad, asked }) => (asked === undefined ? pad : { ...pad, asked }),
};

function readAsked(pad: Pad, typed: string): Result<string> {
  if (pad.seal.game === "hangman") return readPadGuess(pad, typed);
  if (viewPad(pad).over) return reject("over", "The round is over.");
  return typed.trim() ? accept(typed.trim()) : reject("empty", "Type the question that you asked.");
}

function noteReply(pad: Pad, asked: string, typed: string): Result<Pad> {
  if (pad.seal.game === "twenty") {
    const answer = readAnswer(typed);
    return answer.ok ? noteAnswer(pad, asked, wordsFor(answer.value)) : answer;
  }
  const said = readYesNo(typed);
  if (said.ok && said.value === "no") return noteGuess(pad, asked, []);
  if (isWholeWord(asked)) return said.ok ? noteGuess(pad, asked, [0]) : said;
  const text = typed.trim().toLowerCase();
  if (/^\d+([\s,]+\d+)*$/.test(text)) {
    const places = text.split(/[\s,]+/).map((place) => Number(place) - 1);
    return noteGuess(pad, asked, places);
  }
  return text.includes("_") && lettersOf(text).length === pad.seal.length
    ? noteGuess(pad, asked, placesOf(asked, text))
    : reject("bad-reply", "Type the places, counting from 1, or the new pattern, or no.");
}
