/** What the host of "You ask" says, and how that reads as text. */

import { paint, plain } from "../../core/terminal/output.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { count } from "../../core/text/phrases.ts";
import { HINT_PRICE } from "../modes/ask-hosts.ts";
import type { Offering } from "../modes/ask-saved.ts";
import type { AnsweredLine } from "../modes/ask-speech.ts";
import type { AskHost } from "../rules/ask/round.ts";
import type { Answer, Step } from "../rules/steps.ts";

type SaidStep = Step & { readonly said: AnsweredLine };

/** Every event of "You ask" but `prompt` and `invalid`. */
export type AskingEvent = { readonly mode: "ask" } & (
  | {
      readonly event: "start";
      readonly subject: string;
      readonly items: number;
      readonly deck: string;
      readonly host: AskHost;
    }
  | { readonly event: "matches"; readonly choices: readonly string[]; readonly offering: Offering }
  | (SaidStep & {
      readonly event: "reply";
      /** The player's own question, to which `yours` is the answer. */
      readonly asked: string;
      readonly yours: Answer;
      readonly note?: string;
      readonly remark?: string;
      readonly free?: boolean;
    })
  | (SaidStep & { readonly event: "hint" })
  | {
      readonly event: "end";
      readonly guessed: boolean;
      readonly turns: number;
      readonly item?: string;
      readonly spoken?: string;
      readonly about?: string;
      readonly afterword: readonly string[];
    }
);

/** What can be typed. */
export const ASKING_HELP = `Ask yes-or-no questions in your own words, or guess. /ideas suggests questions, and /hint takes ${count(HINT_PRICE, "turn")}. Also: /list, /guess NAME, /giveup.`;

const HEADINGS: Record<Offering, string> = {
  unsure: "Did you mean one of these? Type its number, or ask something else.",
  ideas: "These would tell you a lot. Type a number to ask one.",
  list: "Type a number to ask one.",
};

/** Whether an event of Twenty Questions is one of these. */
export function isAsking(event: { event: string; mode?: string }): event is AskingEvent {
  return event.mode === "ask";
}

/** The text of an event. */
export function renderAsking(event: AskingEvent): string {
  switch (event.event) {
    case "start":
      return `\n${paint.bold(`I am thinking of ${event.subject}.`)}\n${paint.dim(wrap(ASKING_HELP))}\n`;
    case "matches":
      return [
        ...event.choices.map((choice, i) => `  ${paint.cyan(i + 1)}  ${plain(choice)}`),
        `  ${paint.dim(wrap(HEADINGS[event.offering], 2))}`,
      ].join("\n");
    case "reply": {
      const { asked, yours, note, remark } = event;
      const answer = yours === "unknown" ? "I can't say." : paint.bold(yours);
      const asides = [note, remark].flatMap((it) => (it ? [paint.dim(wrap(plain(it), 2))] : []));
      return `  ${[`${plain(asked)} ${answer}`, ...asides].join("\n  ")}`;
    }
    case "hint":
      return `  ${paint.dim("A hint:")} ${plain(event.said.question)} ${paint.bold(event.said.answer)}`;
    case "end": {
      const item = `${paint.bold(plain(event.spoken ?? ""))}${event.about ? `, ${event.about}` : ""}`;
      const ending = event.guessed
        ? `${paint.green("You got it:")} ${item}, in ${count(event.turns, "turn")}.`
        : `It was ${item}.`;
      return [ending, ...event.afterword.map((line) => wrap(plain(line)))].join("\n");
    }
  }
}
