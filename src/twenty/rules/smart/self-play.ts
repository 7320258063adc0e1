/** Rounds against a player who is a function, for checking decks and measuring the guesser. */
import { unwrap } from "../../../core/errors.ts";
import type { Answer, Step } from "../steps.ts";
import { answerSmart, replaySmart, type SmartRound, type SmartSettings } from "./round.ts";

/** Plays a round to its end against someone who thinks of the item in `row`, and answers by column. */
export function playOut(
  settings: SmartSettings,
  row: number,
  answerTo: (question: number) => Answer,
  earlier: readonly Step[] = [],
): SmartRound {
  let round = replaySmart(settings, earlier);
  for (let next = round.next; next; next = round.next) {
    const answer = "row" in next ? (next.row === row ? "yes" : "no") : answerTo(next.question);
    round = unwrap(answerSmart(round, answer));
  }
  return round;
}
