/** Checks that a stored or imported value is an entry. Fields that it does not know may stay. */
import * as v from "valibot";
import { ANSWERS } from "../../twenty/rules/answers.ts";
import type { Answer, Step } from "../../twenty/rules/steps.ts";
import { type Entry, VERSION } from "./entries.ts";

/** The schema of an answer as it is stored. */
export const storedAnswer: v.GenericSchema<unknown, Answer> = v.picklist(ANSWERS);

const asked = v.object({ question: v.string(), answer: storedAnswer });

/** The schema of the steps of a round of Twenty Questions. */
export const steps: v.GenericSchema<unknown, readonly Step[]> = v.array(
  v.union([asked, v.object({ item: v.string(), right: v.boolean() })]),
);

const texts = v.array(v.string());
const stamped = { v: v.literal(VERSION), id: v.pipe(v.string(), v.nonEmpty()), at: v.string() };
const round = { ...stamped, mode: v.string(), won: v.boolean() };

const kinds = [
  v.object({
    ...round,
    kind: v.literal("hangman"),
    host: v.string(),
    list: v.string(),
    seed: v.string(),
    misses: v.number(),
    board: v.object({ pattern: v.string(), wrong: texts }),
    turns: v.array(
      v.object({ guess: v.string(), pattern: v.string(), families: v.array(v.number()) }),
    ),
    word: v.string(),
    hinted: v.boolean(),
    practice: v.boolean(),
    date: v.optional(v.string()),
    finishedOn: v.optional(v.string()),
    points: v.optional(v.number()),
    link: v.optional(v.string()),
  }),
  v.object({
    ...round,
    kind: v.literal("twenty"),
    host: v.optional(v.string()),
    deck: v.string(),
    seed: v.string(),
    steps,
  }),
  v.object({
    ...round,
    kind: v.literal("race"),
    expected: v.string(),
    built: texts,
    stolen: texts,
    reason: v.string(),
  }),
  v.object({
    ...stamped,
    kind: v.literal("lesson"),
    deck: v.string(),
    lesson: v.object({
      item: v.pipe(v.string(), v.regex(/\S/)),
      answers: v.array(asked),
      known: v.optional(v.boolean()),
      contrast: v.optional(
        v.object({
          question: v.pipe(v.string(), v.regex(/\S/)),
          answer: v.picklist(["yes", "no"]),
          rival: v.string(),
        }),
      ),
    }),
  }),
  v.object({ ...stamped, kind: v.literal("forget"), lessons: texts, rounds: v.optional(texts) }),
];
const entry: v.GenericSchema<unknown, Entry> = v.variant("kind", kinds);
const anyEntry = v.object({ v: v.number(), id: v.string(), kind: v.optional(v.string()) });

/** Whether a value is an entry that this release can read. */
export function isEntry(value: unknown): value is Entry {
  return v.is(entry, value);
}

/** Whether a value is an entry of a later version, or of a kind that came later. */
export function isNewerEntry(value: unknown): value is { id: string } {
  if (!v.is(anyEntry, value)) return false;
  const isKnown = kinds.some((kind) => kind.entries.kind.literal === value.kind);
  return value.v > VERSION || (value.kind !== undefined && !isKnown);
}
