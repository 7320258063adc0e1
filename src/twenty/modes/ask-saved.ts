/** A round of "You ask" as it is stored, and what follows from that alone. */

import * as v from "valibot";
import { flag, seed, whole } from "../../core/modes/checks.ts";
import type { AskHost, AskStep } from "../rules/ask/round.ts";
import { TURNS } from "../rules/smart/round.ts";
import { answerSchema } from "../rules/steps.ts";
import { HINT_PRICE, hostSchema } from "./ask-hosts.ts";

/** How a round stands, for the player. */
export type Status = "playing" | "won" | "lost";

/** Why there are offers: the host was unsure, or was asked for ideas or for every question. */
export type Offering = "unsure" | "ideas" | "list";

/** A meaning as it is stored. */
export interface Offer {
  readonly question?: string;
  readonly item?: string;
  readonly isTurned?: boolean;
}

/** What the last move left on show. */
interface Shown {
  readonly remark?: string;
  readonly offers?: readonly Offer[];
  readonly offering?: Offering;
}

/** A round. One from the first release has no `item`, so the host picks one that fits. */
export interface Saved {
  readonly deck: string;
  readonly seed: string;
  readonly host: AskHost;
  readonly steps: readonly AskStep[];
  readonly item?: string;
  readonly byFriend?: boolean;
  readonly practice?: boolean;
  readonly link?: string;
  readonly gaveUp?: boolean;
  readonly shown?: Shown;
  readonly checksum?: number;
}

const text = v.optional(v.string());

/** The schema of a stored round. */
export const savedSchema: v.GenericSchema<unknown, Saved> = v.object({
  deck: v.string(),
  seed,
  host: hostSchema,
  steps: v.array(
    v.union([
      v.object({ question: v.string(), answer: answerSchema, hint: flag }),
      v.object({ item: v.string(), right: v.boolean() }),
    ]),
  ),
  item: text,
  byFriend: flag,
  practice: flag,
  link: v.optional(v.string()),
  gaveUp: flag,
  shown: v.optional(
    v.object({
      remark: text,
      offers: v.optional(v.array(v.object({ question: text, item: text, isTurned: flag }))),
      offering: v.optional(v.picklist(["unsure", "ideas", "list"])),
    }),
  ),
  checksum: v.optional(whole),
});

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
