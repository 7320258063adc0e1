/** Seeded randomness, so that a round replays the same anywhere. */
import { sha256 } from "@noble/hashes/sha2.js";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

import { at } from "./lists.ts";

/** Draws a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A generator that depends on nothing but `seed`. */
export function seededRandom(seed: string): Random {
  // Neighbouring states give neighbouring first draws, so the seed is hashed.
  const digest = new DataView(sha256(new TextEncoder().encode(seed)).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.getInt32(at)));
  return () => uniformFloat64(generator);
}

/** One of the choices, each as likely as the next. */
export function pick<T>(choices: readonly T[], random: Random): T {
  return at(choices, Math.floor(random() * choices.length));
}
