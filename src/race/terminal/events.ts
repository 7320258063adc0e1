/** What a race says, and how that reads as text. */

import { paint, plain } from "../../core/terminal/output.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { merkleTree } from "../../merkle/rules/tree.ts";
import { drawTree } from "../../merkle/terminal/draw-tree.ts";
import { BRIEFING, commentOn } from "../rules/commentary.ts";
import type { RaceEnd, RaceEvent } from "../rules/owner.ts";

/** Every event but `prompt` and `invalid`. */
export type RaceTalkEvent =
  | Exclude<RaceEvent, RaceEnd>
  | {
      readonly event: "start";
      readonly expected: string;
      readonly hard: boolean;
      readonly words?: readonly string[];
    }
  | (RaceEnd & {
      readonly built: readonly string[];
      readonly words?: readonly string[];
      readonly explanation: readonly string[];
    });

/** The text of an event. */
export function renderRace(event: RaceTalkEvent): string | undefined {
  if (event.event === "start") {
    const working = event.words ? `${drawTree(merkleTree(event.words), event.words)}\n` : "";
    const rules = BRIEFING[event.hard ? "hard" : "classic"];
    return `${working}Expected root: ${event.expected}\n\n${wrap(rules)}\n`;
  }
  const comment = plain(commentOn(event) ?? "");
  if (event.event === "grab")
    return (event.thread === "builder" ? paint.green : paint.red)(comment);
  if (event.event !== "end")
    return comment && (event.event === "slot" ? paint.yellow : paint.dim)(comment);
  const { won, root, built, explanation } = event;
  const tree = root === null ? undefined : drawTree(merkleTree(built), built);
  const outcome = paint.bold((won ? paint.green : paint.red)(comment));
  return `\n${[tree, ...explanation.map((line) => wrap(plain(line))), outcome].filter(Boolean).join("\n")}`;
}
