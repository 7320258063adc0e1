/**
 * Guesses which English words are everyday ones, from nothing but the list. Such words tend to
 * have relatives: hand has handy, handful and beforehand.
 */
import type { WordList } from "../../src/hangman/rules/word-list.ts";

const PREFIXES = "be de dis en im in mis non pre re sub un".split(" ");
const SUFFIXES = (
  "able ably al ally ance ation en er ers est ful fully ier iest ings ion ions ish ist ity ive " +
  "ize less ly ment ments ness ous y"
).split(" ");
const SHORTEST_ROOT = 3;
/** A word with this many relatives is taken to be known by all. */
const RELATIVES = 3;

/** Rates the words of a list, of up to `longest` letters, from 0 to 1. */
export function familiarityIn(list: WordList, longest: number): (word: string) => number {
  const relatives = countRelatives(list, longest);
  const rate = (word: string, enough: number) => Math.min(1, (relatives.get(word) ?? 0) / enough);
  return (word) => {
    const stem = word.replace(/(s|ed|ing)$/, "");
    // Even a common stem has odd inflections, such as peaces, so these earn less.
    const stems = stem === word ? [] : [stem, `${stem}e`];
    return Math.max(rate(word, RELATIVES), ...stems.map((stem) => rate(stem, 2 * RELATIVES) / 2));
  };
}

function countRelatives(list: WordList, longest: number): Map<string, number> {
  const words = list.lengths.flatMap((length) =>
    length < SHORTEST_ROOT ? [] : list.words(length),
  );
  const known = new Set(words);
  const relatives = new Map<string, number>();
  const credit = (root: string) => relatives.set(root, (relatives.get(root) ?? 0) + 1);
  for (const word of words) {
    for (let cut = SHORTEST_ROOT; cut <= longest && cut < word.length; cut++) {
      const [head, ending] = [word.slice(0, cut), word.slice(cut)];
      if (SUFFIXES.includes(ending)) credit(known.has(head) ? head : `${head}e`);
      else if (known.has(head) && known.has(ending)) credit(head);
      const [beginning, tail] = [word.slice(0, -cut), word.slice(-cut)];
      if (known.has(tail) && (known.has(beginning) || PREFIXES.includes(beginning))) credit(tail);
    }
  }
  return relatives;
}
