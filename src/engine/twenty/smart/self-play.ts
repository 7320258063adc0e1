/** Rounds against a player who is a function, for checking decks and measuring the guesser. */
import { unwrap } from "../../errors.ts";
import type { Answer } from "./answers.ts";
import { answerSmart, type SmartRound, type SmartSettings, startSmart } from "./round.ts";

/** Plays a whole round against someone who thinks of the item in `row`, and answers by column. */
export function playOut(
  settings: SmartSettings,
  row: number,
  answerTo: (question: number) => Answer,
): SmartRound {
  let round = startSmart(settings);
  for (let next = round.next; next; next = round.next) {
    const answer = "row" in next ? (next.row === row ? "yes" : "no") : answerTo(next.question);
    round = unwrap(answerSmart(round, answer));
  }
  return round;
}
