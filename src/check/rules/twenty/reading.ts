/** Finds a deck's questions and names in a guessing game's output. */
import { type Deck, type Item, keyOf } from "../../../twenty/rules/deck.ts";
import { linesOf } from "../finding.ts";

/** Reads the replies of a program that plays one deck. */
export interface DeckReader {
  /** The question that ends the output, by its index, and the prompt after it. */
  question(text: string): { index: number; prompt: string } | undefined;
  /** The items that the output names, outside questions and printed rows of the deck. */
  items(text: string): Item[];
}

/** Only the end of a reply can hold the question: some programs print the whole deck first. */
const LINES_READ = 4;

/** A printed row of a deck: it ends in two or more answers. */
const ROW = / (?:[yn01]|true|false)(?: (?:[yn01]|true|false))+ $/;

/** A reader for a deck. */
export function deckReader(deck: Deck): DeckReader {
  const byLength = <T extends { key: string }>(all: T[]) =>
    all.filter(({ key }) => key.trim()).sort((a, b) => b.key.length - a.key.length);
  const questions = byLength(deck.questions.map((text, index) => ({ key: wordsOf(text), index })));
  const names = byLength(
    deck.items.flatMap((item) =>
      [item.name, ...item.aliases].map((name) => ({ key: wordsOf(name), item })),
    ),
  );

  function items(text: string): Item[] {
    const lines = linesOf(text).map(wordsOf);
    const prose = lines.filter((line) => !ROW.test(line.replace(/ y n $/, " ")));
    let rest = (lines.length - prose.length > 1 ? prose : lines).join("\n");
    for (const { key } of questions) rest = rest.replaceAll(key, " | ");
    // Longer names go first, so that "polar bear" is not also "bear".
    const named = new Set<Item>();
    for (const { key, item } of names) {
      if (rest.includes(key)) named.add(item);
      rest = rest.replaceAll(key, " | ");
    }
    return [...named];
  }

  function question(text: string): { index: number; prompt: string } | undefined {
    const lines = linesOf(text).slice(-LINES_READ);
    const place = lines.findLastIndex((line) =>
      questions.some(({ key }) => wordsOf(line).includes(key)),
    );
    const line = wordsOf(lines[place] ?? "");
    const asked = questions.find(({ key }) => line.includes(key));
    if (!asked) return undefined;
    const after = [
      line.slice(line.lastIndexOf(asked.key) + asked.key.length),
      ...lines.slice(place + 1),
    ];
    const prompt = wordsOf(after.join(" "));
    const isPrompt = !/ again | press /.test(prompt) && items(after.join("\n")).length === 0;
    return isPrompt ? { index: asked.index, prompt } : undefined;
  }
  return { question, items };
}

/** The words of some text, each with a space on both sides, so that only whole words match. */
export function wordsOf(text: string): string {
  return ` ${keyOf(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " "))} `;
}
