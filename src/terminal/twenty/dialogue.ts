/** The program asks, and the player answers: the same dialogue in smart and classic mode. */
import { type Result, reject } from "../../engine/errors.ts";
import { readAnswer, readYesNo } from "../../engine/twenty/answers.ts";
import { nameIn } from "../../engine/twenty/built-in.ts";
import type { Answer, SmartView } from "../../engine/twenty/smart/round.ts";
import { paint, plain } from "../io/output.ts";
import { commandIn, type Talk } from "../io/talk.ts";
import type { TwentyEvent } from "./events.ts";

/** A way of guessing. Without `undo` it is classic, and takes only yes and no. */
export interface Guesser<Round> {
  /** The deck's name. */
  readonly deck: string;
  view(round: Round): SmartView;
  answer(round: Round, answer: Answer): Result<Round>;
  undo?(round: Round): Result<Round>;
}

/** Asks until the guesser is right or stumped. */
export async function interview<Round>(
  talk: Talk<TwentyEvent>,
  guesser: Guesser<Round>,
  start: Round,
): Promise<Round> {
  for (let round = start; ; ) {
    const view = guesser.view(round);
    if (view.status === "guessed" || view.status === "stumped") return round;
    const number = paint.dim(`${view.turns + 1}.`);
    const prompt =
      view.status === "asking"
        ? { for: "answer", question: view.question, label: `${number} ${plain(view.question)}\n> ` }
        : {
            for: "confirm",
            item: view.item,
            label: `${number} Is it ${paint.bold(plain(nameIn(guesser.deck, view.item)))}?\n> `,
          };
    const read = guesser.undo && view.status === "asking" ? readAnswer : readYesNo;
    const before = round;
    round = await talk.ask(prompt, (line) => {
      if (commandIn(line) === "/undo")
        return guesser.undo?.(before) ?? reject("no-undo", "Classic mode takes only y or n.");
      const answer = read(line);
      return answer.ok ? guesser.answer(before, answer.value) : answer;
    });
    const { turns } = guesser.view(round);
    if (turns < view.turns) talk.say({ event: "undo", turns });
  }
}
