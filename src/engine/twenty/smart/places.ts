/** Finding a stored question or name in a deck that may have changed since. */
import { type Deck, keyOf } from "../deck.ts";

/** Columns by the key of their question, and rows by the key of their name or alias. */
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
  indexed.set(deck, { columns, rows });
  return { columns, rows };
}
