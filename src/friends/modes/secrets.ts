/** Picking a challenge's secret, and speaking of it and of its result. */

import { accept, type Result, reject } from "../../core/errors.ts";
import { count, quoted, series } from "../../core/text/phrases.ts";
import { charactersOf, isLetter } from "../../core/text/writing.ts";
import { guessesIn } from "../../hangman/rules/entry.ts";
import type { AskerView } from "../../twenty/modes/ask.ts";
import { subjectOf } from "../../twenty/rules/built-in.ts";
import { type Deck, keyOf } from "../../twenty/rules/deck.ts";
import { findItem } from "../../twenty/rules/names.ts";
import type { ChallengeResult, ItemSecret, Secret } from "../rules/rally.ts";
import type { ChallengeView } from "./challenge.ts";
import type { Points } from "./rallies.ts";

/** An item that a typed name may mean. */
export type ItemChoice = Omit<ItemSecret, "hint">;

/** What every screen that shows a result says of it. */
export const NOT_PROVED = "A result is not proved: you take each other’s word for it.";

const MOST_CHOICES = 5;

/** The one item that a name means, or else those that it may mean. Each deck is looked in. */
export function itemsCalled(
  typed: string,
  decks: Readonly<Record<string, Deck>>,
): { sure?: ItemChoice; choices: ItemChoice[] } {
  const found = Object.entries(decks).flatMap(([deck, cards]) => {
    const match = findItem(cards, typed);
    const partial = cards.items.filter(
      (item) => item !== match?.item && ` ${keyOf(item.name)}`.includes(` ${keyOf(typed)}`),
    );
    const matches = [...(match ? [match] : []), ...partial.map((item) => ({ item, exact: false }))];
    return matches.map((own) => ({ ...own, deck }));
  });
  const exact = found.filter((match) => match.exact);
  const choices = (exact.length > 0 ? exact : found)
    .sort((a, b) => b.item.weight - a.item.weight)
    .slice(0, MOST_CHOICES)
    .map(({ deck, item }) => ({ deck, item: item.name }));
  return { sure: exact.length === 1 ? choices[0] : undefined, choices };
}

/** The item that a name surely means, or a message that offers others. */
export function readItem(typed: string, decks: Readonly<Record<string, Deck>>): Result<ItemChoice> {
  if (typed.trim() === "") return reject("empty", "Type what your friend is to find.");
  const { sure, choices } = itemsCalled(typed, decks);
  if (sure) return accept(sure);
  const names = choices.map(({ item }) => quoted(item));
  return names.length > 0
    ? reject("unsure", `Did you mean ${series(names, "or")}?`)
    : reject(
        "unknown",
        `I do not know ${quoted(typed.trim())} well enough to answer for it. Try another.`,
      );
}

/** What its guesser is told of a secret: "5 letters", or "an animal". */
export function describeSecret(secret: Secret): string {
  if ("deck" in secret) return subjectOf(secret.deck);
  if ("host" in secret) return count(secret.length, "letter");
  const text = "word" in secret ? secret.word : secret.phrase;
  return count(charactersOf(text).filter(isLetter).length, "letter");
}

/** A secret's hint, which may be empty. */
export function hintOf(secret: Secret): string {
  return "hint" in secret ? secret.hint : "";
}

/** How the challenge with an ID went, once its round is over. A first try outranks practice. */
export function resultOf(id: string, view: ChallengeView | AskerView): ChallengeResult | undefined {
  if (view.status === "playing") return undefined;
  const won = view.status === "won";
  if ("guesses" in view) {
    const { first } = view.challenge;
    const guesses = first ? guessesIn(first) : view.guesses;
    const turns = guesses.map(({ guess, hit }) => [guess, hit ? "yes" : "no"] as const);
    return {
      id,
      game: "hangman",
      won: first?.won ?? won,
      answer: first?.word ?? view.word ?? "",
      turns,
    };
  }
  const turns = view.transcript.map(({ question, answer }) => [question, answer] as const);
  return { id, game: "twenty", won, answer: view.item?.spoken ?? "", turns };
}

/** A result in a sentence. `who` is its guesser, as in "Your friend". */
export function describeResult({ game, won, answer, turns }: ChallengeResult, who: string): string {
  if (!won) return `${who} did not find “${answer}”.`;
  if (game === "twenty") return `${who} found “${answer}” on question ${turns.length}.`;
  const misses = turns.filter(([, reply]) => reply === "no").length;
  return `${who} found “${answer}” with ${misses > 0 ? count(misses, "miss", "misses") : "no misses"}.`;
}

/** The score in a line. */
export function describePoints({ you, friend }: Points): string {
  return `You ${you} – ${friend} Friend`;
}
