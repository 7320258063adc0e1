/** What a deck loses when it is written down, told exactly. */
import { count, series } from "../../../core/text/phrases.ts";
import { someOf, tidy } from "../../../tables/cell-text.ts";
import type { Deck, Item } from "../deck.ts";
import { type DeckFile, Draft } from "./draft.ts";

/** The deck with its text as any format would read it back. Refuses one that none would read. */
export function tidyDeck(deck: Deck, source: string): DeckFile {
  const changed: string[] = [];
  const tidied = (text: string) => {
    const result = tidy(text);
    if (result !== text) changed.push(result);
    return result;
  };
  const draft = new Draft(source);
  for (const [index, question] of deck.questions.entries()) {
    draft.addQuestion(`question ${index + 1}`, tidied(question));
  }
  for (const [index, item] of deck.items.entries()) {
    const name = tidied(item.name);
    const aliases = item.aliases.map(tidied).filter((alias) => alias !== "");
    draft.addItem(`item ${index + 1}`, { ...item, name, aliases });
  }
  const warning = `Line breaks, control codes and extra spaces are lost from ${someOf(changed)}.`;
  return {
    deck: { ...deck, ...draft.finish().deck },
    warnings: changed.length > 0 ? [warning] : [],
  };
}

/** What the classic format has no place for. */
export function classicLosses(deck: Deck): string[] {
  let [graded, unknown] = [0, 0];
  for (const { answers } of deck.items) {
    for (let question = 0; question < answers.length; question++) {
      const cell = answers[question] as number;
      if (Number.isNaN(cell)) unknown++;
      else if (cell !== 0 && cell !== 1) graded++;
    }
  }
  const warnings: string[] = [];
  const only = "The classic format has only y and n:";
  if (graded > 0) {
    warnings.push(
      `${only} ${count(graded, "graded cell")} became y if above 0.5, and otherwise n.`,
    );
  }
  if (unknown > 0) warnings.push(`${only} ${count(unknown, "unknown cell")} became n.`);
  const lose = (what: string, has: (item: Item) => boolean) => {
    const names = deck.items.filter(has).map((item) => item.name);
    if (names.length === 0) return;
    warnings.push(`The classic format has no ${what}: they are left out for ${someOf(names)}.`);
  };
  lose("aliases", (item) => item.aliases.length > 0);
  lose("weights", (item) => item.weight !== 1);
  return [...warnings, ...builtInLosses(deck)];
}

/** What a table has no place for. */
export function tableLosses(deck: Deck): string[] {
  const split = deck.items.flatMap((item) => item.aliases.filter((alias) => alias.includes("|")));
  const warning = `In a table | separates aliases, so ${someOf(split)} will be read back in parts.`;
  return [...(split.length > 0 ? [warning] : []), ...builtInLosses(deck)];
}

/** What only a built-in deck can hold, and so no file, link or copy of it does. */
export function builtInLosses({ items, wordings = [] }: Deck): string[] {
  const has = (...fields: (keyof Item)[]) =>
    items.some((item) => fields.some((field) => item[field] !== undefined));
  const lost = Object.entries({
    sizes: has("size", "mass"),
    kinds: has("kinds"),
    "stored values": has("traits", "born", "legs", "wheels"),
    descriptions: has("about"),
    emoji: has("emoji"),
    "other wordings of its questions": wordings.length > 0,
  }).flatMap(([what, isHeld]) => (isHeld ? what : []));
  if (lost.length === 0) return [];
  return [
    `A copy of a built-in deck leaves out its ${series(lost, "and")}, so "You ask" understands fewer questions about it.`,
  ];
}
