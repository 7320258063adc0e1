/**
 * How well "You ask" understands typed questions.
 *
 *     npx tsx bench/asking.ts [--misses] FILE...
 *
 * A file is tab-separated, as `bench/askers.ts` logs it: the deck, the typed line, its meanings, and
 * optionally what the game did then and the steps before it. Meanings are separated by " | ". Each
 * is a question as the host would put it, `Guess: NAME`, `given` (true or false of the whole deck)
 * or `open` (no yes or no would answer it). `-` says that the deck cannot answer. Lines with no
 * label are left out, as the numbers of offers are. `--misses` lists the lines that went wrong.
 */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadDeck } from "../src/twenty/node/decks.ts";
import type { Meaning } from "../src/twenty/rules/ask/meaning.ts";
import { openRound } from "../src/twenty/rules/ask/round.ts";
import { understand } from "../src/twenty/rules/ask/understand.ts";
import { printTable } from "./report.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { misses: { type: "boolean" } },
});
const rows = positionals
  .flatMap((file) => readFileSync(file, "utf8").split(/\r?\n/))
  .map((line) => line.split("\t"))
  .filter(([, , label]) => label);
const names = [...new Set(rows.map(([name = ""]) => name))];
const decks = Object.fromEntries(
  await Promise.all(names.map(async (name) => [name, (await loadDeck(name)).deck])),
);

const judged = rows.map(([deckName = "", typed = "", label = "", , steps]) => {
  const meant = label.split(" | ");
  const round = openRound({
    deck: decks[deckName],
    host: "greedy",
    seed: "",
    steps: JSON.parse(steps || "[]"),
  });
  const reading = understand({ ...round, deckName, year: new Date().getFullYear() }, typed);
  const textOf = ({ query, item }: Meaning) => query?.question ?? `Guess: ${item?.name}`;
  const played = reading.type === "sure" ? textOf(reading.meaning) : reading.type;
  const offers = reading.type === "unsure" ? reading.meanings.map(textOf) : [];
  const isRight = meant.includes(played);
  if (values.misses && !isRight && (label !== "-" || reading.type === "sure"))
    console.log([deckName, typed, label, played, ...offers].join("\t"));
  return {
    deckName,
    isRight,
    isAnswerable: label !== "-" && label !== "open",
    isGuess: label.startsWith("Guess: "),
    isOffered: offers.some((offer) => meant.includes(offer)),
    tookTurn: reading.type === "sure",
  };
});

type Line = (typeof judged)[number];

function rate(lines: readonly Line[], counts: (line: Line) => boolean): string {
  const part = lines.filter(counts).length;
  return `${((100 * part) / lines.length).toFixed(1)}% (${part} of ${lines.length})`;
}

const groups: [string, Line[]][] = [
  ...names.map((name): [string, Line[]] => [name, judged.filter((it) => it.deckName === name)]),
  ["all", judged],
  ["all but guesses", judged.filter((it) => !it.isGuess)],
];
printTable(
  groups.map(([name, lines]) => ({
    Lines: name,
    "Answerable, answered at once": rate(
      lines.filter((it) => it.isAnswerable),
      (it) => it.isRight,
    ),
    "All, answered sensibly": rate(lines, (it) => it.isRight),
    "The same, or offered": rate(lines, (it) => it.isRight || it.isOffered),
    "Turns not meant": rate(
      lines.filter((it) => it.tookTurn),
      (it) => !it.isRight,
    ),
  })),
);
