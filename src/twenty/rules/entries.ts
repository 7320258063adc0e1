/** What history holds of Twenty Questions. */
import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import { answerSchema, stepsSchema } from "./steps.ts";

/** The schema of a finished round. It is won when the guesser, program or player, is right. */
export const twentyEntry = v.object({
  kind: v.literal("twenty"),
  mode: v.string(),
  /** Who kept the item when the player asked. */
  host: v.optional(v.string()),
  deck: v.string(),
  seed: v.string(),
  steps: stepsSchema,
  /** A guess after the twentieth turn is no win. */
  won: v.boolean(),
  /** Names the challenge, so that only its first round counts. */
  link: v.optional(v.string()),
});

/** A finished round. */
export type TwentyEntry = Infer<typeof twentyEntry>;

const written = v.pipe(v.string(), v.regex(/\S/));

/** The schema of a lesson. */
export const lessonSchema = v.object({
  item: written,
  answers: v.array(v.object({ question: v.string(), answer: answerSchema })),
  /**
   * True if the deck had the item, so the lesson never brings it back once it is removed. False if
   * the player said that it is new, even where it is another item's alias.
   */
  known: v.optional(v.boolean()),
  /** A new or known question that tells the item from a rival, which gets the other answer. */
  contrast: v.optional(
    v.object({ question: written, answer: v.picklist(["yes", "no"]), rival: v.string() }),
  ),
});

/** What one round says about one item. It is plain JSON, to be kept in history. */
export type Lesson = Infer<typeof lessonSchema>;

/** The schema of a lesson's entry. It is apart from the round, which is saved before teaching begins. */
export const lessonEntry = v.object({
  kind: v.literal("lesson"),
  deck: v.string(),
  lesson: lessonSchema,
  /** A few items of the deck, which tell it from another of its name. Built-in decks need none. */
  among: v.optional(v.array(v.string())),
});

/** What a round taught a deck. */
export type LessonEntry = Infer<typeof lessonEntry>;
