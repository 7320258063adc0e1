/** The live panel over the prompt: who wakes when, the slot, the strikes and the tree. */

import { clip } from "../../core/terminal/columns.ts";
import { paint, plain } from "../../core/terminal/output.ts";
import { screenWidth } from "../../core/terminal/wrap.ts";
import type { RaceView } from "../modes/race.ts";
import { hashesSoFar } from "../rules/growing-tree.ts";
import { STRIKES, WORDS } from "../rules/race.ts";

type Row = readonly [text: string, tint?: (text: string) => string];

/** The panel, cut to the terminal: a row that wrapped or scrolled away could not be redrawn. */
export function drawPanel(race: RaceView): string {
  const { builder, rogue, tie } = race.wakes;
  const width = screenWidth() - 1;
  const strikes = "✗".repeat(race.stolen.length) + "·".repeat(STRIKES - race.stolen.length);
  const settling = race.slot?.isSettling ? "  (settling)" : "";
  const next = race.planned?.[race.built.length];
  const status: Row[] = [
    [`Builder ${countdown(builder)}  words ${race.built.length} of ${WORDS}`, paint.green],
    [`Rogue   ${race.hard ? "???????   ?  " : countdown(rogue)}  strikes ${strikes}`, paint.red],
    [
      `Slot    [ ${race.slot ? plain(race.slot.word) : "empty"} ]${settling}${next ? `   Enter sends: ${plain(next)}` : ""}`,
      paint.bold,
    ],
    [
      race.hard
        ? `${race.timeLeft} s left`
        : tie
          ? "Both wake in the same second: it will be a race!"
          : "",
      paint.yellow,
    ],
  ];
  const hasRoom = (process.stdout.rows || 24) >= 14 && width >= 48;
  const rows: Row[] = [
    ["─".repeat(Math.min(width, 48)), paint.dim],
    ...(hasRoom ? tree(race.built) : []),
    ...status,
  ];
  const fitting = rows.slice(0, Math.max(0, (process.stdout.rows || 24) - 2));
  return fitting.map(([text, tint = String]) => tint(clip(text, width))).join("\n");
}

function countdown(left: number | undefined): string {
  const seconds = Math.ceil(left ?? 0);
  return `${"█".repeat(seconds).padEnd(7, "░")}   ${seconds} s`;
}

function tree(words: readonly string[]): Row[] {
  const nodes = hashesSoFar(words).map((hash, i) => `H${i} ${hash?.slice(0, 6) ?? "······"}`);
  const labels = words.map((word) => clip(plain(word), 10).padEnd(12));
  return [
    [`${" ".repeat(19)}${nodes[6]}`],
    [`${" ".repeat(11)}┌───────────┴───────────┐`, paint.dim],
    [`${" ".repeat(7)}${nodes[4]}${" ".repeat(15)}${nodes[5]}`],
    [`     ┌─────┴─────┐${" ".repeat(11)}┌─────┴─────┐`, paint.dim],
    [` ${nodes.slice(0, 4).join("   ")}`],
    [` ${labels.join("")}`, paint.cyan],
  ];
}
