/** A deck as rows of text, and back: one row an item, one column a question. */

import { isBlank } from "../../../tables/cell-text.ts";
import { topOf } from "../../../tables/sheet.ts";
import type { Deck } from "../deck.ts";
import { formatAnswer } from "./cells.ts";
import type { DeckFile } from "./draft.ts";
import { roleOf } from "./header.ts";
import { SheetReader } from "./sheet-reader.ts";

const SPELLINGS_KEPT = 10_000;

/** Reads rows as they would be typed into a sheet. Messages count rows from 1. */
export function deckFromRows(rows: readonly (readonly string[])[], source: string): DeckFile {
  const filled = rows
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => !cells.every(isBlank));
  const reader = new SheetReader({ source, top: topOf(filled) });
  for (const row of filled) reader.readRow(row);
  return reader.finish();
}

/** The header, then a row for each item. `aliases` and `weight` appear only if an item has one. */
export function rowsOfDeck(deck: Deck): string[][] {
  return [...eachRow(deck)];
}

/** The rows of `rowsOfDeck`, made one at a time. */
export function* eachRow({ questions, items }: Deck): Generator<string[]> {
  const hasAliases = items.some((item) => item.aliases.length > 0);
  const hasWeights = items.some((item) => item.weight !== 1);
  const start = (name: string, aliases: string, weight: string) => [
    name,
    ...(hasAliases ? [aliases] : []),
    ...(hasWeights ? [weight] : []),
  ];
  // An apostrophe marks a question that is worded like one of the optional columns.
  const headings = questions.map((text) => (roleOf(text.replace(/^'+/, "")) ? `'${text}` : text));
  yield [...start("name", "aliases", "weight"), ...headings];
  const spellings = new Map<number, string>();
  // Among nothing but yeses, a blank would be read back as no.
  const has = (test: (cell: number) => boolean) =>
    items.some(({ answers }) => Array.prototype.some.call(answers, test));
  if (!has((cell) => cell < 1) && has((cell) => cell === 1)) spellings.set(Number.NaN, "?");
  for (const { name, aliases, weight, answers } of items) {
    const row = start(name, aliases.join("|"), String(weight));
    for (let question = 0; question < questions.length; question++) {
      const cell = answers[question] as number;
      let text = spellings.get(cell);
      if (text === undefined) {
        text = formatAnswer(cell);
        if (spellings.size < SPELLINGS_KEPT) spellings.set(cell, text);
      }
      row.push(text);
    }
    yield row;
  }
}
