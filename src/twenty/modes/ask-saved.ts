/** A round of "You ask" as it is stored, and what follows from that alone. */

import * as v from "valibot";
import { flag, seed, whole } from "../../core/modes/checks.ts";
import type { Infer } from "../../core/schemas.ts";
import { askStepSchema } from "../rules/ask/reply.ts";
import { answerSchema, TURNS } from "../rules/steps.ts";
import { HINT_PRICE, hostSchema } from "./ask-hosts.ts";

/** How a round stands, for the player. */
export type Status = "playing" | "won" | "lost";

const text = v.optional(v.string());
const offerSchema = v.object({ question: text, item: text });
const offeringSchema = v.picklist(["unsure", "ideas", "list"]);

/** A question to choose, a guess, or a question that may also win. */
export type Offer = Infer<typeof offerSchema>;

/** Why there are offers: the host was unsure, or was asked for ideas or for every question. */
export type Offering = Infer<typeof offeringSchema>;

/** The schema of a stored round. */
export const savedSchema = v.object({
  deck: v.string(),
  seed,
  host: hostSchema,
  steps: v.array(askStepSchema),
  item: text,
  byFriend: flag,
  practice: flag,
  link: text,
  gaveUp: flag,
  /** What the last move left on show. */
  shown: v.optional(
    v.object({
      remark: text,
      offers: v.optional(v.array(offerSchema)),
      offering: v.optional(offeringSchema),
      /** An answer that took no turn. */
      free: v.optional(v.object({ text: v.string(), yours: answerSchema })),
    }),
  ),
  checksum: v.optional(whole),
});

/** A round. One from the first release has no `item`, so the host picks one that fits. */
export type Saved = Infer<typeof savedSchema>;

/** A question or a guess takes one turn, and a hint more. */
export function turnsUsed({ steps }: Saved): number {
  return steps.reduce((sum, step) => sum + (step.hint ? HINT_PRICE : 1), 0);
}

/** Whether a hint would leave a turn in which to guess. */
export function canHint(saved: Saved): boolean {
  return TURNS - turnsUsed(saved) > HINT_PRICE;
}

/** How the round stands. */
export function statusOf(saved: Saved): Status {
  if (saved.steps.some((step) => "item" in step && step.right)) return "won";
  return saved.gaveUp || turnsUsed(saved) >= TURNS ? "lost" : "playing";
}
