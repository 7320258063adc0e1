/** The changes that an editor makes. Each gives a new deck, which may be unfinished. */
import { accept, type Result, reject } from "../../core/errors.ts";
import { tidy } from "../../tables/cell-text.ts";
import { type Deck, type Item, keyOf } from "./deck.ts";
import type { Lesson, LessonEntry } from "./entries.ts";
import { sampleOf } from "./lessons.ts";

/** A change to a deck. */
export type Edit = (deck: Deck) => Deck;

/** A new text for an item or a question, or its removal if there is no `to`. Lessons follow it. */
export interface TextChange {
  readonly of: "item" | "question";
  readonly from: string;
  readonly to?: string;
}

/** A typed name or question, tidied, unless it is blank or another row or column has it. */
export function readNewText(
  deck: Deck,
  of: TextChange["of"],
  typed: string,
  from: string = "",
): Result<string> {
  const text = tidy(typed);
  if (text === "") return reject("blank", `The ${of} “${from}” needs some text, so it was kept.`);
  const isTaken = textsOf(deck, of).some((other) => other !== from && keyOf(other) === keyOf(text));
  return isTaken ? reject("taken", `This deck already has the ${of} “${text}”.`) : accept(text);
}

/** Renames or removes an item or a question. It goes by text, as another tab may have moved it. */
export function changeText({ of, from, to }: TextChange): Edit {
  return (deck) => {
    const place = textsOf(deck, of).lastIndexOf(from);
    if (place < 0) return deck;
    if (of === "item" && to !== undefined) return changeItem(place, { name: to })(deck);
    if (of === "item") return { ...deck, items: deck.items.toSpliced(place, 1) };
    if (to !== undefined) return { ...deck, questions: deck.questions.with(place, to) };
    return withColumns(deck, deck.questions.toSpliced(place, 1), (answers) =>
      answers.toSpliced(place, 1),
    );
  };
}

/** What stands for a lesson once its deck is `edited`: itself, a new lesson, or nothing. */
export function followChange<Kept extends LessonEntry>(
  entry: Kept,
  change: TextChange,
  edited: Deck,
): Kept | undefined {
  const isOld = (text: string) => keyOf(text) === keyOf(change.from);
  const { item, answers, contrast } = entry.lesson;
  const named =
    change.of === "item"
      ? [item, contrast?.rival, ...(entry.among ?? [])]
      : [contrast?.question, ...answers.map(({ question }) => question)];
  if (!named.some((text) => text !== undefined && isOld(text))) return entry;
  // One of two rows with the same text has changed, and the other keeps the lessons.
  if (textsOf(edited, change.of).some((text) => text !== change.to && isOld(text))) return entry;
  const follow = (text: string) => (isOld(text) ? change.to : text);
  const lesson = (change.of === "item" ? followItem : followQuestion)(entry.lesson, follow);
  return lesson && { ...entry, lesson, among: sampleOf(edited) };
}

/** Adds an item whose answers are all unknown. */
export function addItem(name: string): Edit {
  return (deck) => {
    const answers = deck.questions.map(() => Number.NaN);
    return { ...deck, items: [...deck.items, { name, aliases: [], weight: 1, answers }] };
  };
}

/** Changes an item's name, aliases or weight. */
export function changeItem(row: number, change: Partial<Omit<Item, "answers">>): Edit {
  return (deck) => ({
    ...deck,
    items: deck.items.map((item, i) => (i === row ? { ...item, ...change } : item)),
  });
}

/** Sets one cell. */
export function setCell(row: number, column: number, share: number): Edit {
  const changed = (item: Item) => ({
    ...item,
    answers: Float32Array.from(item.answers).fill(share, column, column + 1),
  });
  return (deck) => ({
    ...deck,
    items: deck.items.map((item, i) => (i === row ? changed(item) : item)),
  });
}

/** Adds a question whose answers are all unknown. */
export function addQuestion(text: string): Edit {
  return (deck) =>
    withColumns(deck, [...deck.questions, text], (answers) => [...answers, Number.NaN]);
}

type Follow = (text: string) => string | undefined;

function followItem({ contrast, ...lesson }: Lesson, follow: Follow): Lesson | undefined {
  const item = follow(lesson.item);
  if (item === undefined) return undefined;
  if (!contrast) return { ...lesson, item };
  return { ...lesson, item, contrast: { ...contrast, rival: follow(contrast.rival) ?? "" } };
}

function followQuestion({ contrast, ...lesson }: Lesson, follow: Follow): Lesson {
  const reworded = <Asked extends { question: string }>(asked: Asked): Asked[] => {
    const question = follow(asked.question);
    return question === undefined ? [] : [{ ...asked, question }];
  };
  const [kept] = contrast ? reworded(contrast) : [];
  return { ...lesson, answers: lesson.answers.flatMap(reworded), ...(kept && { contrast: kept }) };
}

function textsOf({ items, questions }: Deck, of: TextChange["of"]): readonly string[] {
  return of === "item" ? items.map(({ name }) => name) : questions;
}

function withColumns(
  deck: Deck,
  questions: string[],
  change: (answers: number[]) => number[],
): Deck {
  const items = deck.items.map((item) => ({
    ...item,
    answers: Float32Array.from(change(Array.from(item.answers))),
  }));
  return { questions, items };
}
