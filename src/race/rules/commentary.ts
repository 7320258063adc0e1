/** The race in words. Both front ends say the same. */
import { diagnoseRoot } from "../../merkle/rules/diagnosis.ts";
import type { RaceEvent } from "./owner.ts";
import { HARD, STRIKES, WORDS } from "./race.ts";

/** The rules in brief. */
export const BRIEFING: Readonly<Record<"classic" | "hard", string>> = {
  classic: `Send ${WORDS} words to the builder, in order. A rogue wants them too, and whoever wakes first takes the word in the slot. So send when the builder's bar is the shorter. If the rogue gets ${STRIKES}, you lose.`,
  hard: `Send ${WORDS} words to the builder, in order, before the rogue takes ${STRIKES}. The rogue's sleep is hidden, a word must sit ${HARD.settle} s before the builder can take it, and you have ${HARD.limit} s.`,
};

/** A sentence for an event, unless it goes without saying. */
export function commentOn(event: RaceEvent): string | undefined {
  switch (event.event) {
    case "sleep":
      return `The ${event.thread} sleeps for ${event.seconds} s.`;
    case "slot":
      return event.replaced === null
        ? undefined
        : `"${event.word}" replaces "${event.replaced}" in the slot.`;
    case "grab":
      return `${event.thread === "rogue" ? "STRIKE! " : ""}The ${event.thread} grabs "${event.word}".`;
    case "pass":
      return `The ${event.thread} finds the ${event.why === "empty" ? "slot empty" : "word too fresh to take"}.`;
    case "end":
      return {
        match: `You win: ${event.root}`,
        mismatch: "The roots differ: you lost!",
        strikes: `${STRIKES} strikes: you lost!`,
        timeout: "Time is up: you lost!",
      }[event.reason];
  }
}

/** Names the first word that the builder got wrong, if there is one. */
export function firstDifference(
  built: readonly string[],
  planned: readonly string[],
): string | undefined {
  const index = built.findIndex((word, i) => word !== planned[i]);
  if (index < 0) return undefined;
  return `Word ${index + 1} differs: you planned "${planned[index]}", and the builder got "${built[index]}".`;
}

/** What to tell a player whose own root is not that of some words. Nothing, if it is. */
export function adviceOnRoot(root: string, words: readonly string[]): string[] {
  return diagnoseRoot(root, words).flatMap(({ sentences }) => sentences);
}
