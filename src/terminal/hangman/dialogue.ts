/** One round of Hangman, from the first board to the review. Each mode adds its own part. */
import { accept, type Result, reject } from "../../engine/errors.ts";
import { hint } from "../../engine/hangman/advice.ts";
import { reviewRound } from "../../engine/hangman/review.ts";
import { guess, type Round, rewind, viewRound } from "../../engine/hangman/round.ts";
import { type HangmanEntry, movesOf } from "../../engine/history/entries.ts";
import { series } from "../../engine/text/phrases.ts";
import { commandIn, type Talk } from "../io/talk.ts";
import type { BoardFields, HangmanEvent } from "./events.ts";

/** A round under way. */
export interface Play {
  readonly round: Round;
  readonly hinted: boolean;
  readonly practice: boolean;
  /** Set by a command that ends the round early. */
  readonly over?: boolean;
}

/** What a slash command does. It may speak, but only if it succeeds. */
export type Command = (play: Play) => Result<Play>;

/** What sets one mode apart. */
export interface Mode {
  readonly label: Pick<HangmanEntry, "mode" | "host" | "list" | "date">;
  readonly commands: ReadonlyMap<string, Command>;
  /** Changes to the usual result. */
  result?(play: Play): Partial<Pick<HangmanEntry, "won" | "word" | "points">>;
  /** Said after `end`. */
  epilogue?(play: Play): HangmanEvent;
}

/** Where rounds are played: the dialogue, and the flags that hold for all of them. */
export interface Table {
  readonly talk: Talk<HangmanEvent>;
  readonly debug?: boolean;
  readonly review?: boolean;
}

/** `/hint`: says the best letter, and marks the round. */
export function hintCommand({ talk }: Table): Command {
  return (play) => {
    const { letter, exact } = hint(play.round.position);
    talk.say({ event: "hint", letter, exact });
    return accept({ ...play, hinted: true });
  };
}

/** `/hint` and `/undo`. */
export function usualCommands(table: Table): Mode["commands"] {
  return new Map([
    ["/hint", hintCommand(table)],
    ["/undo", undoCommand(table)],
  ]);
}

function undoCommand(table: Table): Command {
  return (play) => {
    if (play.round.turns.length === 0) return reject("nothing", "There is nothing to undo.");
    return accept(goBack(table, play, play.round.turns.length - 1));
  };
}

/** Plays a round to its end, then offers the review, and practice from any guess in it. */
export async function playRound(
  table: Table,
  mode: Mode,
  round: Round,
  practice: boolean = false,
): Promise<void> {
  const { talk } = table;
  talk.say({ event: "start", ...boardOf(table, round) });
  let play: Play = { round, hinted: false, practice };
  for (;;) {
    play = await playOut(table, mode, play);
    const wantsReview =
      table.review || (talk.interactive && (await talk.agree("review", "See the review?", false)));
    if (!wantsReview) return;
    talk.say({ event: "review", ...reviewRound(play.round) });
    const from =
      talk.interactive && mode.commands.has("/undo") ? await askRetry(talk, play.round) : undefined;
    if (from === undefined) return;
    play = goBack(table, play, from);
  }
}

async function playOut(table: Table, mode: Mode, from: Play): Promise<Play> {
  const { talk } = table;
  for (let play = from; ; ) {
    const before = play;
    play = await talk.ask({ for: "guess", label: "Your guess: " }, (line) =>
      move(mode, before, line),
    );
    const { round, hinted, practice } = play;
    const { status, word = "" } = viewRound(round);
    const isOver = play.over || status !== "playing";
    const result = isOver && {
      won: status === "won",
      word,
      hinted,
      practice,
      ...mode.result?.(play),
    };
    if (result) {
      // Loaded only now, so that the first guess does not wait for it.
      const { remember } = await import("../store/log-writer.ts");
      remember({ ...movesOf(round), ...mode.label, ...result });
    }
    const turn = round.turns[before.round.turns.length];
    if (turn)
      talk.say({
        event: "guess",
        guess: turn.guess,
        hit: turn.kept.revealed > 0,
        ...boardOf(table, round),
      });
    if (!result) continue;
    talk.say({ event: "end", ...result });
    if (mode.epilogue) talk.say(mode.epilogue(play));
    return play;
  }
}

function move({ commands }: Mode, play: Play, line: string): Result<Play> {
  const name = commandIn(line);
  if (name !== undefined) {
    const known = series([...commands.keys()], "or");
    return (
      commands.get(name)?.(play) ??
      reject("command", known ? `Type a guess, ${known}.` : "This round has no commands.")
    );
  }
  const next = guess(play.round, line);
  return next.ok ? accept({ ...play, round: next.value }) : next;
}

function goBack(table: Table, play: Play, turns: number): Play {
  const round = rewind(play.round, turns);
  table.talk.say({ event: "undo", ...boardOf(table, round) });
  return { round, hinted: play.hinted, practice: true };
}

function askRetry(talk: Talk<HangmanEvent>, { turns }: Round): Promise<number | undefined> {
  const label = `Try again from which guess? (1 to ${turns.length}, or Enter to go on) `;
  return talk.ask({ for: "retry", label }, (line) => {
    if (line.trim() === "") return accept(undefined);
    return turns[Number(line) - 1]
      ? accept(Number(line) - 1)
      : reject("no-turn", `Type a number from 1 to ${turns.length}.`);
  });
}

function boardOf({ debug }: Table, round: Round): BoardFields {
  const { pattern, wrong, missesLeft } = viewRound(round);
  const candidates = debug ? round.position.candidates.length : undefined;
  return { pattern, missesLeft, misses: round.settings.misses, wrong, candidates };
}
