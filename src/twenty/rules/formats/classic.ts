/** The classic format: two counts, a line for each question, then a line for each item. */
import { InputError } from "../../../core/errors.ts";
import { LIMITS, lineTooLong } from "../../../core/limits.ts";
import { linesOf } from "../../../core/text/decode.ts";
import { count, quoted } from "../../../core/text/phrases.ts";
import { isBlank, someOf, tidy } from "../../../tables/cell-text.ts";
import { type Deck, saysYes } from "../deck.ts";
import { checkShape, type DeckFile, Draft } from "./draft.ts";
import { classicLosses, tidyDeck } from "./losses.ts";

const ENDS_IN_ANSWER = /(^| )(y|n|yes|no)$/i;

interface Line {
  readonly place: string;
  readonly text: string;
}

/** Whether a file begins with two counts, as only the classic format does. */
export function startsAsClassic(text: string, source: string): boolean {
  const [first, second] = filled(text, source);
  const counts = /^\d+ \d+$/;
  return [first?.text, `${first?.text} ${second?.text}`].some((start = "") =>
    counts.test(tidy(start)),
  );
}

/** Reads a deck in the classic format. `source` names it in messages. */
export function parseClassic(text: string, source: string): DeckFile {
  const draft = new Draft(source);
  const rest = filled(text, source);
  const { items, questions, place } = readCounts(rest, source, draft);
  checkShape(`${source}, ${place}`, items, questions);
  const promised = `${count(items, "item")} and ${count(questions, "question")}`;
  let read = 0;
  let last = place;
  let respelled: string | undefined;
  for (const line of rest) {
    last = line.place;
    if (read === questions + items) {
      throw draft.fault(
        last,
        `${place} says ${promised}, but the file goes on. Correct the counts.`,
      );
    }
    if (read < questions) draft.addQuestion(last, tidy(line.text));
    else if (!readItem(line, questions, draft)) respelled ??= last;
    read++;
  }
  if (read < questions + items) {
    const found = read < questions ? count(read, "question") : count(read - questions, "item");
    throw draft.fault(
      place,
      `this says ${promised}, but the file ends at ${last}, after ${found}. Correct the counts, or add what is missing.`,
    );
  }
  if (respelled) draft.warn(respelled, "answers such as Y or no were read, and print as y and n.");
  return draft.finish();
}

/** Writes a deck in the classic format, with single spaces and LF. */
export function formatClassic(deck: Deck): { text: string; warnings: string[] } {
  const tidied = tidyDeck(deck, "The deck");
  const { questions, items } = tidied.deck;
  const rows = items.map((item) =>
    [item.name, ...questions.map((_, question) => (saysYes(item, question) ? "y" : "n"))].join(" "),
  );
  const warnings = [...tidied.warnings, ...classicLosses(tidied.deck)];
  const doubtful = items.map((item) => item.name).filter((name) => ENDS_IN_ANSWER.test(name));
  if (doubtful.length > 0) {
    warnings.push(
      `In the classic format the last word of ${someOf(doubtful)} looks like an answer. It is read back as part of the name, with a warning.`,
    );
  }
  return { text: [items.length, questions.length, ...questions, ...rows, ""].join("\n"), warnings };
}

function* filled(content: string, source: string): Generator<Line, undefined> {
  let number = 0;
  for (const text of linesOf(content)) {
    number++;
    if (text.length > LIMITS.deckLineLength) throw lineTooLong(`${source}, line ${number}`);
    if (!isBlank(text)) yield { place: `line ${number}`, text };
  }
}

function readCounts(lines: Iterator<Line, undefined>, source: string, draft: Draft) {
  const first = lines.next().value;
  if (!first) throw new InputError(`${source}: this file is empty, so it holds no deck.`);
  const wrong = (line: Line, what: string) =>
    draft.fault(
      line.place,
      `${quoted(tidy(line.text))} is not the number of ${what}. A classic deck starts with the number of items, then the number of questions.`,
    );
  const [, items, beside] = /^(\d+)(?: (\d+))?$/.exec(tidy(first.text)) ?? [];
  if (items === undefined) throw wrong(first, "items");
  const second = beside ? { ...first, text: beside } : lines.next().value;
  if (!second) throw draft.fault(first.place, "the file ends before the number of questions.");
  const questions = tidy(second.text);
  if (!/^\d+$/.test(questions)) throw wrong(second, "questions");
  return { items: Number(items), questions: Number(questions), place: first.place };
}

/** Adds the item on a line, and tells whether its answers were all spelled `y` or `n`. */
function readItem({ place, text }: Line, questions: number, draft: Draft): boolean {
  const plain = readPlainAnswers(text, questions);
  const { name, answers } = plain ?? readAnswers({ place, text }, questions, draft);
  if (ENDS_IN_ANSWER.test(name)) {
    draft.warn(
      place,
      `the name was read as ${quoted(name)}. If that is wrong, the row has more than ${count(questions, "answer")}.`,
    );
  }
  draft.addItem(place, { name, aliases: [], weight: 1, answers });
  return plain !== undefined;
}

/** The usual row, read from its end without making a string of each answer. */
function readPlainAnswers(text: string, questions: number) {
  const answers = new Float32Array(questions);
  let end = text.length;
  for (let question = questions - 1; question >= 0; question--) {
    while (isSpace(text, end - 1)) end--;
    const letter = text[--end];
    if ((letter !== "y" && letter !== "n") || !isSpace(text, end - 1)) return undefined;
    answers[question] = letter === "y" ? 1 : 0;
  }
  return { name: tidy(text.slice(0, end)), answers };
}

function isSpace(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code <= 0x20 || (code > 0x7e && isBlank(text.charAt(index)));
}

function readAnswers({ place, text }: Line, questions: number, draft: Draft) {
  const words = tidy(text).split(" ");
  const first = words.length - questions;
  const stray = words.findLastIndex((word) => !ENDS_IN_ANSWER.test(word));
  if (first < 1 || stray >= first) {
    const found = count(words.length - 1 - stray, "answer");
    const cause = stray < 0 ? "this row has" : `after ${quoted(words[stray] ?? "")} this row has`;
    throw draft.fault(
      place,
      `${cause} ${found}. It needs a name, then y or n for ${count(questions, "question")}.`,
    );
  }
  const answers = Float32Array.from(words.slice(first), (word) => (/^y/i.test(word) ? 1 : 0));
  return { name: words.slice(0, first).join(" "), answers };
}
