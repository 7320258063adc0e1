/**
 * How often "You ask" answers a typed question truly, and how often falsely.
 *
 *     npx tsx bench/asking.ts [--list false|none] FILE...
 *
 * A file is tab-separated: deck, secret, question, the true answer (yes or no), and a kind by which
 * lines are grouped. Each line is the first question of a round against the fair host. "Probably"
 * counts as yes and "probably not" as no. `--list` prints the lines with a false answer, or none.
 */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { startMode } from "../src/core/modes/round.ts";
import { localDate } from "../src/core/text/dates.ts";
import { ask } from "../src/twenty/modes/ask.ts";
import { loadDeck } from "../src/twenty/node/decks.ts";
import { sideOf } from "../src/twenty/rules/ask/reply.ts";
import { findItem } from "../src/twenty/rules/names.ts";
import { printTable } from "./report.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { list: { type: "string", multiple: true } },
});
const rows = positionals
  .flatMap((file) => readFileSync(file, "utf8").split(/\r?\n/))
  .map((line) => line.split("\t"))
  .filter(([, , , truth]) => truth === "yes" || truth === "no");
const names = [...new Set(rows.map(([name = ""]) => name))];
const decks = Object.fromEntries(
  await Promise.all(names.map(async (name) => [name, (await loadDeck(name)).deck])),
);
const resources = { decks, today: localDate(new Date()) };

const judged = rows.map(([deck = "", secret = "", text = "", truth, kind = "all"]) => {
  const found = findItem(decks[deck], secret);
  if (!found?.exact) return { kind, result: "lacking" };
  const round = startMode(ask, { seed: "", deck, item: found.item.name }, resources);
  const next = round.play({ type: "say", text });
  const view = next.ok ? next.value.view : undefined;
  const side = sideOf(view?.yours ?? "unknown");
  const result = side === "unknown" ? "none" : `${side === truth}`;
  if (values.list?.includes(result))
    console.log([result, secret, text, truth, view?.yours, view?.reply?.note].join("\t"));
  return { kind, result, isFirm: view?.yours === side, tookTurn: view?.turnsUsed === 1 };
});

printTable(
  [...new Set(judged.map(({ kind }) => kind))].map((kind) => {
    const all = judged.filter((line) => line.kind === kind);
    const lines = all.filter(({ result }) => result !== "lacking");
    const rate = (counts: (line: (typeof lines)[number]) => unknown) => {
      const { length } = lines.filter(counts);
      return `${((100 * length) / lines.length).toFixed(1)}% (${length})`;
    };
    return {
      Kind: kind,
      Lines: lines.length,
      False: rate(({ result }) => result === "false"),
      'False, without "probably"': rate(({ result, isFirm }) => result === "false" && isFirm),
      True: rate(({ result }) => result === "true"),
      "Only the fact": rate(({ result, tookTurn }) => result === "none" && tookTurn),
      "No answer, free": rate(({ result, tookTurn }) => result === "none" && !tookTurn),
      "Secret not in the deck": all.length - lines.length,
    };
  }),
);
