/** What the host makes of a typed line. */
import { type Item, keyOf } from "../deck.ts";
import { placesOf } from "../places.ts";
import { readClause, sidesOf } from "./compound.ts";
import { shareIn } from "./facts.ts";
import { matchesOf } from "./match.ts";
import { type Meaning, sameAs } from "./meaning.ts";
import { guessOf, itemCalled, itemMistyped, itemsNear, namePart } from "./naming.ts";
import { phraseOf } from "./phrase.ts";
import { holdersOf, nearTo, questionsOf } from "./search.ts";
import { type Context, readSimple } from "./simple.ts";
import { mend } from "./slips.ts";
import { indexOf } from "./wordings.ts";
import { clauseOf, isFollowUp, isOpenQuestion } from "./words.ts";

/** Only `sure` can be answered. `open` needs more than a yes or a no. */
export type Understanding =
  | { readonly type: "sure"; readonly meaning: Meaning }
  | { readonly type: "unsure"; readonly meanings: readonly Meaning[] }
  | { readonly type: "open" | "unknown" };

const OFFERS = 3;
const KEY_WORD_MATCHES = 8;
const LONGEST_QUESTION = 200;

/** Reads a line. */
export function understand(context: Context, typed: string): Understanding {
  const { deck } = context;
  const column = placesOf(deck).columns.get(keyOf(typed));
  const clause = typed.length > LONGEST_QUESTION ? "" : clauseOf(typed);
  const named = itemCalled(deck, namePart(clause));
  if (column !== undefined) {
    const item = /^is it an? /.test(clause) ? named?.name : undefined;
    return sure({ ...sameAs(deck.questions[column] as string), item });
  }
  // A name may look like chat or a question, as "Doctor Who" and "Hey Arnold" do.
  const verbatim = itemCalled(deck, typed.replace(/^\s*is it /i, ""));
  if (verbatim && verbatim !== named) return sure(guessOf(deck, verbatim));
  if (isOpenQuestion(clause) && !named) return { type: "open" };

  const mended = clauseOf(mend(clause, indexOf(deck).vocabulary));
  const meaning = readSimple(context, clause) ?? readLoosely(context, clause, mended);
  if (/^\s*[\p{L}\p{M}-]+\s*$/u.test(typed)) return readKeyWord(context, mended, meaning, named);
  // After "does it eat meat", "and fish?" does not ask whether it is a fish.
  if (!meaning || isFollowUp(typed)) return unsure(nearMeanings(context, mended), OFFERS);
  return isChoice(context, mended, meaning)
    ? unsure(nearMeanings(context, mended), OFFERS)
    : sure(meaning);
}

function readLoosely(context: Context, clause: string, mended: string): Meaning | undefined {
  const phrase = phraseOf(mended);
  const simple = readSimple(context, mended);
  // Words that are known to be only related are not taken apart.
  if (simple || matchesOf(context.deck, phrase).length > 0) return simple;
  const item = phrase.isNaming ? itemMistyped(context.deck, namePart(clause)) : undefined;
  return item ? guessOf(context.deck, item) : readClause(context, mended);
}

/** One bare word, such as "tail" or "fly", is answered only if it can mean nothing else. */
function readKeyWord(
  context: Context,
  word: string,
  meaning?: Meaning,
  named?: Item,
): Understanding {
  const { deck } = context;
  const isGuess = meaning?.item !== undefined && meaning.fact === undefined;
  const holders = isGuess ? [] : holdersOf(deck, word).filter((it) => it !== meaning?.fact);
  const guesses = named && meaning?.item === undefined ? [guessOf(deck, named)] : [];
  if (meaning && holders.length + guesses.length === 0) return sure(meaning);
  const found = [...guesses, ...(meaning ? [meaning] : []), ...holders.map(sameAs)];
  return unsure(found.length > 0 ? found : nearMeanings(context, word), KEY_WORD_MATCHES);
}

/** "Is it a boy or a girl" asks which. A yes, which nearly anything would get, is no answer. */
function isChoice({ deck }: Context, clause: string, { claim, fact }: Meaning): boolean {
  if (fact !== undefined || !clause.includes(" or ")) return false;
  const sample = deck.items.slice(0, 5000);
  return sample.filter((item) => shareIn(deck, claim, item) > 0.5).length > 0.9 * sample.length;
}

/** Each side of an "or", if both make sense alone. Otherwise, whatever comes near. */
function nearMeanings(context: Context, clause: string): Meaning[] {
  const { deck } = context;
  const sides = / (or|and) /.test(clause) ? sidesOf(context, clause).filter((it) => !!it) : [];
  if (sides.length > 1) return sides;
  const phrase = phraseOf(clause);
  const questions = [...questionsOf(matchesOf(deck, phrase)), ...nearTo(deck, phrase)].map(sameAs);
  const mayName = phrase.isNaming && ["kind", "plain"].includes(phrase.bearing);
  const items = mayName ? itemsNear(deck, namePart(clause)).map((it) => guessOf(deck, it)) : [];
  return [...sides, ...questions.slice(0, 2), ...items, ...questions.slice(2)];
}

function sure(meaning: Meaning): Understanding {
  return { type: "sure", meaning };
}

/** An offer is a question in the deck's own words, or a guess. */
function unsure(meanings: readonly Meaning[], most: number): Understanding {
  const keys = meanings.map(({ fact, item }) => fact ?? item);
  const offers = meanings
    .filter((_, place) => keys[place] !== undefined && keys.indexOf(keys[place]) === place)
    .map(({ claim, fact, item }) => {
      if (fact === undefined) return { claim, item };
      return { ...sameAs(fact), item: item && fact.includes(item) ? item : undefined };
    });
  return offers.length > 0
    ? { type: "unsure", meanings: offers.slice(0, most) }
    : { type: "unknown" };
}
