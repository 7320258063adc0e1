/** A deck as it is being read, with the rules that hold in every format. */
import { InputError } from "../../../core/errors.ts";
import { LIMITS } from "../../../core/limits.ts";
import { grouped, quoted } from "../../../core/text/phrases.ts";
import { type Deck, type Item, keyOf } from "../deck.ts";

const MOST_WARNINGS = 20;

/** A deck that was read, and what its owner should know about how it was read. */
export interface DeckFile {
  readonly deck: Deck;
  readonly warnings: string[];
}

/** Refuses a deck of this shape if it is past a limit. */
export function checkShape(place: string, items: number, questions: number): void {
  const check = (amount: number, limit: number, unit: string) => {
    if (amount <= limit) return;
    throw new InputError(
      `${place}: the limit for a deck is ${grouped(limit)} ${unit}, and this has more. Split it into smaller decks.`,
    );
  };
  check(questions, LIMITS.deckQuestions, "questions");
  check(items, LIMITS.deckItems, "items");
  check(items * questions, LIMITS.deckCells, "cells");
}

/** Collects questions, then items. A `place` reads as "row 3" or "line 7". */
export class Draft {
  private readonly source: string;
  private readonly questions: string[] = [];
  private readonly items: Item[] = [];
  private readonly questionPlaces = new Map<string, string>();
  private readonly itemPlaces = new Map<string, string>();
  private readonly warnings: string[] = [];
  private unshown = 0;

  constructor(source: string) {
    this.source = source;
  }

  /** Adds a question, unless the deck has it already. */
  addQuestion(place: string, question: string): void {
    checkShape(this.source, 0, this.questions.length + 1);
    this.questions.push(this.claim(this.questionPlaces, place, question, "question"));
  }

  /** Adds an item, unless the deck has its name already. */
  addItem(place: string, item: Item): void {
    checkShape(this.source, this.items.length + 1, this.questions.length);
    const name = this.claim(this.itemPlaces, place, item.name, "name");
    this.items.push({ ...item, name, aliases: item.aliases.map(copyOf) });
  }

  /** Notes something that may not be what the deck's owner meant. */
  warn(place: string, message: string): void {
    if (this.warnings.length === MOST_WARNINGS) this.unshown++;
    else this.warnings.push(`${this.source}, ${place}: ${message}`);
  }

  /** The error for something that stops the reading. */
  fault(place: string, message: string): InputError {
    return new InputError(`${this.source}, ${place}: ${message}`);
  }

  /** The finished deck. */
  finish(): DeckFile {
    const { source, questions, items, unshown } = this;
    if (items.length === 0) {
      throw new InputError(`${source}: this deck has no items. Add a row for each one.`);
    }
    const more = unshown > 0 ? [`${source}: ${grouped(unshown)} more not shown.`] : [];
    return { deck: { questions, items }, warnings: [...this.warnings, ...more] };
  }

  private claim(places: Map<string, string>, place: string, text: string, kind: string): string {
    if (text === "") throw this.fault(place, `the ${kind} is missing. Add one.`);
    const copy = copyOf(text);
    const key = keyOf(copy);
    const first = places.get(key);
    if (first !== undefined) {
      throw this.fault(
        `${first} and ${place}`,
        `both have the ${kind} ${quoted(text)}. Change or remove one.`,
      );
    }
    places.set(key, place);
    return copy;
  }
}

/** JavaScript engines keep a whole text in memory for as long as a slice of it lives. */
function copyOf(slice: string): string {
  return JSON.parse(JSON.stringify(slice));
}
