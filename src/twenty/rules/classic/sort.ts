/** The classroom algorithm's three steps. Ranges are half-open, and questions count from 0. */
import { at } from "../../../core/lists.ts";
import { type Deck, type Item, saysYes } from "../deck.ts";

/** Above this many rows, insertion sort's quadratic time would show. */
const SMALL_RANGE = 64;

/** Orders `rows[start]` up to `rows[end]` by one question, no before yes. Stable, and in place. */
export function sortRange(rows: Item[], start: number, end: number, question: number): void {
  if (end - start > SMALL_RANGE) {
    partitionRange(rows, start, end, question);
    return;
  }
  for (let next = start + 1; next < end; next++) {
    const row = at(rows, next);
    let place = next;
    while (place > start && !saysYes(row, question) && saysYes(at(rows, place - 1), question)) {
      rows[place] = at(rows, place - 1);
      place--;
    }
    rows[place] = row;
  }
}

/** The same order as the insertion sort, in one pass. */
function partitionRange(rows: Item[], start: number, end: number, question: number): void {
  const yes: Item[] = [];
  let place = start;
  for (const row of rows.slice(start, end)) {
    if (saysYes(row, question)) yes.push(row);
    else rows[place++] = row;
  }
  for (const row of yes) rows[place++] = row;
}

/** The first yes of a sorted range, by binary search; or −1 when all its rows agree. */
export function findSplit(
  rows: readonly Item[],
  start: number,
  end: number,
  question: number,
): number {
  if (end - start < 2) return -1;
  if (saysYes(at(rows, start), question) === saysYes(at(rows, end - 1), question)) return -1;
  if (end - start === 2) return start + 1;
  const middle = (start + end - 1) >> 1;
  // Both halves keep the middle row, so that the half searched still runs from a no to a yes.
  return saysYes(at(rows, middle), question)
    ? findSplit(rows, start, middle + 1, question)
    : findSplit(rows, middle, end, question);
}

/** One call of `sortRange`, with the split that was then found. */
export interface SortStep {
  readonly start: number;
  readonly end: number;
  readonly question: number;
  readonly split: number;
  /** The range's rows after the step. */
  readonly rows: readonly Item[];
}

/** Orders a deck by its first question, then each part by the next, and so on. */
export function sortDeck(deck: Deck, trace?: (step: SortStep) => void): Deck {
  const rows = [...deck.items];
  const sort = (start: number, end: number, question: number): void => {
    if (end - start < 2 || question === deck.questions.length) return;
    sortRange(rows, start, end, question);
    const split = findSplit(rows, start, end, question);
    trace?.({ start, end, question, split, rows: rows.slice(start, end) });
    if (split >= 0) sort(start, split, question + 1);
    sort(Math.max(start, split), end, question + 1);
  };
  sort(0, rows.length, 0);
  return { ...deck, items: rows };
}
