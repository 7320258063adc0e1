/**
 * Lets a player who has seen neither the decks nor the matcher play many rounds of "You ask" side
 * by side against the fair host, and logs every line for `bench/asking.ts`.
 *
 *     npx tsx bench/askers.ts start FILE animals things people
 *     npx tsx bench/askers.ts say FILE "1 is it big; 2 can you eat it; 3 are they real"
 *     npx tsx bench/askers.ts report FILE...
 *
 * FILE keeps the rounds, with their secrets. The log is FILE.tsv.
 */
import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { resumeMode, startMode } from "../src/core/modes/round.ts";
import { localDate } from "../src/core/text/dates.ts";
import { type AskerView, ask } from "../src/twenty/modes/ask.ts";
import { loadDeck } from "../src/twenty/node/decks.ts";
import { mean, printTable } from "./report.ts";

const HOW = `Type lines as: say FILE "1 is it big; 2 can it fly; 2 is it a bat". Each begins with its round's number.
A round has 20 turns. "3 2" takes offer 2 in round 3. You may also say: ideas, hint (2 turns), give up.`;

const [command, file = "", ...rest] = process.argv.slice(2);
const names = ["animals", "things", "people", "zoo"];
const loaded = await Promise.all(names.map(async (name) => [name, (await loadDeck(name)).deck]));
const resources = { decks: Object.fromEntries(loaded), today: localDate(new Date()) };

const read = (path: string) =>
  (JSON.parse(readFileSync(path, "utf8")) as unknown[]).map((it) => resumeMode(ask, it, resources));
const write = (rounds: ReturnType<typeof read>) =>
  writeFileSync(file, JSON.stringify(rounds.map((round) => round.toJSON().round)));

function responseIn(view: AskerView, stepsBefore: number): string {
  if (view.offering) return `Offers: ${view.offers.map((it, i) => `(${i + 1}) ${it}`).join(" ")}`;
  const said = view.transcript[stepsBefore];
  return said ? `${said.question} ${said.answer.toUpperCase()} ${view.remark ?? ""}`.trim() : "";
}

function say(lines: readonly string[]): void {
  const rounds = read(file);
  for (const line of lines) {
    const [, number, text = ""] = /^(\d+)[:.]? +(.+)$/.exec(line) ?? [];
    const before = rounds[Number(number) - 1];
    if (!before) {
      console.log(`"${line}" does not begin with a round's number.`);
      continue;
    }
    const { deck, steps, status } = before.view;
    const next = before.play({ type: "say", text });
    const round = next.ok ? next.value : before;
    const response = next.ok ? responseIn(round.view, steps.length) : next.message;
    rounds[Number(number) - 1] = round;
    if (status === "playing")
      appendFileSync(
        `${file}.tsv`,
        `${[deck.name, text, "", response, JSON.stringify(steps)].join("\t")}\n`,
      );
    const { item, turnsLeft } = round.view;
    const state = item
      ? `${round.view.status.toUpperCase()}: it was ${item.spoken}`
      : `${turnsLeft} left`;
    console.log(`${number} ${text} -> ${response} [${state}]`);
  }
  write(rounds);
  if (rounds.every(({ view }) => view.status !== "playing")) console.log("Every round is over.");
}

if (command === "start") {
  const rounds = rest.map((deck) => startMode(ask, { seed: randomUUID(), deck }, resources));
  write(rounds);
  for (const [i, { view }] of rounds.entries())
    console.log(`${i + 1} I am thinking of ${view.deck.subject}.`);
  console.log(HOW);
} else if (command === "say") {
  say(
    rest
      .flatMap((text) => text.split(/[;\n]/))
      .map((line) => line.trim())
      .filter(Boolean),
  );
} else if (command === "report") {
  const views = [file, ...rest].flatMap(read).map(({ view }) => view);
  const rows = names.flatMap((name) => {
    const over = views.filter(({ deck, status }) => deck.name === name && status !== "playing");
    const won = over.filter(({ status }) => status === "won");
    if (over.length === 0) return [];
    return {
      Deck: name,
      Rounds: over.length,
      Won: won.length,
      "Won with no hint": won.filter(({ steps }) => !steps.some((step) => step.hint)).length,
      "Turns a win": mean(won.map((view) => view.turnsUsed)).toFixed(1),
    };
  });
  printTable(rows);
} else console.log("Use start, say or report, as the top of bench/askers.ts shows.");
