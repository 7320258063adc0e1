/** What the search has learned about sets of candidates, in a hash table of bounded size. */

/** The fields of an entry. Two more hold the set's fingerprint. */
export const Field = {
  /** The set forces at least this many misses. */
  atLeast: 2,
  /** The letters of a subset that forces as many. */
  witness: 3,
  /** It forces fewer than this many. Never 0 in an entry that is in use. */
  below: 4,
  /** The last narrow search that settled nothing, as the search chooses to number it. */
  tried: 5,
} as const;
type Field = (typeof Field)[keyof typeof Field];

const FIELDS = 6;
const FIRST_SLOTS = 64;
/** About 200 MB. */
const MOST_SLOTS = 2 ** 23;
const NO_BOUND = 2 ** 30;

/** Entries by fingerprint. An entry's number holds only until the next call of `find`. */
export class Memo {
  private table = new Int32Array(FIRST_SLOTS * FIELDS);
  private slots = FIRST_SLOTS;
  private used = 0;

  /** The entry of a set, which is made if there is none. */
  find(low: number, high: number): number {
    if (this.used * 2 > this.slots) this.makeRoom();
    const entry = this.probe(low, high);
    if (this.table[entry + Field.below] === 0) {
      this.table[entry] = low;
      this.table[entry + 1] = high;
      this.table[entry + Field.below] = NO_BOUND;
      this.used++;
    }
    return entry;
  }

  get(entry: number, field: Field): number {
    return this.table[entry + field] as number;
  }

  set(entry: number, field: Field, value: number): void {
    this.table[entry + field] = value;
  }

  private probe(low: number, high: number): number {
    const { table } = this;
    let entry = (low & (this.slots - 1)) * FIELDS;
    while (
      table[entry + Field.below] !== 0 &&
      (table[entry] !== low || table[entry + 1] !== high)
    ) {
      entry = entry + FIELDS === table.length ? 0 : entry + FIELDS;
    }
    return entry;
  }

  private makeRoom(): void {
    const old = this.table;
    if (this.slots === MOST_SLOTS) {
      // Forgetting costs time, but never a wrong answer.
      old.fill(0);
      this.used = 0;
      return;
    }
    this.slots *= 2;
    this.table = new Int32Array(this.slots * FIELDS);
    for (let from = 0; from < old.length; from += FIELDS) {
      if (old[from + Field.below] === 0) continue;
      const to = this.probe(old[from] as number, old[from + 1] as number);
      for (let field = 0; field < FIELDS; field++)
        this.table[to + field] = old[from + field] as number;
    }
  }
}
