/** Draws the board: gallows, pattern, wrong guesses and misses left. */

import { paint } from "../../core/terminal/output.ts";
import { screenWidth } from "../../core/terminal/wrap.ts";
import { count } from "../../core/text/phrases.ts";
import { charactersOf } from "../../core/text/writing.ts";
import type { BoardFields } from "./events.ts";

// Each digit is a part of the figure, in the order that they are drawn.
const FRAME = ["  ┌───┐  ", "  │   0  ", "  │   1  ", "  │  324 ", "  │  5 6 ", " ═╧══════"];
const PARTS = ["│", "O", "│", "/", "\\", "/", "\\"];
const BALLOONS = ["  0 1 2  ", " 3 4 5 6 ", "  \\ │ /  ", "   \\│/   ", "    │    ", "         "];

/** The board, side by side where the terminal is wide enough. */
export function drawBoard(board: BoardFields): string {
  const { pattern, wrong, missesLeft, misses, candidates, gentle } = board;
  const drawn = partsDrawn(misses, missesLeft, PARTS.length);
  const tint = missesLeft <= 1 ? paint.red : paint.yellow;
  // A miss adds a part to the figure, or lets a balloon go.
  const partAt = (part: number) =>
    gentle ? part >= drawn && tint("O") : part < drawn && tint(PARTS[part]);
  const gallows = (gentle ? BALLOONS : FRAME).map((row) =>
    row.replace(/\d/g, (part) => partAt(Number(part)) || " "),
  );
  const word = process.stdout.isTTY ? charactersOf(pattern).join(" ") : pattern;
  const facts = [
    paint.bold(word),
    "",
    `${paint.dim("Wrong:")} ${wrong.length > 0 ? paint.red(wrong.join(" ")) : "none"}`,
    `${count(missesLeft, "miss", "misses")} left`,
    candidates === undefined ? "" : paint.dim(count(candidates, "candidate")),
  ];
  const width = 12 + Math.max(word.length, 7 + wrong.join(" ").length, 18);
  if (width >= screenWidth()) return [...gallows, ...facts.filter(Boolean), ""].join("\n");
  return `${gallows.map((row, i) => `${row}   ${facts[i - 1] ?? ""}`.trimEnd()).join("\n")}\n`;
}

/** How many of the figure's parts to draw. Only the last miss completes it. */
function partsDrawn(misses: number, missesLeft: number, parts: number): number {
  if (missesLeft === 0) return parts;
  return Math.min(parts - 1, Math.ceil(((misses - missesLeft) * parts) / misses));
}
