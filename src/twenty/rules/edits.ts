/** The changes that an editor makes. Each gives a new deck, which may be unfinished. */
import type { Deck, Item } from "./deck.ts";

/** A change to a deck. */
export type Edit = (deck: Deck) => Deck;

/** Adds an item whose answers are all unknown. */
export function addItem(name: string): Edit {
  return (deck) => {
    const answers = deck.questions.map(() => Number.NaN);
    return { ...deck, items: [...deck.items, { name, aliases: [], weight: 1, answers }] };
  };
}

/** Changes an item's name, aliases or weight. */
export function changeItem(row: number, change: Partial<Omit<Item, "answers">>): Edit {
  return (deck) => ({
    ...deck,
    items: deck.items.map((item, i) => (i === row ? { ...item, ...change } : item)),
  });
}

/** Removes an item. */
export function removeItem(row: number): Edit {
  return (deck) => ({ ...deck, items: deck.items.toSpliced(row, 1) });
}

/** Sets one cell. */
export function setCell(row: number, column: number, share: number): Edit {
  const changed = (item: Item) => ({
    ...item,
    answers: Float32Array.from(item.answers).fill(share, column, column + 1),
  });
  return (deck) => ({
    ...deck,
    items: deck.items.map((item, i) => (i === row ? changed(item) : item)),
  });
}

/** Adds a question whose answers are all unknown. */
export function addQuestion(text: string): Edit {
  return (deck) =>
    withColumns(deck, [...deck.questions, text], (answers) => [...answers, Number.NaN]);
}

/** Rewords a question. */
export function changeQuestion(column: number, text: string): Edit {
  return (deck) => ({
    ...deck,
    questions: deck.questions.map((old, i) => (i === column ? text : old)),
  });
}

/** Removes a question with its answers. */
export function removeQuestion(column: number): Edit {
  return (deck) =>
    withColumns(deck, deck.questions.toSpliced(column, 1), (answers) =>
      answers.toSpliced(column, 1),
    );
}

function withColumns(
  deck: Deck,
  questions: string[],
  change: (answers: number[]) => number[],
): Deck {
  const items = deck.items.map((item) => ({
    ...item,
    answers: Float32Array.from(change(Array.from(item.answers))),
  }));
  return { questions, items };
}
