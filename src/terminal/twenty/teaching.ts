/** After being stumped: finds out what the item was, and how to tell it from its nearest rival. */
import { accept, reject } from "../../engine/errors.ts";
import { readYesNo } from "../../engine/twenty/answers.ts";
import type { Deck } from "../../engine/twenty/deck.ts";
import type { Lesson } from "../../engine/twenty/learning.ts";
import { findItem } from "../../engine/twenty/names.ts";
import { plain } from "../io/output.ts";
import { commandIn, EndOfInput, type Prompt, type Talk } from "../io/talk.ts";
import type { TwentyEvent } from "./events.ts";

/** The item's name as the deck has it, or as it was typed if it is new. Nothing if skipped. */
export async function askItem(talk: Talk<TwentyEvent>, deck: Deck): Promise<string | undefined> {
  const typed = await askText(talk, { for: "reveal", label: "What was it? (Enter to skip) " });
  if (typed === undefined) return undefined;
  const found = findItem(deck, typed);
  if (!found) return typed;
  const { name } = found.item;
  if (found.exact) return name;
  const meant = await askYesNo(talk, {
    for: "meant",
    item: name,
    label: `Did you mean ${plain(name)}? (Y/n) `,
  });
  return meant === "no" ? typed : name;
}

/** A question that tells the item from its rival, if the player gives one. */
export async function askContrast(
  talk: Talk<TwentyEvent>,
  item: string,
  rival: string,
): Promise<Lesson["contrast"]> {
  const label = `Give me a yes-or-no question that tells ${plain(item)} from ${plain(rival)}. (Enter to skip)\n> `;
  const question = await askText(talk, { for: "question", item, rival, label });
  if (question === undefined) return undefined;
  const answer = await askYesNo(talk, {
    for: "truth",
    item,
    question,
    label: `And the answer for ${plain(item)}? (y/n) `,
  });
  return answer && { question, answer, rival };
}

function askText(talk: Talk<TwentyEvent>, prompt: Prompt): Promise<string | undefined> {
  const read = (line: string) =>
    // These are left over from the round, and must not be learned as an item or a question.
    commandIn(line) !== undefined || readYesNo(line).ok
      ? reject("leftover", "The round is over. Type some words, or press Enter to skip.")
      : accept(line.trim().replace(/\s+/g, " ") || undefined);
  return skippable(talk.ask(prompt, read));
}

function askYesNo(talk: Talk<TwentyEvent>, prompt: Prompt): Promise<"yes" | "no" | undefined> {
  return skippable(
    talk.ask<"yes" | "no" | undefined>(prompt, (line) =>
      line.trim() ? readYesNo(line) : accept(undefined),
    ),
  );
}

/** The end of input skips a prompt too, so that what was taught before it is not lost. */
async function skippable<Value>(asked: Promise<Value>): Promise<Value | undefined> {
  try {
    return await asked;
  } catch (error) {
    if (error instanceof EndOfInput) return undefined;
    throw error;
  }
}
