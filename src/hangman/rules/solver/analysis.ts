/** The search behind a plain interface: two bounds on a position's forced misses, which close. */
import { at, best, evenlySpaced } from "../../../core/lists.ts";
import { alphabetOf, blanksIn, lettersOf } from "../../../core/text/letters.ts";
import { buildLexicon } from "./lexicon.ts";
import { type Budget, DEEPEST, Search, type Winnable } from "./search.ts";

/**
 * A win nearly always lies among the commonest letters, and a narrow search finds it without
 * first refuting every wrong turn. Only a loss needs all the letters.
 */
const NARROW_WIDTHS = [1, 2, 3, 4];
const WIDTHS = [...NARROW_WIDTHS, Number.POSITIVE_INFINITY];

/** What it costs to prepare a search, for each hidden letter of each candidate. */
const STEPS_TO_PREPARE = 15;
/** And for making its tables, however small. */
const STEPS_TO_START = 2000;
/** Past this many hidden letters, the search's tables would take too much memory. */
const MOST_LETTERS = 4_000_000;
/** How many candidates are consulted for a letter when no search has named one. */
const SAMPLE = 2000;

/** What is known about the candidates of a pattern. Nothing is computed until it is needed. */
export class Analysis {
  /** The forced misses are no fewer than this. */
  atLeast = 0;
  /** And no more than this. */
  atMost: number;

  private readonly words: readonly string[];
  private readonly pattern: string;
  private search: Search | undefined;
  private alphabet: readonly string[] = [];
  private provenLetter: string | undefined;

  constructor(words: readonly string[], pattern: string) {
    this.words = words;
    this.pattern = pattern;
    this.atMost = words.length - 1;
  }

  /** Whether the player can finish with at most `spare` misses. Null if the budget runs out. */
  canWin(spare: number, budget: Budget): Winnable {
    return this.widen(spare, WIDTHS, budget);
  }

  /** Lowers `atMost` as far as narrow searches can, if they can bring it under `limit` at all. */
  estimate(budget: Budget, limit: number = DEEPEST): void {
    if (this.atLeast === this.atMost) return;
    if (!this.prepare(budget)) {
      this.atMost = Math.min(this.atMost, this.hiddenLetters(this.words).length - 1);
      return;
    }
    const top = () => Math.min(this.atMost, limit);
    // First, by bisection, what a player gets by always guessing the commonest letter.
    for (let bottom = this.atLeast; bottom < top(); ) {
      // The truth lies nearer the bottom, and a failure there is quicker than a success.
      const spare = bottom + Math.floor(Math.min((top() - bottom) / 2, 2 + bottom / 4));
      if (!this.ask(spare, 1, budget)) bottom = spare + 1;
    }
    while (this.widen(top() - 1, NARROW_WIDTHS, budget));
  }

  /** Closes the bounds as far as the budget allows. It works from above, where proofs are cheap. */
  tighten(budget: Budget): void {
    this.estimate(budget);
    while (this.canWin(this.atMost - 1, budget));
  }

  /** A letter that holds the misses to `atMost`, or null if the pattern is full. */
  letter(): string | null {
    if (this.provenLetter !== undefined) return this.provenLetter;
    // Any letter of any candidate keeps to the bounds that need no search.
    const sample = evenlySpaced(this.words, SAMPLE);
    const counts = new Map(this.hiddenLetters(sample).map((letter) => [letter, 0]));
    for (const letter of sample.flatMap((word) => [...new Set(lettersOf(word))])) {
      const count = counts.get(letter);
      if (count !== undefined) counts.set(letter, count + 1);
    }
    return counts.size === 0 ? null : best([...counts], ([, count]) => [count])[0];
  }

  private widen(spare: number, widths: readonly number[], budget: Budget): Winnable {
    for (const width of widths) {
      const answer = this.ask(spare, width, budget);
      if (answer !== null) return answer;
    }
    return null;
  }

  private ask(spare: number, width: number, budget: Budget): Winnable {
    const isOpen = () => spare >= this.atLeast && spare < this.atMost;
    const search = isOpen() ? this.prepare(budget) : undefined;
    if (!isOpen()) return spare >= this.atMost;
    if (!search || spare >= DEEPEST) return null;
    const answer = search.ask(spare, width, budget);
    if (answer === false) this.atLeast = spare + 1;
    if (answer === true) {
      this.atMost = spare;
      this.provenLetter = at(this.alphabet, search.winningLetter);
    }
    return answer;
  }

  private prepare(budget: Budget): Search | undefined {
    if (this.search) return this.search;
    const letters = this.words.length * blanksIn(this.pattern);
    if (letters > MOST_LETTERS || letters * STEPS_TO_PREPARE > budget.steps) return undefined;
    budget.steps -= letters * STEPS_TO_PREPARE + STEPS_TO_START;
    const lexicon = buildLexicon(this.words, this.pattern);
    this.alphabet = lexicon.alphabet;
    this.search = new Search(lexicon);
    const { atLeast, atMost } = this.search.firstBounds();
    this.atLeast = Math.max(this.atLeast, atLeast);
    this.atMost = atMost;
    return this.search;
  }

  private hiddenLetters(words: readonly string[]): string[] {
    const shown = lettersOf(this.pattern);
    return alphabetOf(words).filter((letter) => !shown.includes(letter));
  }
}
