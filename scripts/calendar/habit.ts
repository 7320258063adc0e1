/** Whether guessing by letter frequency, without thought, is sure to lose a position. */
import { best } from "../../src/core/lists.ts";
import { alphabetOf } from "../../src/core/text/letters.ts";
import { exactValue } from "../../src/hangman/rules/daily/everyday.ts";
import { keep, partition } from "../../src/hangman/rules/families.ts";
import type { Position } from "../../src/hangman/rules/position.ts";

/** The letters that a habit might guess next, among the `open` ones that could still be right. */
type Habit = (open: readonly string[], candidates: readonly string[]) => readonly string[];

const inOrder =
  (order: string): Habit =>
  (open) => [best(open, (letter) => [-order.indexOf(letter)])];

const inMostCandidates: Habit = (open, candidates) => {
  const counts = open.map((letter) => candidates.filter((word) => word.includes(letter)).length);
  const most = Math.max(...counts);
  return open.filter((_, index) => counts[index] === most);
};

const HABITS = [
  inMostCandidates,
  // By frequency in English text, and in English dictionaries.
  inOrder("etaoinshrdlcumwfgypbvkjxqz"),
  inOrder("esiarntolcdupmghbyfvkwzxqj"),
];

/** Whether every habit suffers more than the forced misses, however either side breaks its ties. */
export function defeatsHabits(position: Position, forcedMisses: number): boolean {
  return HABITS.every((habit) => defeats(habit, position, forcedMisses));
}

function defeats(habit: Habit, position: Position, forcedMisses: number): boolean {
  const { pattern, candidates } = position;
  // Every miss rules out a word, so with so few of them no habit can go wrong.
  if (candidates.length <= forcedMisses + 1) return false;
  const open = alphabetOf(candidates).filter((letter) => !pattern.includes(letter));
  return habit(open, candidates).every((letter) => {
    const answers = partition(position, letter).map((family) => {
      const next = keep(position, letter, family);
      const rest = exactValue(next);
      return { next, rest, total: rest + (family.revealed === 0 ? 1 : 0) };
    });
    if (answers.some(({ total }) => total > forcedMisses)) return true;
    // The win is still on, and the perfect host may keep any family that forces as many.
    return answers.every(
      ({ next, rest, total }) => total < forcedMisses || defeats(habit, next, rest),
    );
  });
}
