/** What a game of Twenty Questions says, and how that reads as text. */
import { count, grouped } from "../../engine/text/phrases.ts";
import { answerFor, exchangeOf, wordsFor } from "../../engine/twenty/answers.ts";
import { nameIn } from "../../engine/twenty/built-in.ts";
import type { Answer, Step } from "../../engine/twenty/smart/round.ts";
import { paint, plain } from "../io/output.ts";
import { wrap } from "../io/wrap.ts";

/** Every event but `prompt` and `invalid`. */
export type TwentyEvent =
  | {
      readonly event: "start";
      readonly mode: string;
      readonly subject: string;
      readonly items: number;
    }
  | { readonly event: "undo"; readonly turns: number }
  | { readonly event: "stumped"; readonly steps: readonly Step[] }
  | { readonly event: "learned"; readonly item: string; readonly isNew: boolean }
  | {
      readonly event: "differences";
      readonly item: string;
      readonly differences: readonly { question: string; answer: Answer; share: number }[];
    }
  | { readonly event: "matches"; readonly choices: readonly string[] }
  | ({ readonly event: "reply" } & Step)
  | {
      readonly event: "end";
      readonly guessed: boolean;
      readonly turns: number;
      readonly item?: string;
      readonly mode: string;
    };

/** The text of an event in a round with some deck. */
export function renderTwenty(event: TwentyEvent, deck: string): string | undefined {
  switch (event.event) {
    case "start":
      return `\n${introduction(event.mode, event.subject, event.items)}\n`;
    case "undo":
      return "Taken back.";
    case "stumped":
      return [
        `\n${paint.bold("I'm stumped!")} Here is how it went:`,
        ...event.steps.map(
          (step, i) => `${paint.dim(`${i + 1}.`.padStart(5))} ${describeStep(step, deck)}`,
        ),
      ].join("\n");
    case "learned":
      return event.isNew ? `${plain(event.item)} is new to me. I will remember it.` : undefined;
    case "differences": {
      const rows = event.differences.map(
        ({ question, answer, share }) =>
          `  ${plain(question)} You said ${wordsFor(answer)}; my deck says ${wordsFor(answerFor(share))}.`,
      );
      return rows.length > 0
        ? [`We differ about ${plain(event.item)}:`, ...rows].join("\n")
        : undefined;
    }
    case "matches":
      return event.choices
        .map((choice, i) => `  ${paint.cyan(i + 1)}  ${plain(choice)}`)
        .join("\n");
    case "reply":
      return `  ${describeStep(event, deck)}`;
    case "end": {
      const turns = count(event.turns, "turn");
      const item = paint.bold(plain(nameIn(deck, event.item ?? "")));
      if (event.mode !== "ask")
        return event.guessed
          ? `${paint.green("Got it:")} ${item}, in ${turns}.`
          : "You win this one.";
      return event.guessed
        ? `${paint.green("You got it:")} ${item}, in ${turns}.`
        : `It was ${item}.`;
    }
  }
}

function introduction(mode: string, subject: string, items: number): string {
  if (mode === "ask") {
    const help =
      "Type a few words to find a question, or a name to guess. Also: /list, /guess NAME, /giveup.";
    return `${paint.bold(`I am thinking of ${subject}.`)} It is one of ${grouped(items)}.\n${paint.dim(wrap(help))}`;
  }
  const help =
    mode === "classic"
      ? "Answer y or n."
      : "Answer y, n, p (probably), pn (probably not) or ? (don't know). /undo takes one back.";
  return `${paint.bold(`Think of ${subject}.`)} I know ${grouped(items)}.\n${paint.dim(wrap(help))}`;
}

function describeStep(step: Step, deck: string): string {
  const { question, answer } = exchangeOf(step, deck);
  return `${plain(question)} ${paint.bold(answer)}`;
}
