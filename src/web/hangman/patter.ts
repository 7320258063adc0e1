/** What the fox says. It depends on nothing but the board, so that it gives no host away. */
import { at } from "../../engine/lists.ts";
import { count } from "../../engine/text/phrases.ts";
import type { Mood } from "../parts/fox.tsx";
import type { Table } from "./table.ts";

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

/** The fox's mood and line for a table. */
export function patter({
  saved,
  status,
  word,
  wrong,
  missesLeft,
  tip,
  bluff,
}: Table): [Mood, string] {
  const turns = saved.answers.length;
  if (bluff?.call?.caught) return ["worried", "Ah. You have caught me. You win."];
  if (status === "won") return ["worried", `“${word}” it is. You win!`];
  if (status === "lost") return ["pleased", `You lose. The word was “${word}”, of course.`];
  if (tip) return ["calm", `Between us, I would try ${tip.toUpperCase()}.`];
  if (saved.calledAt === turns) return ["smug", "I am wounded. Every answer was true."];
  const last = saved.answers.at(-1)?.guess;
  if (last === undefined) {
    if (bluff) return ["smug", "My word is sealed. I may lie anyway: call me on it."];
    if (saved.setup.mode !== "daily") return ["calm", "I have a word in mind. Pick a letter."];
    return [
      "smug",
      `I have begun for you. It can be won, with ${count(missesLeft - 1, "miss", "misses")} to spare.`,
    ];
  }
  const lines = wrong.includes(last) ? MISSES : HITS;
  return [
    lines === MISSES ? "smug" : "worried",
    at(lines, turns % lines.length).replace("*", last.toUpperCase()),
  ];
}
