/** Explains seals and calls to someone who has never heard of a hash. Both front ends tell it. */
import { series } from "../../core/text/phrases.ts";

/** The points of a round. The bluff benchmark shows that they reward judgement. */
export const POINTS = { solved: 2, caught: 3, falseCall: -4 } as const;

/** The fixed parts of the explanation. */
export const STORY: Readonly<Record<"seal" | "rules" | "check" | "caught" | "honest", string>> = {
  seal: "The host has written a word down, and gives you its seal: a fingerprint made from where every letter stands. Change one answer and the fingerprint changes, and nobody knows how to forge a match.",
  rules: `In about half of all rounds the host lies. You may call its bluff once. Catching it scores ${POINTS.caught}, a wrong call costs ${-POINTS.falseCall}, and finding the word scores ${POINTS.solved}.`,
  check:
    "Each answer is checked against the seal. A true one gives the same fingerprint, and a lie gives another.",
  caught:
    "Caught! An answer does not lead back to the seal, so it is not what the host wrote down.",
  honest: `Every answer leads back to the seal, so the host has told the truth so far. The word stays hidden, and the call costs you ${-POINTS.falseCall} points.`,
};

/** The first digits of a hash: enough to compare by eye. The program compares all 64. */
export function fingerprint(hash: string): string {
  return `${hash.slice(0, 4)} ${hash.slice(4, 8)} ${hash.slice(8, 12)}`;
}

/** "absent", "at place 2", "at places 2 and 3". */
export function describePlaces(places: readonly number[]): string {
  if (places.length === 0) return "absent";
  const numbers = places.map((place) => `${place + 1}`);
  return `at ${places.length > 1 ? "places" : "place"} ${series(numbers, "and")}`;
}
