/** What the fox says. It depends on nothing but the board, so that it gives no host away. */
import { at } from "../../core/lists.ts";
import type { Mood } from "../../core/web/fox.tsx";
import type { HangmanView } from "../modes/guessing.ts";

const MISSES = [
  "No *, I’m afraid.",
  "Not *. What a pity.",
  "A fine guess, *. But no.",
  "Alas, no *.",
  "No *. So close, too.",
];
const HITS = [
  "Yes, *. Well spotted.",
  "Hm. You may have your *.",
  "Yes, *. Lucky.",
  "Very well: *.",
];

/** The fox's mood and line for a board. */
export function remarkOf({
  status,
  word,
  guesses,
  hint,
  language = "en",
}: HangmanView): [Mood, string] {
  // "ß" has no capital of one letter, and the capital of a Turkish "i" is "İ".
  const capital = (text: string) => {
    const upper = text.toLocaleUpperCase(language);
    return upper.length === text.length ? upper : text;
  };
  if (status === "won") return ["worried", `“${word}” it is. You win!`];
  if (status === "lost") return ["pleased", `You lose. The word was “${word}”, of course.`];
  if (hint?.letter) return ["calm", `Between us, I would try ${capital(hint.letter)}.`];
  const last = guesses.at(-1);
  if (!last) return ["calm", "I have a word in mind. Pick a letter."];
  const lines = last.hit ? HITS : MISSES;
  const line = at(lines, guesses.length % lines.length).replace("*", capital(last.guess));
  return [last.hit ? "worried" : "smug", line];
}
