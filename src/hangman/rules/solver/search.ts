/**
 * The search. It asks one question, "can the player finish with at most `spare` misses?", and so
 * can stop at the first letter that wins and at the first family that does not.
 */
import { bitOf, type Lexicon } from "./lexicon.ts";
import { Field, Memo } from "./memo.ts";
import { WordRow } from "./word-row.ts";

/** Steps left to spend. A step is about one letter of one word looked at. */
export interface Budget {
  steps: number;
}

/** Whether the player wins, or null if the search was too narrow or too short to tell. */
export type Winnable = boolean | null;

/** The most misses that a search may be asked about: each takes room on the call stack. */
export const DEEPEST = 500;

/** What a set costs besides its words. */
const OVERHEAD_STEPS = 20;
const ALL_LETTERS = -1;

/** A search among the words of a lexicon. It keeps what it learns from one question to the next. */
export class Search {
  /** After a win: the letter to begin with. */
  winningLetter = 0;

  private readonly lexicon: Lexicon;
  private readonly wordRow: WordRow;
  private readonly memo = new Memo();
  /** The letters that have hit in the line of play that is being tried. */
  private readonly shown: Uint8Array;
  private readonly stepsPerWord: number;
  private budget: Budget = { steps: 0 };
  private width = 0;
  /** After a loss: the letters of some subset that is lost too. */
  private witness = 0;

  constructor(lexicon: Lexicon) {
    this.lexicon = lexicon;
    this.wordRow = new WordRow(lexicon);
    this.shown = new Uint8Array(lexicon.alphabet.length);
    this.stepsPerWord = 2 + Math.ceil((lexicon.starts[lexicon.size] as number) / lexicon.size);
  }

  /** Bounds on the forced misses that need no search. Any letter keeps to the upper one. */
  firstBounds(): { atLeast: number; atMost: number } {
    const { wordRow } = this;
    const { size } = this.lexicon;
    const wrongLetters = wordRow.countLetters(0, size) - wordRow.fewestLetters;
    return {
      atLeast: Math.max(0, wordRow.largestRhyme(0, size, 2) - 1),
      atMost: Math.min(size - 1, wrongLetters),
    };
  }

  /**
   * Asks the question, for a `spare` within the first bounds. At each turn the player tries only
   * the `width` letters that most candidates have.
   */
  ask(spare: number, width: number, budget: Budget): Winnable {
    this.width = width;
    this.budget = budget;
    return this.explore(0, this.lexicon.size, spare);
  }

  /** Answers for a set from its size or the memo, if it can. */
  private wins(from: number, to: number, spare: number): Winnable {
    const { wordRow, memo } = this;
    if (spare < 0) {
      this.witness = wordRow.lettersAt(from);
      return false;
    }
    // Every miss rules out a word.
    if (to - from <= spare + 1) return true;
    this.budget.steps -= to - from + OVERHEAD_STEPS;
    wordRow.fingerprint(from, to);
    const { low, high } = wordRow;
    const attempt = spare + DEEPEST * this.width;
    let entry = memo.find(low, high);
    if (memo.get(entry, Field.below) <= spare + 1) return true;
    if (memo.get(entry, Field.atLeast) > spare) {
      this.witness = memo.get(entry, Field.witness);
      return false;
    }
    if (memo.get(entry, Field.tried) === attempt) return null;

    const answer = this.explore(from, to, spare);
    entry = memo.find(low, high);
    if (answer === true) memo.set(entry, Field.below, spare + 1);
    else if (answer === false) {
      memo.set(entry, Field.atLeast, spare + 1);
      memo.set(entry, Field.witness, this.witness);
    } else if (this.budget.steps > 0) memo.set(entry, Field.tried, attempt);
    return answer;
  }

  /** Answers for a set from its rhymes and its letters, or else by trying guesses. */
  private explore(from: number, to: number, spare: number): Winnable {
    const { wordRow } = this;
    if (this.budget.steps <= 0) return null;
    this.budget.steps -= (to - from) * this.stepsPerWord + 5 * OVERHEAD_STEPS;
    if (wordRow.largestRhyme(from, to, spare + 1) > spare + 1) {
      this.witness = wordRow.inSomeRhyme;
      return false;
    }
    const count = wordRow.countLetters(from, to);
    // Even a player who tries every letter is right about those of the word.
    if (count - wordRow.fewestLetters <= spare) return true;
    // A rhyme that needs every spare miss leaves none for a letter that its words lack.
    const promising = wordRow.inEveryRhyme;
    const choices: number[] = [];
    for (let i = 0; i < count; i++) {
      const letter = wordRow.met[i] as number;
      if (this.shown[letter] || (promising & bitOf(letter)) === 0) continue;
      choices.push((wordRow.wordsWith[letter] as number) * this.shown.length + letter);
    }
    return this.tryLetters(from, to, spare, choices);
  }

  /** Each choice is a letter and its number of words in one, so the greatest is the commonest. */
  private tryLetters(from: number, to: number, spare: number, choices: number[]): Winnable {
    let witness = this.wordRow.inSomeRhyme;
    let promising = ALL_LETTERS;
    let sure = true;
    for (let tried = 0; choices.length > 0; ) {
      const letter = takeGreatest(choices) % this.shown.length;
      if ((promising & bitOf(letter)) === 0) continue;
      if (tried++ === this.width || this.budget.steps <= 0) return null;
      this.budget.steps -= to - from + choices.length;
      const middle = this.wordRow.split(from, to, letter);
      // A hit family that is lost loses the whole set, which spares us all the other letters.
      const early = tried === 1 ? this.winsHits(from, middle, spare, letter) : true;
      if (early !== true) return early;
      // So a letter that cannot miss is the only one that need be tried.
      const afterMiss = middle === to ? true : this.wins(middle, to, spare - 1);
      if (afterMiss === true) {
        const answer = tried === 1 ? true : this.winsHits(from, middle, spare, letter);
        this.winningLetter = letter;
        return answer;
      }
      if (afterMiss === null) sure = false;
      else {
        // Any other letter that the witness lacks would miss, and lose to the same words.
        promising &= this.witness;
        witness |= this.witness;
      }
    }
    this.witness = witness;
    return sure ? false : null;
  }

  /** Whether the player wins in every family of words that all have `letter`. */
  private winsHits(from: number, to: number, spare: number, letter: number): Winnable {
    if (to - from <= spare + 1) return true;
    this.budget.steps -= (to - from) * this.stepsPerWord + 5 * OVERHEAD_STEPS;
    let answer: Winnable = true;
    let start = from;
    this.shown[letter] = 1;
    for (const size of this.wordRow.sortIntoFamilies(from, to, letter)) {
      answer = this.wins(start, start + size, spare);
      if (answer !== true) break;
      start += size;
    }
    this.shown[letter] = 0;
    return answer;
  }
}

/** Most sets are settled by their first letter or two, so a full sort would be wasted. */
function takeGreatest(numbers: number[]): number {
  let greatest = numbers.pop() as number;
  for (let i = 0; i < numbers.length; i++) {
    const number = numbers[i] as number;
    if (number > greatest) {
      numbers[i] = greatest;
      greatest = number;
    }
  }
  return greatest;
}
