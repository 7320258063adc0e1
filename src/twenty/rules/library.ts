/** The functions of `fibber/twenty` that check or convert their arguments first. */
import { checkSeed } from "../../core/arguments.ts";
import { InputError, type Result, reject } from "../../core/errors.ts";
import { readAnswer } from "./answers.ts";
import * as classic from "./classic/search.ts";
import { type Deck, isDeck } from "./deck.ts";
import * as smart from "./smart/round.ts";
import type { Answer } from "./steps.ts";

/** Starts a round of the smart guesser. Throws an `InputError` for a deck without items. */
export function startSmart(settings: smart.SmartSettings): smart.SmartRound {
  checkSeed(settings);
  return smart.startSmart({ ...settings, deck: checked(settings.deck) });
}

/** Answers the question or the guess that is waiting. Usual spellings such as `y` work too. */
export function answerSmart(
  round: smart.SmartRound,
  answer: Answer,
): Result<smart.SmartRound, "over" | "yes-or-no"> {
  const read = readAnswer(String(answer));
  return read.ok ? smart.answerSmart(round, read.value) : reject("yes-or-no", read.message);
}

/** Sorts the deck, and starts a classic round with all of it. */
export function startClassic(deck: Deck): classic.ClassicRound {
  return classic.startClassic(checked(deck));
}

/** Answers the question or the guess with yes or no. Usual spellings such as `y` work too. */
export function answerClassic(
  round: classic.ClassicRound,
  answer: Answer,
): Result<classic.ClassicRound> {
  const read = readAnswer(String(answer));
  return classic.answerClassic(round, read.ok ? read.value : answer);
}

function checked(deck: Deck): Deck {
  if (isDeck(deck)) return deck;
  throw new InputError('A deck needs "questions" and "items". A file\'s deck is its "deck" field.');
}
