/** What a race says, and how that reads as text. */
import { merkleTree } from "../../engine/merkle/tree.ts";
import type { RaceEnd, RaceEvent } from "../../engine/race/owner.ts";
import { announce, firstDifference, HARD, STRIKES, WORDS } from "../../engine/race/rules.ts";
import { paint, plain } from "../io/output.ts";
import { wrap } from "../io/wrap.ts";
import { drawTree } from "../merkle/draw-tree.ts";

/** Every event but `prompt` and `invalid`. */
export type RaceTalkEvent =
  | Exclude<RaceEvent, RaceEnd>
  | {
      readonly event: "start";
      readonly expected: string;
      readonly hard: boolean;
      readonly words?: readonly string[];
    }
  | (RaceEnd & { readonly built: readonly string[]; readonly words?: readonly string[] });

/** The text of an event. */
export function renderRace(event: RaceTalkEvent): string | undefined {
  switch (event.event) {
    case "start": {
      const rules = `Feed ${WORDS} words to the builder, in order. Each one that the rogue takes is a strike, and ${STRIKES} lose.`;
      const hard = ` The rogue's sleep is hidden, a word must sit ${HARD.settle} s before the builder can take it, and you have ${HARD.limit} s.`;
      const working = event.words ? `${drawTree(merkleTree(event.words), event.words)}\n` : "";
      return `${working}Expected root: ${event.expected}\n\n${wrap(rules + (event.hard ? hard : ""))}\n`;
    }
    case "sleep":
      return paint.dim(`The ${event.thread} sleeps for ${event.seconds} s.`);
    case "slot":
      return event.replaced === null
        ? undefined
        : paint.yellow(`"${plain(event.word)}" replaces "${plain(event.replaced)}" in the slot.`);
    case "grab":
      return event.thread === "builder"
        ? paint.green(`The builder grabs "${plain(event.word)}".`)
        : paint.red(`${paint.bold("STRIKE!")} The rogue grabs "${plain(event.word)}".`);
    case "pass":
      return paint.dim(
        `The ${event.thread} ${event.why === "empty" ? "finds the slot empty" : "finds the word too fresh to take"}.`,
      );
    case "end": {
      const { won, reason, root, built, words } = event;
      const tree = root === null ? undefined : drawTree(merkleTree(built), built);
      const difference = reason === "mismatch" && words ? firstDifference(built, words) : undefined;
      const outcome = paint.bold((won ? paint.green : paint.red)(announce(reason, root)));
      return `\n${[tree, difference && plain(difference), outcome].filter(Boolean).join("\n")}`;
    }
  }
}
