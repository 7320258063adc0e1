/** The program asks, and the player answers: the same dialogue in smart and classic mode. */
import { unwrap } from "../../core/errors.ts";
import type { Round } from "../../core/modes/round.ts";
import { paint, plain } from "../../core/terminal/output.ts";
import type { Recorder } from "../../core/terminal/recorder.ts";
import { commandIn, type Prompt, type Reopen, type Talk } from "../../core/terminal/talk.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import type { AnswerMove, GuesserView } from "../modes/guesser.ts";
import type { SmartGuesserView } from "../modes/smart.ts";
import type { TwentyEvent } from "./events.ts";

/** A round in which the program asks. */
type Guessing<Move, View> = Round<Move | AnswerMove | { readonly type: "undo" | "giveUp" }, View>;

/** What only the smart guesser says. */
type Misgivings = Partial<Pick<SmartGuesserView, "remark" | "isAtALoss">>;

const COMMANDS = new Map<string, { readonly type: "undo" | "giveUp" }>([
  ["/undo", { type: "undo" }],
  ["/giveup", { type: "giveUp" }],
]);

/** Plays a round to its end, with `after` for what the mode adds there. It may be reopened. */
export async function playGuesser<
  Move,
  View extends GuesserView & { readonly moves: readonly string[] },
>(
  talk: Talk<TwentyEvent>,
  mode: "smart" | "classic",
  start: Guessing<Move, View>,
  history: Recorder,
  after?: (round: Guessing<Move, View>) => Promise<Guessing<Move, View>>,
): Promise<Reopen | undefined> {
  const { name, subject, items } = start.view.deck;
  talk.say({ event: "start", mode, subject, items, deck: name });
  const playOn = async (from: Guessing<Move, View>): Promise<Reopen | undefined> => {
    const answered = await interview(talk, from, history);
    const ended = (await after?.(answered)) ?? answered;
    sayEnd(talk, mode, ended.view);
    if (!ended.view.moves.includes("undo")) return undefined;
    return async () => {
      const undone = unwrap(ended.play({ type: "undo" }));
      await history.keep(undone);
      talk.say({ event: "undo", turns: undone.view.steps.length });
      return playOn(undone);
    };
  };
  return playOn(start);
}

/** Asks until the guesser is right or stumped. */
async function interview<Move, View extends GuesserView & Misgivings>(
  talk: Talk<TwentyEvent>,
  start: Guessing<Move, View>,
  history: Recorder,
): Promise<Guessing<Move, View>> {
  let round = start;
  while (round.view.answers.length > 0) {
    const before = round;
    round = await talk.ask(promptFor(before.view), (line) =>
      before.play(COMMANDS.get(commandIn(line) ?? "") ?? { type: "answer", answer: line }),
    );
    await history.keep(round);
    const turns = round.view.steps.length;
    if (turns < before.view.steps.length) talk.say({ event: "undo", turns });
    if (round.view.isAtALoss && !before.view.isAtALoss) talk.say({ event: "at-a-loss" });
  }
  const { status, steps, transcript } = round.view;
  if (status === "stumped") talk.say({ event: "stumped", steps, transcript });
  return round;
}

function sayEnd(
  talk: Talk<TwentyEvent>,
  mode: string,
  { status, steps, item, isLate }: GuesserView & { readonly isLate?: boolean },
): void {
  const guessed = status === "guessed";
  const named = { item: item?.name, spoken: item?.spoken, late: isLate || undefined };
  talk.say({ event: "end", guessed, turns: steps.length, ...named, mode });
}

function promptFor({
  status,
  question = "",
  item,
  steps,
  remark,
}: GuesserView & Misgivings): Prompt {
  if (status === "pleading")
    return {
      for: "more",
      label: `${paint.bold("You win: my turns are up.")} ${question} (y/n)\n> `,
    };
  const number = paint.dim(`${remark ? `${wrap(plain(remark))}\n` : ""}${steps.length + 1}.`);
  if (!item) return { for: "answer", question, remark, label: `${number} ${plain(question)}\n> ` };
  const aside = [item.emoji, item.about && `(${item.about})`].filter(Boolean).join(" ");
  const label = `${number} Is it ${paint.bold(plain(item.spoken))}?${aside && ` ${plain(aside)}`}\n> `;
  return { for: "confirm", item: item.name, remark, label };
}
