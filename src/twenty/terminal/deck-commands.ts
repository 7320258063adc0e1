/** `fibber deck print|sort|check|convert`. */

import {
  EXIT,
  plain,
  plainLines,
  report,
  toJson,
  warn,
  write,
  writeAll,
} from "../../core/terminal/output.ts";
import { saveFile } from "../../core/terminal/save-file.ts";
import { count } from "../../core/text/phrases.ts";
import { checkDeck } from "../rules/check.ts";
import { type SortStep, sortDeck } from "../rules/classic/sort.ts";
import { type Deck, saysYes } from "../rules/deck.ts";
import { shareOf } from "../rules/formats/cells.ts";
import { formatClassic } from "../rules/formats/classic.ts";
import { writeDeck } from "../rules/formats/write.ts";
import { openDeck } from "./open-deck.ts";

/** The flags of the deck commands. */
export interface DeckOptions {
  readonly json?: boolean;
  readonly trace?: boolean;
  readonly force?: boolean;
}

/** Prints a deck, rebuilt from its parsed data. */
export async function print(source: string, { json }: DeckOptions): Promise<void> {
  await printDeck(await openDeck(source), json);
}

/** Prints a deck in the order that classic mode searches. */
export async function sort(source: string, { json, trace }: DeckOptions): Promise<void> {
  const deck = await openDeck(source);
  const show = ({ start, end, question, split, rows }: SortStep) => {
    const names = rows
      .map((row) => `${plain(row.name)} ${saysYes(row, question) ? "y" : "n"}`)
      .join(", ");
    const text = `sortRange(${start}, ${end}, ${question})  ${plain(deck.questions[question] ?? "")}\n  ${names}\n  findSplit gives ${split}\n`;
    report(
      json,
      { event: "step", start, end, question, split, rows: rows.map((row) => row.name) },
      text,
    );
  };
  await printDeck(sortDeck(deck, trace ? show : undefined), json);
}

/** Finds twins and useless questions. Only twins fail the check: they cannot be told apart. */
export async function check(source: string, { json }: DeckOptions): Promise<void> {
  const deck = await openDeck(source);
  const result = checkDeck(deck);
  const [items, questions] = [deck.items.length, deck.questions.length];
  const lines = [
    `${count(items, "item")} and ${count(questions, "question")}.`,
    ...result.twins.map((names) => `Twins, which no question tells apart: ${names.join(", ")}`),
    ...result.useless.map(({ question, why }) => `Useless question: "${question}" (${why})`),
    `A player who agrees with the deck is guessed in about ${result.turns.toFixed(1)} turns, and ${Math.round(result.found * 100)}% of the time within 20.`,
    result.twins.length > 0
      ? "Add a question for the twins, or make one an alias of the other."
      : "No twins.",
  ];
  if (result.twins.length > 0) process.exitCode = EXIT.checkFailed;
  report(
    json,
    { event: "check", ok: result.twins.length === 0, items, questions, ...result },
    lines.map(plain).join("\n"),
  );
}

/** Writes a deck in the format of `out`'s extension. */
export async function convert(source: string, out: string, options: DeckOptions): Promise<void> {
  await saveDeck(await openDeck(source), out, options);
}

/** Writes a deck to a file, and says what the format lost. */
export async function saveDeck(
  deck: Deck,
  file: string,
  { json, force }: DeckOptions,
): Promise<void> {
  const { bytes, warnings } = await writeDeck(deck, file);
  saveFile(file, bytes, force);
  warnings.forEach(warn);
  const items = deck.items.length;
  report(
    json,
    { event: "written", file, items, warnings },
    `Wrote ${count(items, "item")} to ${plain(file)}.`,
  );
}

/** Prints a deck in the classic format, or as JSON. */
export async function printDeck(deck: Deck, json?: boolean): Promise<void> {
  if (json) return writeAll(deckAsJson(deck));
  const { text, warnings } = formatClassic(deck);
  warnings.forEach(warn);
  write(plainLines(text));
}

// In pieces, because a large deck's JSON does not fit in one string.
function* deckAsJson({ questions, items }: Deck): Generator<string> {
  yield `{"questions":${toJson(questions)},"items":[`;
  for (const [index, { name, aliases, weight, answers }] of items.entries()) {
    yield (index > 0 ? "," : "") +
      toJson({ name, aliases, answers: Array.from(answers, shareOf), weight });
  }
  yield "]}\n";
}
