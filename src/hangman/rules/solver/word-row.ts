/**
 * The search's inner loops. All the candidates stand in one row, and every set that the search
 * meets is a stretch of that row, `from` up to `to`. Splitting a set only reorders its stretch.
 */
import { highBits, lowBits } from "./fingerprint.ts";
import { bitOf, type Lexicon } from "./lexicon.ts";
import { findRhymes, type Rhymes } from "./rhymes.ts";

/** A row of words. Results of more than one number are left in fields, which spares allocation. */
export class WordRow {
  /** From `fingerprint`. */
  low = 0;
  high = 0;
  /** From `countLetters`: the letters met, how many words have each, the fewest in any word. */
  readonly met: Int32Array;
  readonly wordsWith: Int32Array;
  fewestLetters = 0;
  /** From `largestRhyme`: the letters that all the largest rhymes have, and that any has. */
  inEveryRhyme = 0;
  inSomeRhyme = 0;

  private readonly lexicon: Lexicon;
  private readonly rhymes: Rhymes;
  private readonly row: Int32Array;
  private readonly lows: Int32Array;
  private readonly highs: Int32Array;
  private lettersMet = 0;
  // Scratch space. The counts are all 0 between calls.
  private readonly rhymeCounts: Int32Array;
  private readonly rhymeBits: Int32Array;
  private readonly rhymesMet: Int32Array;
  private readonly markCounts: Int32Array;
  private readonly markAt: Int32Array;
  private readonly sorted: Int32Array;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    this.rhymes = findRhymes(lexicon);
    this.row = new Int32Array(lexicon.size).map((_, word) => word);
    this.lows = this.row.map(lowBits);
    this.highs = this.row.map(highBits);
    this.met = new Int32Array(lexicon.alphabet.length);
    this.wordsWith = new Int32Array(lexicon.alphabet.length);
    this.rhymeCounts = new Int32Array(this.rhymes.sizes.length);
    this.rhymeBits = new Int32Array(this.rhymes.sizes.length);
    this.rhymesMet = new Int32Array(this.rhymes.sizes.length);
    this.markCounts = new Int32Array(lexicon.markCount);
    this.markAt = new Int32Array(lexicon.size);
    this.sorted = new Int32Array(lexicon.size);
  }

  /** The letters of the word at a place in the row. */
  lettersAt(place: number): number {
    return this.lexicon.letterBits[this.row[place] as number] as number;
  }

  /** Names a set. */
  fingerprint(from: number, to: number): void {
    const { row, lows, highs } = this;
    let low = 0;
    let high = 0;
    for (let i = from; i < to; i++) {
      const word = row[i] as number;
      low ^= lows[word] as number;
      high ^= highs[word] as number;
    }
    this.low = low;
    this.high = high;
  }

  /** How many different letters a set has. */
  countLetters(from: number, to: number): number {
    const { row, met, wordsWith } = this;
    const { starts, letters, alphabet } = this.lexicon;
    for (let i = 0; i < this.lettersMet; i++) wordsWith[met[i] as number] = 0;
    let count = 0;
    let fewest = alphabet.length;
    for (let i = from; i < to; i++) {
      const word = row[i] as number;
      const start = starts[word] as number;
      const end = starts[word + 1] as number;
      fewest = Math.min(fewest, end - start);
      for (let entry = start; entry < end; entry++) {
        const letter = letters[entry] as number;
        if ((wordsWith[letter] as number)++ === 0) met[count++] = letter;
      }
    }
    this.fewestLetters = fewest;
    this.lettersMet = count;
    return count;
  }

  /** The size of a set's largest rhyme, or 0 if none has `least` words. */
  largestRhyme(from: number, to: number, least: number): number {
    const { row, rhymeCounts, rhymeBits, rhymesMet } = this;
    const { starts, rhymes, sizes } = this.rhymes;
    const { letterBits } = this.lexicon;
    let met = 0;
    for (let i = from; i < to; i++) {
      const word = row[i] as number;
      const end = starts[word + 1] as number;
      for (let entry = starts[word] as number; entry < end; entry++) {
        const rhyme = rhymes[entry] as number;
        if ((sizes[rhyme] as number) < least) break;
        if ((rhymeCounts[rhyme] as number)++ === 0) rhymesMet[met++] = rhyme;
        (rhymeBits[rhyme] as number) |= letterBits[word] as number;
      }
    }
    let largest = 0;
    let every = -1;
    let some = 0;
    for (let i = 0; i < met; i++) {
      const rhyme = rhymesMet[i] as number;
      const count = rhymeCounts[rhyme] as number;
      const bits = rhymeBits[rhyme] as number;
      if (count >= least && count > largest) {
        largest = count;
        every = some = bits;
      } else if (count === largest && count === least && (every & ~bits) !== 0) {
        every &= bits;
        some |= bits;
      }
      rhymeCounts[rhyme] = rhymeBits[rhyme] = 0;
    }
    this.inEveryRhyme = every;
    this.inSomeRhyme = some;
    return largest;
  }

  /** Moves the words with a letter to the front, and says where those without it begin. */
  split(from: number, to: number, letter: number): number {
    const { row } = this;
    const { letterBits, alphabet } = this.lexicon;
    const bit = bitOf(letter);
    const shared = alphabet.length > 32;
    let middle = from;
    for (let i = from; i < to; i++) {
      const word = row[i] as number;
      if (((letterBits[word] as number) & bit) === 0) continue;
      if (shared && this.markOf(word, letter) < 0) continue;
      row[i] = row[middle] as number;
      row[middle++] = word;
    }
    return middle;
  }

  /** Sorts words that all have a letter into its families, largest first, and gives their sizes. */
  sortIntoFamilies(from: number, to: number, letter: number): number[] {
    const { row, markAt, markCounts, sorted } = this;
    const marks: number[] = [];
    for (let i = from; i < to; i++) {
      const mark = this.markOf(row[i] as number, letter);
      markAt[i] = mark;
      if ((markCounts[mark] as number)++ === 0) marks.push(mark);
    }
    marks.sort((a, b) => (markCounts[b] as number) - (markCounts[a] as number));
    // A counting sort: each count becomes the place for its family's next word.
    const sizes: number[] = [];
    let place = from;
    for (const mark of marks) {
      const size = markCounts[mark] as number;
      sizes.push(size);
      markCounts[mark] = place;
      place += size;
    }
    for (let i = from; i < to; i++) {
      sorted[(markCounts[markAt[i] as number] as number)++] = row[i] as number;
    }
    for (let i = from; i < to; i++) row[i] = sorted[i] as number;
    for (const mark of marks) markCounts[mark] = 0;
    return sizes;
  }

  private markOf(word: number, letter: number): number {
    const { starts, letters, marks } = this.lexicon;
    const end = starts[word + 1] as number;
    for (let entry = starts[word] as number; entry < end; entry++) {
      if (letters[entry] === letter) return marks[entry] as number;
    }
    return -1;
  }
}
