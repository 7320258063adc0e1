/**
 * Lets a player who has not seen a deck play many rounds side by side, one command a turn.
 *
 *     npx tsx bench/blind.ts start FILE DECK "a spoon; Paris; rain"
 *     npx tsx bench/blind.ts answer FILE "1y 2n 3pn"
 *     npx tsx bench/blind.ts report FILE...
 *
 * FILE keeps the rounds. The guesser never sees a secret, and learns nothing between rounds.
 */
import { existsSync, readFileSync, writeFileSync } from "node:fs";

import { InputError, unwrap } from "../src/core/errors.ts";
import { readYesNo } from "../src/core/text/yes-no.ts";
import { readAnswer } from "../src/twenty/rules/answers.ts";
import { type Deck, spokenName } from "../src/twenty/rules/deck.ts";
import { findItem } from "../src/twenty/rules/names.ts";
import { replaySmart, viewSmart } from "../src/twenty/rules/smart/round.ts";
import type { Inquiry } from "../src/twenty/rules/steps.ts";
import { loadDeck, score } from "./guesser-players.ts";
import { printTable } from "./report.ts";

interface Round {
  readonly secret: string;
  view: Inquiry;
}

interface Sitting {
  readonly deck: string;
  readonly rounds: Round[];
}

const HOW =
  "Answer each by its number: y, p (probably), ? (don't know), pn (probably not) or n. " +
  "A GUESS takes y only if it names your secret, and otherwise n.";

const read = (file: string): Sitting => JSON.parse(readFileSync(file, "utf8"));
const isOpen = ({ view }: Round) => view.status === "asking" || view.status === "guessing";
const viewOf = (deck: Deck, round: number, steps: Inquiry["steps"]) =>
  viewSmart(replaySmart({ deck, seed: `blind ${round}` }, steps));

async function start(file: string, name: string, list: string): Promise<void> {
  if (existsSync(file)) throw new InputError(`${file} already holds rounds. Choose another file.`);
  const deck = await loadDeck(name);
  const secrets = list.split(/[;\n]/).filter((secret) => secret.trim() !== "");
  const rounds = secrets.map((secret, i) => ({ secret: secret.trim(), view: viewOf(deck, i, []) }));
  saveAndAsk(file, { deck: name, rounds }, deck);
}

/** A round that gets no answer waits. One bad answer refuses them all. */
async function answer(file: string, typed: string): Promise<void> {
  const sitting = read(file);
  const deck = await loadDeck(sitting.deck);
  const answered = new Set<Round>();
  for (const word of typed.split(/[\s,]+/).filter(Boolean)) {
    const [, number, said = ""] = /^(\d+)(\D+)$/.exec(word) ?? [];
    const round = sitting.rounds[Number(number) - 1];
    if (!round || !isOpen(round) || answered.has(round)) {
      throw new InputError(`"${word}" answers no waiting question. Nothing was recorded.`);
    }
    answered.add(round);
    const { view } = round;
    const step =
      view.status === "asking"
        ? { question: view.question, answer: unwrap(readAnswer(said), word) }
        : { item: view.item, right: unwrap(readYesNo(said), word) === "yes" };
    round.view = viewOf(deck, Number(number) - 1, [...view.steps, step]);
  }
  saveAndAsk(file, sitting, deck);
}

function saveAndAsk(file: string, sitting: Sitting, deck: Deck): void {
  writeFileSync(file, JSON.stringify(sitting));
  sitting.rounds.forEach(({ secret, view }, i) => {
    if (view.status === "asking") console.log(`${i + 1} [${secret}] ${view.question}`);
    if (view.status !== "guessing") return;
    console.log(`${i + 1} [${secret}] GUESS: ${spokenName(findItem(deck, view.item).item)}?`);
  });
  console.log(sitting.rounds.some(isOpen) ? HOW : "Every round is over.");
}

async function report(files: string[]): Promise<void> {
  const sittings = files.map(read);
  for (const name of new Set(sittings.map((sitting) => sitting.deck))) {
    const deck = await loadDeck(name);
    const rounds = sittings.flatMap((sitting) => (sitting.deck === name ? sitting.rounds : []));
    if (rounds.some(isOpen)) throw new InputError(`Some rounds on ${name} are not over.`);
    const heldAs = ({ secret }: Round) => {
      const found = findItem(deck, secret);
      return found?.exact ? found.item.name : undefined;
    };
    // Players judge the guesses, so those that they took under another name are shown.
    for (const round of rounds) {
      const { secret, view } = round;
      if (view.status !== "guessed") {
        console.log(`Lost: ${secret}${heldAs(round) ? "" : " (not in the deck by that name)"}`);
      } else if (view.item !== heldAs(round)) console.log(`Took ${view.item} for ${secret}`);
    }
    const { wins, wrong, turns } = score(rounds.map((round) => round.view));
    printTable([
      {
        Deck: name,
        Rounds: rounds.length,
        "Held by name": rounds.filter(heldAs).length,
        Wins: `${(100 * wins).toFixed(1)}%`,
        "Wrong guesses": wrong.toFixed(2),
        Turns: turns.toFixed(1),
      },
    ]);
  }
}

const [command, file, ...rest] = process.argv.slice(2);
try {
  if (command === "start" && rest.length === 2) await start(file, rest[0], rest[1]);
  else if (command === "answer" && file) await answer(file, rest.join(" "));
  else if (command === "report" && file) await report([file, ...rest]);
  else throw new InputError('Use: start FILE DECK "A; B" | answer FILE "1y 2n" | report FILE...');
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
