/** After a smart round: asks what the item was, and how to tell it from its nearest rival. */
import { accept, type Result, unwrap } from "../../core/errors.ts";
import type { Round } from "../../core/modes/round.ts";
import { plain } from "../../core/terminal/output.ts";
import type { Recorder } from "../../core/terminal/recorder.ts";
import { type Prompt, skippable, type Talk } from "../../core/terminal/talk.ts";
import { readYesNo } from "../../core/text/yes-no.ts";
import { otherDecks } from "../modes/choices.ts";
import type { SmartGuesserView, SmartMove } from "../modes/smart.ts";
import { readTaught } from "../modes/teaching.ts";
import type { TwentyEvent } from "./events.ts";

type Smart = Round<SmartMove, SmartGuesserView>;

/** Compares notes, learns, and gives the round afterwards. `open` adds a deck to its resources. */
export async function teach(
  talk: Talk<TwentyEvent>,
  finished: Smart,
  history: Recorder,
  open: (deck: string) => Promise<unknown>,
): Promise<Smart> {
  let round = finished;
  const { moves, learns, deck } = round.view;
  if (moves.includes("reveal") && learns) {
    await Promise.all(otherDecks(deck.name).map(open));
    round = await askItem(talk, round);
  }
  const { debrief } = round.view;
  if (!debrief) return round;
  const { item, isNew, differences, elsewhere } = debrief;
  if (elsewhere) talk.say({ event: "elsewhere", item, deck: elsewhere });
  else talk.say({ event: "differences", item, differences });
  if (elsewhere || !learns) return round;
  // Stored at once, as the player may leave at the next prompt.
  await history.keep(round);
  round = await askContrast(talk, round);
  talk.say({ event: "learned", item, isNew, saved: await history.keep(round) });
  return round;
}

async function askItem(talk: Talk<TwentyEvent>, round: Smart): Promise<Smart> {
  const prompt = { for: "reveal", label: "What was it? (Enter to skip) " };
  const told =
    (await askOrSkip(talk, prompt, (text) => round.play({ type: "reveal", text }))) ?? round;
  const { doubt, deck } = told.view;
  if (!doubt) return told;
  const { name, spoken, about } = doubt.item;
  const where = doubt.deck === deck.name ? "" : ` in my ${doubt.deck} deck`;
  const label = `Did you mean ${plain(spoken)}${about ? ` (${plain(about)})` : ""}${where}? (Y/n) `;
  const isAsked = talk.interactive || !doubt.isLikely;
  const meant = isAsked && (await askOrSkip(talk, { for: "meant", item: name, label }, readYesNo));
  return unwrap(told.play({ type: "meant", yes: meant !== "no" }));
}

async function askContrast(talk: Talk<TwentyEvent>, round: Smart): Promise<Smart> {
  const { item = "", rival = "" } = round.view.debrief ?? {};
  if (!round.view.moves.includes("contrast")) return round;
  const label = `Give me a yes-or-no question that tells ${plain(item)} from ${plain(rival)}. (Enter to skip)\n> `;
  const question = await askOrSkip(talk, { for: "question", item, rival, label }, readTaught);
  if (question === undefined) return round;
  const prompt = {
    for: "truth",
    item,
    question,
    label: `And the answer for ${plain(item)}? (y/n) `,
  };
  const taught = await askOrSkip(talk, prompt, (answer) =>
    round.play({ type: "contrast", question, answer }),
  );
  return taught ?? round;
}

function askOrSkip<Value>(
  talk: Talk<TwentyEvent>,
  prompt: Prompt,
  read: (line: string) => Result<Value>,
): Promise<Value | undefined> {
  return skippable(
    talk.ask<Value | undefined>(prompt, (line) => (line.trim() ? read(line) : accept(undefined))),
  );
}
