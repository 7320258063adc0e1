/** Mending typing slips, but only those that seldom make another word. */
import { stemOf } from "./phrase.ts";

/** The words that a deck knows. */
export interface Vocabulary {
  readonly words: ReadonlySet<string>;
  readonly stems: ReadonlySet<string>;
}

/** Letters that lie side by side on a keyboard, or sound alike. */
const NEIGHBOURS = ["qwertyuiop", "asdfghjkl", "zxcvbnm", "ck", "sz"];

/** Indexes some words. */
export function vocabularyOf(words: Iterable<string>): Vocabulary {
  const distinct = new Set(words);
  return { words: distinct, stems: new Set([...distinct].map(stemOf)) };
}

/** Puts a known word for each unknown one that can be a slip for nothing else. */
export function mend(clause: string, { words, stems }: Vocabulary): string {
  const isKnown = (word: string) => stems.has(stemOf(word)) || /\d/.test(word);
  const typed = clause.split(" ");
  const mended: string[] = [];
  for (let place = 0; place < typed.length; place++) {
    const [word = "", next = ""] = typed.slice(place);
    if (next && words.has(word + next) && !(isKnown(word) && isKnown(next))) {
      mended.push(word + next);
      place++;
    } else if (isKnown(word)) mended.push(word);
    else {
      const meant = [...words].filter((known) => isSlip(word, known));
      mended.push(new Set(meant.map(stemOf)).size === 1 ? (meant[0] as string) : word);
    }
  }
  return mended.join(" ");
}

/**
 * Whether `typed` is very likely `meant`, mistyped. One wrong letter in a short word is not:
 * "scary" is no slip for "scaly". Swapped letters and doubled ones are, at any length.
 */
export function isSlip(typed: string, meant: string): boolean {
  if (typed.length < 3 || Math.abs(typed.length - meant.length) > 2) return false;
  if (meant.length >= 5 && bySound(typed) === bySound(meant)) return true;
  let [start, end] = [0, 0];
  const shorter = Math.min(typed.length, meant.length);
  while (start < shorter && typed[start] === meant[start]) start++;
  while (end < shorter - start && typed.at(-1 - end) === meant.at(-1 - end)) end++;
  const wrong = typed.slice(start, typed.length - end);
  const right = meant.slice(start, meant.length - end);
  if (start === 0) return false;
  if (wrong.length === 2 && right === `${wrong[1]}${wrong[0]}`) return true;
  if (wrong.length > 1 || right.length > 1) return false;
  if (right === "" && wrong === typed[start - 1]) return meant.length >= 4;
  const isVowels = /^[aeiouy]*$/.test(wrong + right) && end > 0;
  if (wrong === "" && right === meant[start - 1] && !isVowels) return meant.length >= 4;
  if (wrong === "") return meant.length >= (isVowels ? 5 : right === "h" || end === 0 ? 7 : 8);
  if (right === "" || isVowels) return meant.length >= 6;
  return (
    meant.length >= 6 &&
    NEIGHBOURS.some((run) => run.includes(wrong + right) || run.includes(right + wrong))
  );
}

function bySound(word: string): string {
  return word
    .replaceAll("ph", "f")
    .replaceAll("ck", "k")
    .replace(/(?<=sc|w)h/g, "")
    .replace(/oo|ui/g, "u")
    .replace(/[aeou](?=[lr]$)/, "e")
    .replace(/(.)\1/g, "$1");
}
