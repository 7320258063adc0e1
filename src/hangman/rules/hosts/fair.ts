/** Hangman as everyone believes it is played. */
import { best } from "../../../core/lists.ts";
import type { Host } from "../host.ts";

const keepSecret: Host = (families, { secret }) =>
  best(families, (family) => [Number(family.words.includes(secret))]);

/** Keeps the family of the word that it picked at the start. */
export const fair: Host = Object.assign(keepSecret, { admitsWords: true });
