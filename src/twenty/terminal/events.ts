/** What a game of Twenty Questions says, and how that reads as text. */

import { titleOf } from "../../core/modes/resources.ts";
import { paint, plain } from "../../core/terminal/output.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { count, grouped } from "../../core/text/phrases.ts";
import { answerFor, wordsFor } from "../rules/answers.ts";
import type { Answer, Step } from "../rules/steps.ts";
import { type AskingEvent, isAsking, renderAsking } from "./asking-events.ts";

interface Exchange {
  readonly question: string;
  readonly answer: string;
}

/** Every event but `prompt` and `invalid`. */
export type TwentyEvent =
  | {
      readonly event: "start";
      readonly mode: string;
      readonly subject: string;
      readonly items: number;
      readonly deck: string;
    }
  | { readonly event: "at-a-loss" }
  | { readonly event: "undo"; readonly turns: number }
  | {
      readonly event: "stumped";
      readonly steps: readonly Step[];
      readonly transcript: readonly Exchange[];
    }
  | { readonly event: "elsewhere"; readonly item: string; readonly deck: string }
  | {
      readonly event: "learned";
      readonly item: string;
      readonly isNew: boolean;
      readonly saved: boolean;
    }
  | {
      readonly event: "differences";
      readonly item: string;
      readonly differences: readonly { question: string; answer: Answer; share: number }[];
    }
  | AskingEvent
  | {
      readonly event: "end";
      readonly guessed: boolean;
      readonly turns: number;
      readonly item?: string;
      readonly spoken?: string;
      /** The guess came after the twenty turns. */
      readonly late?: boolean;
      readonly mode: string;
    };

/** The text of an event. */
export function renderTwenty(event: TwentyEvent): string | undefined {
  if (isAsking(event)) return renderAsking(event);
  switch (event.event) {
    case "start":
      return `\n${introduction(event)}\n`;
    case "undo":
      return "Taken back.";
    case "at-a-loss":
      return wrap(
        "Nothing that I know fits all your answers. I can keep trying, or /giveup ends the round.",
      );
    case "stumped":
      return [
        `\n${paint.bold("I'm stumped!")} Here is how it went:`,
        ...event.transcript.map(
          (step, i) => `${paint.dim(`${i + 1}.`.padStart(5))} ${describe(step)}`,
        ),
      ].join("\n");
    case "learned":
      if (!event.isNew) return undefined;
      return `${plain(event.item)} is new to me. ${event.saved ? "I will remember it." : "I cannot save it, so I will forget it when you quit."}`;
    case "elsewhere":
      return `I know ${plain(event.item)}, but in my ${event.deck} deck. Choose that one next time.`;
    case "differences": {
      const rows = event.differences.map(
        ({ question, answer, share }) =>
          `  ${plain(question)} You said ${wordsFor(answer)}; my deck says ${wordsFor(answerFor(share))}.`,
      );
      return rows.length > 0
        ? [`We differ about ${plain(event.item)}:`, ...rows].join("\n")
        : undefined;
    }
    case "end": {
      const turns = count(event.turns, "turn");
      const item = paint.bold(plain(event.spoken ?? ""));
      if (event.late) return `Got it at last: ${item}, in ${turns}. You still win.`;
      return event.guessed
        ? `${paint.green("Got it:")} ${item}, in ${turns}.`
        : "You win this one.";
    }
  }
}

function introduction({ mode, subject, items, deck }: TwentyEvent & { event: "start" }): string {
  const among = `${grouped(items)} in my ${plain(titleOf(deck))} deck`;
  const help =
    mode === "classic"
      ? "Answer y or n."
      : "Answer y, n, p (probably), pn (probably not) or ? (don't know). /undo takes one back.";
  return `${paint.bold(`Think of ${subject}.`)} I know ${among}.\n${paint.dim(wrap(help))}`;
}

function describe({ question, answer }: Exchange): string {
  return `${plain(question)} ${paint.bold(answer)}`;
}
