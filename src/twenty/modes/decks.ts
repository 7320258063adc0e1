/** The decks that a round can name, and how their items are spoken of. */

import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { isOwn, resourceIn } from "../../core/modes/resources.ts";
import type { Infer } from "../../core/schemas.ts";
import { checksumOf } from "../../core/text/checksum.ts";
import { wordsFor } from "../rules/answers.ts";
import { subjectOf, withArticle } from "../rules/built-in.ts";
import { type Deck, isDeck, keyOf } from "../rules/deck.ts";
import { placesOf, presentText } from "../rules/places.ts";
import type { Step } from "../rules/steps.ts";
import type { TwentyResources } from "./game.ts";

/** The schema of an item's view. */
export const itemViewSchema = v.object({
  name: v.string(),
  /** As it follows "Is it": `an egg`, `milk` or `Marie Curie`. */
  spoken: v.string(),
  /** A few words on who a person is. */
  about: v.optional(v.string()),
  emoji: v.optional(v.string()),
});

/** An item as a sentence names it. */
export type ItemView = Infer<typeof itemViewSchema>;

/** What a player sees in every mode of Twenty Questions. */
export interface TwentyView {
  readonly deck: {
    readonly name: string;
    /** What to think of, such as "an animal". */
    readonly subject: string;
    readonly items: number;
  };
  readonly steps: readonly Step[];
  /** The same steps, in words. */
  readonly transcript: readonly { readonly question: string; readonly answer: string }[];
}

/** A deck by its name. */
export function deckIn(resources: TwentyResources, name: string): Deck {
  const deck = resourceIn(resources.decks, "decks", name);
  if (isDeck(deck)) return deck;
  throw new InputError(`"${name}" is not a deck: it needs "questions" and "items".`);
}

/** An item of a deck, by its name. */
export function viewItem(deckName: string, deck: Deck, name: string): ItemView {
  const item = deck.items[placesOf(deck).rows.get(keyOf(name)) ?? -1];
  const own = item?.name === presentText(deck, name) ? item : undefined;
  return {
    name,
    // A taught animal takes an article. Anything else that is taught might be "milk" or "Paris".
    spoken: own?.spoken ?? (["animals", "zoo"].includes(deckName) ? withArticle(name) : name),
    about: own?.about,
    emoji: own?.emoji,
  };
}

/** A stored round with its items under their present names. Questions stay as they were put. */
export function withPresentNames<Round extends { item?: string; steps: readonly Step[] }>(
  deck: Deck,
  round: Round,
): Round {
  const renamed = <Named extends object>(named: Named): Named =>
    "item" in named && typeof named.item === "string"
      ? { ...named, item: presentText(deck, named.item) }
      : named;
  return { ...renamed(round), steps: round.steps.map(renamed) };
}

/** The deck in play, and the round so far. */
export function viewTwenty(name: string, deck: Deck, steps: readonly Step[]): TwentyView {
  const transcript = steps.map((step) =>
    "item" in step
      ? {
          question: `Is it ${viewItem(name, deck, step.item).spoken}?`,
          answer: step.right ? "yes" : "no",
        }
      : { question: step.question, answer: wordsFor(step.answer) },
  );
  return { deck: { name, subject: subjectOf(name), items: deck.items.length }, steps, transcript };
}

const checksums = new WeakMap<Deck, number>();

/** What a saved round keeps of a player's own deck, to notice when that has been edited. */
export function deckChecksum(name: string, deck: Deck): number | undefined {
  if (!isOwn(name)) return undefined;
  const row = (sum: number, { name, weight, answers }: Deck["items"][number]) =>
    checksumOf(`${sum} ${name} ${weight} ${weighted(answers)}`);
  const checksum = checksums.get(deck) ?? deck.items.reduce(row, checksumOf(deck.questions.join()));
  checksums.set(deck, checksum);
  return checksum;
}

/** Throws if a deck is not the one that a round began with. */
export function checkUnchanged(name: string, deck: Deck, saved: number | undefined): void {
  if (saved !== undefined && saved !== deckChecksum(name, deck))
    throw new InputError("Its deck has changed since it began.");
}

/** A row's cells as one number. Writing out millions of them as text would be slow. */
function weighted(cells: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < cells.length; i++)
    sum = (Math.imul(sum, 1031) + (Math.round((cells[i] as number) * 100) + 1 || 0)) | 0;
  return sum;
}
