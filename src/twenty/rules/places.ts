/** Finding a stored question or name in a deck that may have changed since, or adding it. */
import { LIMITS } from "../../core/limits.ts";
import { type Deck, keyOf } from "./deck.ts";

/** Columns by the key of their question, and rows by the key of their name, alias or former name. */
export interface Places {
  readonly columns: ReadonlyMap<string, number>;
  readonly rows: ReadonlyMap<string, number>;
}

const indexed = new WeakMap<Deck, Places>();

/** Indexes a deck, once for as long as it lives. */
export function placesOf(deck: Deck): Places {
  const kept = indexed.get(deck);
  if (kept) return kept;
  const columns = new Map(deck.questions.map((question, q) => [keyOf(question), q]));
  const rows = new Map(deck.items.map((item, row) => [keyOf(item.name), row]));
  deck.items.forEach(({ aliases }, row) => {
    for (const key of aliases.map(keyOf)) if (!rows.has(key)) rows.set(key, row);
  });
  for (const [key, present] of Object.entries(deck.former ?? {})) {
    const row = rows.get(keyOf(present));
    if (row !== undefined && !rows.has(key)) rows.set(key, row);
  }
  indexed.set(deck, { columns, rows });
  return { columns, rows };
}

/** What a deck calls a stored question or item today. A typed question is never read this way. */
export function presentText({ former = {} }: Deck, stored: string): string {
  const key = keyOf(stored);
  return Object.hasOwn(former, key) ? (former[key] as string) : stored;
}

/** The column of a stored question, which may have been reworded since. */
export function storedColumn(deck: Deck, question: string): number | undefined {
  return placesOf(deck).columns.get(keyOf(presentText(deck, question)));
}

/** A copy of a deck's lists that can be added to. Each function gives a place, if there is one. */
export interface GrowingDeck extends Deck {
  columnOf(question: string): number | undefined;
  rowOf(name: string): number | undefined;
  /** Adds a question, unless it is blank or would pass a limit. Rows are not lengthened. */
  addQuestion(question: string): number | undefined;
  /** Adds an item without cells, unless it is blank or would pass a limit. */
  addItem(name: string, weight: number): number | undefined;
}

/** Starts adding to a deck, which itself stays as it is. */
export function growing(deck: Deck): GrowingDeck {
  const questions = [...deck.questions];
  const items = [...deck.items];
  const columns = new Map(placesOf(deck).columns);
  const rows = new Map(placesOf(deck).rows);
  // The same few texts come up in lesson after lesson, and making a key is slow.
  const keys = new Map<string, string>();
  const key = (text: string) => {
    if (!keys.has(text)) keys.set(text, keyOf(presentText(deck, text)));
    return keys.get(text) as string;
  };
  return {
    questions,
    items,
    columnOf: (question) => columns.get(key(question)),
    rowOf: (name) => rows.get(key(name)),
    addQuestion(question) {
      if (!key(question) || !fits(items.length, questions.length + 1)) return undefined;
      columns.set(key(question), questions.length);
      return questions.push(question.trim()) - 1;
    },
    addItem(name, weight) {
      if (!key(name) || !fits(items.length + 1, questions.length)) return undefined;
      rows.set(key(name), items.length);
      return items.push({ name: name.trim(), aliases: [], weight, answers: [] }) - 1;
    },
  };
}

function fits(items: number, questions: number): boolean {
  const { deckItems, deckQuestions, deckCells } = LIMITS;
  return items <= deckItems && questions <= deckQuestions && items * questions <= deckCells;
}
