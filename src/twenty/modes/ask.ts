/** You ask: the program keeps an item, and the player finds it. */

import * as v from "valibot";
import { InputError, reject } from "../../core/errors.ts";
import { at } from "../../core/lists.ts";
import { flag, seed } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import type { Infer } from "../../core/schemas.ts";
import { wordsFor } from "../rules/answers.ts";
import { type AskHost, claimedItem, openRound } from "../rules/ask/round.ts";
import { presentText } from "../rules/places.ts";
import type { Answer, Step } from "../rules/steps.ts";
import { TURNS } from "../rules/steps.ts";
import { hostSchema } from "./ask-hosts.ts";
import { type AskMove, type AskState, moveSchema, play } from "./ask-moves.ts";
import {
  canHint,
  type Offering,
  type Saved,
  type Status,
  savedSchema,
  statusOf,
  turnsUsed,
} from "./ask-saved.ts";
import { type AnsweredLine, afterwordOf, lineOf } from "./ask-speech.ts";
import { defaultDeck } from "./choices.ts";
import {
  checkUnchanged,
  deckChecksum,
  deckIn,
  type ItemView,
  type TwentyView,
  viewItem,
  viewTwenty,
  withPresentNames,
} from "./decks.ts";
import { TITLES, TWENTY_GAME, type TwentyResources } from "./game.ts";

const setupSchema = v.strictObject({
  seed,
  /** `animals` unless given. */
  deck: v.optional(v.string()),
  /** `fair` unless given. */
  host: v.optional(hostSchema),
  /** The item that a friend chose for a fair host, by its name in the deck. */
  item: v.optional(v.string()),
  /** The round leaves nothing in history. */
  practice: flag,
  /** Names the friend's challenge that this is, so that only its first round counts. */
  link: v.optional(v.string()),
});

/** How a round of "You ask" is set up. */
export type AskSetup = Infer<typeof setupSchema>;

/** What the player sees while they ask. */
export interface AskerView extends TwentyView {
  readonly status: Status;
  readonly host: AskHost;
  /** Each turn in the deck's words. A hint is a question that the host chose. */
  readonly steps: readonly (Step & { readonly hint?: boolean })[];
  /** Each turn in the player's words. */
  readonly transcript: readonly AnsweredLine[];
  /** The last answer, unless offers have taken its place. */
  readonly reply?: AnsweredLine & { readonly isFree: boolean; readonly said: AnsweredLine };
  /** The answer to the last question as it was typed. `unknown` leaves only the deck's fact. */
  readonly yours?: Answer;
  readonly turnsUsed: number;
  readonly turnsLeft: number;
  /** What the host added to its last answer. */
  readonly remark?: string;
  /** Questions and guesses to choose from. Saying an offer's number, from 1, plays it. */
  readonly offers: readonly string[];
  readonly offering?: Offering;
  /** Whether there are turns enough to pay for a hint. */
  readonly canHint: boolean;
  /** The item, once the round is over. */
  readonly item?: ItemView;
  /** What the host says then. */
  readonly afterword: readonly string[];
}

/** You ask. The host plays the deck as it was written: it must know its item's every cell. */
export const ask: Mode<AskSetup, Saved, AskState, AskMove, AskerView, TwentyResources> = {
  name: "ask",
  title: TITLES.ask,
  game: TWENTY_GAME,
  command: "twenty --ask",
  counting: {
    rowOf({ mode, host }) {
      if (host === undefined) return { name: mode, title: TITLES.ask };
      const keeper = host === "friend" ? "challenge" : `${host} host`;
      return { name: `${mode}, ${host}`, title: `${TITLES.ask}, ${keeper}` };
    },
    onceFor: ({ link }) => link,
  },
  schemas: { setup: setupSchema, saved: savedSchema, move: moveSchema },
  begin({ seed, deck = defaultDeck("ask"), host = "fair", item, practice, link }, resources) {
    if (item === undefined) return { deck, seed, host, steps: [], practice };
    const cards = deckIn(resources, deck);
    if (!cards.items.some(({ name }) => name === presentText(cards, item)))
      throw new InputError("Your friend's secret is not in this copy's deck. Update both copies.");
    return { deck, seed, host: "fair", steps: [], item, byFriend: true, practice, link };
  },
  restore(stored, resources) {
    const deck = deckIn(resources, stored.deck);
    const saved = withPresentNames(deck, stored);
    checkUnchanged(saved.deck, deck, saved.checksum);
    const round = openRound({ ...saved, deck });
    const year = resources.today ? Number.parseInt(resources.today, 10) : undefined;
    return { saved: { ...saved, item: round.item }, round, year };
  },
  play(state, move) {
    return statusOf(state.saved) === "playing"
      ? play(state, move)
      : reject("over", "The round is over.");
  },
  view({ saved, round }) {
    const { remark, offers = [], offering } = saved.shown ?? {};
    const twenty = viewTwenty(saved.deck, round.deck, plainSteps(saved));
    const transcript = saved.steps.map((step, turn) => lineOf(step, at(twenty.transcript, turn)));
    const status = statusOf(saved);
    const isOver = status !== "playing";
    return {
      ...twenty,
      transcript,
      ...(!offering && lastAnswer(saved, transcript.at(-1), twenty.transcript.at(-1))),
      status,
      host: saved.host,
      turnsUsed: turnsUsed(saved),
      turnsLeft: TURNS - turnsUsed(saved),
      remark,
      offers: offers.map(({ question, item }) => question ?? `Guess: ${item}`),
      offering,
      canHint: !isOver && canHint(saved),
      item: isOver ? viewItem(saved.deck, round.deck, claimedItem(round).name) : undefined,
      afterword: isOver ? afterwordOf(round, status === "won") : [],
    };
  },
  entries({ saved }) {
    const { deck, seed, link } = saved;
    const host = saved.byFriend ? "friend" : saved.host;
    const status = statusOf(saved);
    if (status === "playing" || saved.practice) return [];
    return [
      {
        kind: "twenty",
        mode: "ask",
        host,
        deck,
        seed,
        steps: plainSteps(saved),
        won: status === "won",
        ...(link && { link }),
      },
    ];
  },
  save: ({ saved, round }) => ({ ...saved, checksum: deckChecksum(saved.deck, round.deck) }),
};

function plainSteps({ steps }: Saved): AskerView["steps"] {
  return steps.map(({ asked: _, ...step }) => step);
}

function lastAnswer(
  { steps, shown }: Saved,
  line?: AnsweredLine,
  said?: AnsweredLine,
): Pick<AskerView, "reply" | "yours"> {
  if (shown?.free) {
    const { text, yours } = shown.free;
    const free = { question: text, answer: wordsFor(yours) };
    return { reply: { ...free, said: free, isFree: true }, yours };
  }
  return {
    reply: line && said && { ...line, said, isFree: false },
    yours: steps.at(-1)?.asked?.yours,
  };
}
