/** What each question's column says as a whole: its mean, its vagueness, and any that it repeats. */
import { at } from "../../../core/lists.ts";
import type { Deck } from "../deck.ts";

/** A summary of one question. */
export interface Column {
  /** How many items have an answer. */
  readonly known: number;
  /** The mean of its known cells, drawn a little towards a half. */
  readonly mean: number;
  /** 0 when every known cell is yes or no, and 1 when all are a half. */
  readonly vagueness: number;
  /** Whether some items lean to yes and others to no. */
  readonly splits: boolean;
  /** The first question on which every item leans the same way, or every item the other way. */
  readonly original: number;
  /** Whether it is the opposite of that question. */
  readonly mirrored: boolean;
}

/** Summarises every question, in one pass over the cells. */
export function columnsOf(deck: Deck): Column[] {
  const width = deck.questions.length;
  const known = new Int32Array(width).fill(deck.items.length);
  const sums = new Float64Array(width);
  const squares = new Float64Array(width);
  const yeses = new Int32Array(width);
  // Most cells are 0, so each counts as a no until it is seen to be something else.
  const noes = known.slice();
  // A hash of each column. Each row adds its own number for yes and subtracts it for no, so the
  // hashes of opposite columns differ only in sign.
  const raised = new Float64Array(width);
  let [stamp, stamps] = [1, 0];
  for (const { answers } of deck.items) {
    stamp = (stamp * 48_271) % 2_147_483_647;
    stamps += stamp;
    for (let q = 0; q < width; q++) {
      const cell = answers[q] as number;
      if (cell === 0) continue;
      if (Number.isNaN(cell)) known[q] = (known[q] as number) - 1;
      else {
        sums[q] = (sums[q] as number) + cell;
        squares[q] = (squares[q] as number) + cell * cell;
      }
      if (cell < 0.5) continue;
      const yes = Number(cell > 0.5);
      yeses[q] = (yeses[q] as number) + yes;
      noes[q] = (noes[q] as number) - 1;
      raised[q] = (raised[q] as number) + (1 + yes) * stamp;
    }
  }
  const hashes = raised.map((sum) => sum - stamps);
  const firsts = new Map<string, number>();
  return deck.questions.map((_, q) => {
    const splits = at(yeses, q) > 0 && at(noes, q) > 0;
    const hash = `${Math.abs(at(hashes, q))} ${Math.abs(at(yeses, q) - at(noes, q))}`;
    if (splits && !firsts.has(hash)) firsts.set(hash, q);
    const original = (splits ? firsts.get(hash) : undefined) ?? q;
    return {
      known: at(known, q),
      mean: (at(sums, q) + 0.5) / (at(known, q) + 1),
      vagueness: (4 * (at(sums, q) - at(squares, q))) / Math.max(1, at(known, q)),
      splits,
      original,
      mirrored: at(hashes, q) !== at(hashes, original),
    };
  });
}
