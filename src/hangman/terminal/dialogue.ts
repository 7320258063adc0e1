/** One round of Hangman in any mode, from the first board to the review. */

import { accept, type Result, reject, unwrap } from "../../core/errors.ts";
import type { Round } from "../../core/modes/round.ts";
import { type Play, type Recorder, recorder, recording } from "../../core/terminal/recorder.ts";
import { commandIn, type Talk } from "../../core/terminal/talk.ts";
import { series } from "../../core/text/phrases.ts";
import type { HangmanMove, HangmanView } from "../modes/guessing.ts";
import { meaningOf } from "../node/words.ts";
import type { BoardFields, EntryFields, HangmanEvent } from "./events.ts";
import type { Session } from "./session.ts";

/** What a mode adds to the dialogue. */
export interface Extras<View> {
  readonly recorder?: Recorder;
  /** More fields for `start`. */
  readonly entry?: EntryFields;
  /** Makes a move and stores the round, where the recorder alone will not do. */
  readonly play?: Play<HangmanMove, View>;
  /** Speaks after a move, before any ending. */
  moved?(view: View, move: HangmanMove): void;
  /** More fields for `end`. */
  result?(view: View): { points?: number };
  /** Speaks after `end`. */
  ended?(view: View): unknown;
}

const COMMANDS = new Map<string, "hint" | "call" | "giveUp">([
  ["/hint", "hint"],
  ["/call", "call"],
  ["/giveup", "giveUp"],
]);

/** Plays a round to its end, then offers the review, and practice from any guess in it. */
export async function playRound<View extends HangmanView>(
  session: Session,
  start: Round<HangmanMove, View>,
  { recorder: history = recorder(), ...extras }: Extras<View> = {},
): Promise<Round<HangmanMove, View>> {
  const { talk } = session;
  const play = extras.play ?? recording<HangmanMove, View>(history);
  talk.say({ event: "start", ...boardOf(session, start.view), ...extras.entry });
  for (let round = start; ; ) {
    round = await playOut(session, round, play, extras);
    if (!round.view.moves.includes("review")) return round;
    const wantsReview =
      session.review ||
      (talk.interactive && (await talk.agree("review", "See the review?", false)));
    const review = wantsReview && unwrap(round.play({ type: "review" })).view.review;
    if (!review) return round;
    talk.say({ event: "review", ...review });
    const retry = talk.interactive && round.view.moves.includes("retry");
    const again = retry ? await askRetry(talk, round, play) : undefined;
    if (!again) return round;
    round = again;
    talk.say({ event: "undo", ...boardOf(session, round.view) });
  }
}

async function playOut<View extends HangmanView>(
  session: Session,
  from: Round<HangmanMove, View>,
  play: Play<HangmanMove, View>,
  extras: Extras<View>,
): Promise<Round<HangmanMove, View>> {
  const { talk } = session;
  let round = from;
  while (round.view.status === "playing") {
    const { move, next } = await talk.ask({ for: "guess", label: "Your guess: " }, async (line) => {
      const move = readMove(line, round.view);
      if (!move.ok) return move;
      const next = await play(round, move.value);
      return next.ok ? accept({ move: move.value, next: next.value }) : next;
    });
    round = next;
    const { view } = round;
    const board = boardOf(session, view);
    const last = view.guesses.at(-1);
    if (move.type === "guess" && last) talk.say({ event: "guess", ...last, ...board });
    if (view.hint) talk.say({ event: "hint", ...view.hint });
    extras.moved?.(view, move);
  }
  const { status, word = "", hinted, practice, isBuiltIn } = round.view;
  const result = {
    won: status === "won",
    word,
    meaning: isBuiltIn ? meaningOf(word) : null,
    hinted,
    practice,
  };
  talk.say({ event: "end", ...result, ...extras.result?.(round.view) });
  await extras.ended?.(round.view);
  return round;
}

function readMove(line: string, { moves }: HangmanView): Result<HangmanMove> {
  const name = commandIn(line);
  if (name === undefined) return accept({ type: "guess", text: line });
  const type = COMMANDS.get(name);
  if (type) return accept({ type });
  const open = [...COMMANDS].flatMap(([name, type]) => (moves.includes(type) ? name : []));
  return reject("command", `Type ${series(["a guess", ...open], "or")}.`);
}

function askRetry<View extends HangmanView>(
  talk: Talk<HangmanEvent>,
  round: Round<HangmanMove, View>,
  play: Play<HangmanMove, View>,
): Promise<Round<HangmanMove, View> | undefined> {
  const { length } = round.view.guesses;
  const label = `Try again from which guess? (1 to ${length}, or Enter to go on) `;
  return talk.ask({ for: "retry", label }, async (line) => {
    if (line.trim() === "") return accept(undefined);
    const next = await play(round, { type: "retry", from: Number(line) - 1 });
    return next.ok ? next : reject(next.reason, `Type a number from 1 to ${length}.`);
  });
}

function boardOf({ debug, gentle }: Session, view: HangmanView): BoardFields {
  const { pattern, missesLeft, misses, wrong } = view;
  const candidates = debug ? view.candidates : undefined;
  return { pattern, missesLeft, misses, wrong, candidates, gentle };
}
