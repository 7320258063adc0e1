/** The program asks, and the player answers: the same dialogue in smart and classic mode. */
import { reject } from "../../engine/errors.ts";
import type { Round } from "../../play/round.ts";
import type { AnswerMove, GuesserView } from "../../play/twenty/guesser.ts";
import { paint, plain } from "../io/output.ts";
import { commandIn, type Prompt, type Talk } from "../io/talk.ts";
import type { Recorder } from "../store/recorder.ts";
import type { TwentyEvent } from "./events.ts";

/** Asks until the guesser is right or stumped. */
export async function interview<Move, View extends GuesserView>(
  talk: Talk<TwentyEvent>,
  mode: "smart" | "classic",
  start: Round<Move | AnswerMove, View>,
  history: Recorder,
): Promise<Round<Move | AnswerMove, View>> {
  const { name, subject, items } = start.view.deck;
  talk.say({ event: "start", mode, subject, items, deck: name });
  let round = start;
  while (round.view.answers.length > 0) {
    const before = round;
    round = await talk.ask(promptFor(before.view), (line) => {
      if (commandIn(line) !== "/undo") return before.play({ type: "answer", answer: line });
      return mode === "smart"
        ? before.play({ type: "undo" } as Move)
        : reject("no-undo", "Classic mode takes only y or n.");
    });
    await history.keep(round);
    const turns = round.view.steps.length;
    if (turns < before.view.steps.length) talk.say({ event: "undo", turns });
  }
  const { status, steps, transcript } = round.view;
  if (status === "stumped") talk.say({ event: "stumped", steps, transcript });
  return round;
}

/** Ends a round in which the program asked. */
export function sayEnd(
  talk: Talk<TwentyEvent>,
  mode: string,
  { status, steps, item, isLate }: GuesserView & { readonly isLate?: boolean },
): void {
  const guessed = status === "guessed";
  const named = { item: item?.name, spoken: item?.spoken, late: isLate || undefined };
  talk.say({ event: "end", guessed, turns: steps.length, ...named, mode });
}

function promptFor({ status, question = "", item, steps }: GuesserView): Prompt {
  if (status === "pleading")
    return {
      for: "more",
      label: `${paint.bold("You win: my turns are up.")} ${question} (y/n)\n> `,
    };
  const number = paint.dim(`${steps.length + 1}.`);
  if (!item) return { for: "answer", question, label: `${number} ${plain(question)}\n> ` };
  const aside = [item.emoji, item.about && `(${item.about})`].filter(Boolean).join(" ");
  const label = `${number} Is it ${paint.bold(plain(item.spoken))}?${aside && ` ${plain(aside)}`}\n> `;
  return { for: "confirm", item: item.name, label };
}
