/** What each move of "You ask" does, and which of them take a turn. */
import * as v from "valibot";
import { accept, type Result, reject } from "../../core/errors.ts";
import { isTooLong, LINE_TOO_LONG } from "../../core/limits.ts";
import { at } from "../../core/lists.ts";
import type { Infer } from "../../core/schemas.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { hintFor, ideasFor, unasked } from "../rules/ask/advice.ts";
import { type Meaning, sameAs } from "../rules/ask/meaning.ts";
import { guessOf, itemCalled, itemsNear } from "../rules/ask/naming.ts";
import { type AskStep, answerFrom, earlierStep, isTold, sideOf } from "../rules/ask/reply.ts";
import { type AskRound, openRound, replyTo } from "../rules/ask/round.ts";
import { understand } from "../rules/ask/understand.ts";
import { clauseOf } from "../rules/ask/words.ts";
import { not } from "../rules/claim.ts";
import { presentText } from "../rules/places.ts";
import { HINT_PRICE } from "./ask-hosts.ts";
import { canHint, type Offer, type Offering, type Saved } from "./ask-saved.ts";
import { asQuestion, lineOf, refusalOf, remarkOn, repeatOf } from "./ask-speech.ts";
import { viewTwenty } from "./decks.ts";

/** The schema of a move. `say` takes a question, a guess or the number of an offer. */
export const moveSchema = v.variant("type", [
  v.object({ type: v.literal("say"), text: v.string() }),
  v.object({ type: v.literal("guess"), text: v.string() }),
  v.object({ type: v.picklist(["list", "ideas", "hint", "giveUp"]) }),
]);

/** A move of "You ask". */
export type AskMove = Infer<typeof moveSchema>;

/** A round in play. */
export interface AskState {
  readonly saved: Saved;
  readonly round: AskRound;
  readonly year?: number;
}

/** Moves that a player may put in words. */
const SPOKEN: readonly (readonly [RegExp, "ideas" | "hint" | "giveUp"])[] = [
  [/^(i )?(give up|surrender)$/, "giveUp"],
  [/^((can i (have|get)|give me|gimme|i (need|want)) )?(a |another )?(hint|clue)$/, "hint"],
  [
    /^(help( me)?|(im |i am )?stuck|(any )?(ideas|suggestions)|idk|i dont know|what (should|can) i ask)$/,
    "ideas",
  ],
];
const LONGEST_SPOKEN = 60;

/** Makes a move in a round that is not over. */
export function play(state: AskState, move: AskMove): Result<AskState> {
  const { saved, round } = state;
  switch (move.type) {
    case "say":
    case "guess":
      if (isTooLong(move.text)) return reject("too-long", LINE_TOO_LONG);
      return (move.type === "say" ? say : guess)(state, move.text);
    case "giveUp":
      return accept({ ...state, saved: { ...saved, gaveUp: true, shown: undefined } });
    case "list":
      return offer(
        state,
        "list",
        unasked(round).map(({ question }) => sameAs(question)),
      );
    case "ideas":
      return offer(state, "ideas", ideasFor(round));
    case "hint": {
      if (!canHint(saved))
        return reject(
          "no-turns",
          `A hint takes ${count(HINT_PRICE, "turn")}, and you need one more to guess.`,
        );
      const hint = hintFor(round);
      return hint ? accept(withStep(state, hint)) : reject("no-hint", "I have no hints left.");
    }
  }
}

function say(state: AskState, typed: string): Result<AskState> {
  const { saved, round, year } = state;
  if (typed.trim() === "") return reject("empty", "Type a question, or a guess.");
  const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
  const chosen = meaningOf(round, saved.shown?.offers?.[number - 1]);
  if (chosen) return answer(state, chosen.fact ?? "", chosen);
  const read = understand({ deck: round.deck, deckName: saved.deck, year }, typed);
  const clause = typed.length > LONGEST_SPOKEN ? "" : clauseOf(typed);
  const [, type] = SPOKEN.find(([words]) => words.test(clause)) ?? [];
  if (read.type === "sure" && (!type || read.meaning.item))
    return answer(state, asQuestion(typed), read.meaning);
  if (type) return play(state, { type });
  if (read.type === "unsure" && number === 0) return offer(state, "unsure", read.meanings);
  const reason = read.type === "open" ? "open" : "unknown";
  return reject(reason, refusalOf(reason, typed));
}

function guess(state: AskState, typed: string): Result<AskState> {
  const { deck } = state.round;
  const item = itemCalled(deck, typed);
  if (item) return answer(state, "", guessOf(deck, item));
  const [near] = itemsNear(deck, typed.trim().toLowerCase());
  const advice = near ? `Did you mean ${quoted(near.name)}?` : "That took no turn.";
  return reject("unknown", `${quoted(typed.trim())} is not in the deck. ${advice}`);
}

/** A repeat is free, and so is whatever follows from earlier answers. */
function answer(state: AskState, text: string, meaning: Meaning): Result<AskState> {
  const { saved, round } = state;
  const yours = answerFrom(round.steps, meaning);
  const earlier = earlierStep(round.steps, text, meaning);
  if (earlier) {
    const said = at(viewTwenty(saved.deck, round.deck, [earlier]).transcript, 0);
    const line = lineOf(earlier, said);
    const isGuess = "item" in earlier && !earlier.asked;
    return reject("repeated", repeatOf(isGuess ? "no" : yours, line));
  }
  // A guess may still win, unless it has been ruled out.
  if (meaning.item ? text !== "" && sideOf(yours) === "no" : yours !== "unknown") {
    const shown = { free: { text, yours }, remark: "That took no turn." };
    return accept({ ...state, saved: { ...saved, shown } });
  }
  const step = replyTo(round, text, meaning);
  if (isWasted(round, step)) return reject("unknown", "I can't say. Try another: it took no turn.");
  const next = withStep(state, step);
  return accept({ ...next, saved: { ...next.saved, shown: { remark: remarkOn(next.round) } } });
}

/** "I can't say" takes a turn only if it comes with a new fact, or the deck's cell is blank. */
function isWasted({ steps }: AskRound, step: AskStep): boolean {
  if ("item" in step || step.asked?.yours !== "unknown") return false;
  const { claim } = step.asked.meaning;
  if ([claim, not(claim)].includes(step.question)) return false;
  return step.answer === "unknown" || isTold(steps, step.question);
}

function withStep(state: AskState, step: AskStep): AskState {
  const steps = [...state.saved.steps, step];
  const saved = { ...state.saved, steps, shown: undefined };
  return { ...state, saved, round: openRound({ ...state.round, steps }) };
}

function offer(
  state: AskState,
  offering: Offering,
  meanings: readonly Meaning[],
): Result<AskState> {
  if (meanings.length === 0)
    return reject("no-questions", "No question would help now. Make a guess.");
  const offers = meanings.map(({ fact, item }) => ({ question: fact, item }));
  return accept({ ...state, saved: { ...state.saved, shown: { offers, offering } } });
}

function meaningOf({ deck }: AskRound, offer: Offer = {}): Meaning | undefined {
  const item = deck.items.find(({ name }) => name === presentText(deck, offer.item ?? ""));
  if (offer.question === undefined) return item && guessOf(deck, item);
  return { ...sameAs(presentText(deck, offer.question)), item: item?.name };
}
