/** The guesser's side of a sealed round: a pad on which each of the keeper's answers is noted. */

import * as v from "valibot";
import { accept, type Result, reject } from "../../core/errors.ts";
import type { Mode } from "../../core/modes/mode.ts";
import type { Infer } from "../../core/schemas.ts";
import type { Store } from "../../core/store.ts";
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

const setupSchema = v.strictObject({
  /** As `parseLink` of `fibber/seal` gives it. */
  seal: sealSchema,
  /** When the seal arrived, in ISO 8601. */
  at: v.string(),
});

/** How a score pad is set up. */
export type SealedSetup = Infer<typeof setupSchema>;

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("ask"), text: v.string() }),
  // As it is typed: an answer, places counting from 1, or the new pattern. `at` is the time.
  v.object({ type: v.literal("reply"), text: v.string(), at: v.string() }),
  v.object({ type: v.picklist(["undo", "cancel"]) }),
]);

/** A move on a score pad. A note is an `ask`, and then the keeper's `reply`. */
export type SealedMove = Infer<typeof moveSchema>;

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

const savedSchema = v.object({ ...padRecord.entries, asked: v.optional(v.string()) });

type Saved = Infer<typeof savedSchema>;

/** What to tell a player whose pad `isLate`. */
export const LATE_WARNING =
  "This seal's opening reached this device first, so the round cannot be verified here. Paste the opening link again to see what the seal holds.";

/** The score pad. Its saved round is the record that a device keeps of the seal. */
export const sealed: Mode<SealedSetup, Saved, State, SealedMove, SealedView> = {
  name: "sealed",
  title: "Sealed round",
  schemas: { setup: setupSchema, saved: savedSchema, move: moveSchema },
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

/** Makes moves on a pad as it is stored now, which another window may have changed, and gives it. */
export async function writeOnPad(
  pads: Store<PadRecord>,
  shown: PadRecord,
  moves: readonly SealedMove[],
): Promise<Result<PadRecord>> {
  let written: Result<PadRecord> = accept(shown);
  await pads.change(codeOf(shown.seal), (old = shown) => {
    const state = moves.reduce<Result<State>>(
      (now, move) => (now.ok ? sealed.play(now.value, move) : now),
      accept({ pad: old }),
    );
    written = state.ok ? accept(state.value.pad) : state;
    return state.ok ? state.value.pad : old;
  });
  return written;
}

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
