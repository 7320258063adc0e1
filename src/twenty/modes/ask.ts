/** You ask: the program keeps an item, and the player finds it. */

import * as v from "valibot";
import { accept, InputError, type Result, reject } from "../../core/errors.ts";
import { flag, seed } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { hintFor, ideasFor, unasked } from "../rules/ask/advice.ts";
import type { Meaning } from "../rules/ask/meaning.ts";
import { itemCalled, itemsNear } from "../rules/ask/naming.ts";
import {
  type AskHost,
  type AskRound,
  type AskStep,
  claimedItem,
  earlierStep,
  openRound,
  replyTo,
} from "../rules/ask/round.ts";
import { queryNamed, understand } from "../rules/ask/understand.ts";
import { clauseOf } from "../rules/ask/words.ts";
import { presentText } from "../rules/places.ts";
import { TURNS } from "../rules/smart/round.ts";
import { HINT_PRICE, hostSchema } from "./ask-hosts.ts";
import {
  canHint,
  type Offer,
  type Offering,
  type Saved,
  type Status,
  savedSchema,
  statusOf,
  turnsUsed,
} from "./ask-saved.ts";
import { afterwordOf, refusalOf, remarkOn } from "./ask-speech.ts";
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

export type { Offering };

/** How a round of "You ask" is set up. */
export interface AskSetup {
  readonly seed: string;
  /** `animals` unless given. */
  readonly deck?: string;
  /** `fair` unless given. */
  readonly host?: AskHost;
  /** The item that a friend chose for a fair host, by its name in the deck. */
  readonly item?: string;
  /** The round leaves nothing in history. */
  readonly practice?: boolean;
  /** Names the friend's challenge that this is, so that only its first round counts. */
  readonly link?: string;
}

/** A move of "You ask". */
export type AskMove =
  /** A question or a guess in the player's own words, or the number of an offer. */
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "guess"; readonly text: string }
  | { readonly type: "list" | "ideas" | "hint" | "giveUp" };

/** What the player sees while they ask. */
export interface AskerView extends TwentyView {
  readonly status: Status;
  readonly host: AskHost;
  readonly steps: readonly AskStep[];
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

type State = {
  readonly saved: Saved;
  readonly round: AskRound;
  readonly year?: number;
};

/** Moves that a player may put in words. */
const SPOKEN: readonly (readonly [RegExp, "ideas" | "hint" | "giveUp"])[] = [
  [/^(i )?(give up|surrender)$/, "giveUp"],
  [/^((can i (have|get)|give me|gimme|i (need|want)) )?(a |another )?(hint|clue)$/, "hint"],
  [
    /^(help( me)?|(im |i am )?stuck|(any )?(ideas|suggestions)|idk|i dont know|what (should|can) i ask)$/,
    "ideas",
  ],
];

/** You ask. The host plays the deck as it was written: it must know its item's every cell. */
export const ask: Mode<AskSetup, Saved, State, AskMove, AskerView, TwentyResources> = {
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
  schemas: {
    setup: v.strictObject({
      seed,
      deck: v.optional(v.string()),
      host: v.optional(hostSchema),
      item: v.optional(v.string()),
      practice: flag,
      link: v.optional(v.string()),
    }),
    saved: savedSchema,
    move: v.variant("type", [
      v.object({ type: v.picklist(["say", "guess"]), text: v.string() }),
      v.object({ type: v.picklist(["list", "ideas", "hint", "giveUp"]) }),
    ]),
  },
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
    const status = statusOf(saved);
    const isOver = status !== "playing";
    return {
      ...viewTwenty(saved.deck, round.deck, saved.steps),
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
    const { deck, seed, steps, link } = saved;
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
        steps,
        won: status === "won",
        ...(link && { link }),
      },
    ];
  },
  save: ({ saved, round }) => ({ ...saved, checksum: deckChecksum(saved.deck, round.deck) }),
};

function play(state: State, move: AskMove): Result<State> {
  const { saved, round } = state;
  switch (move.type) {
    case "say":
      return say(state, move.text);
    case "guess":
      return guess(state, move.text);
    case "giveUp":
      return accept({ ...state, saved: { ...saved, gaveUp: true, shown: undefined } });
    case "list":
      return offer(
        state,
        "list",
        unasked(round).map((query) => ({ query })),
      );
    case "ideas":
      return offer(state, "ideas", ideasFor(round));
    case "hint": {
      if (!canHint(saved))
        return reject(
          "no-turns",
          `A hint takes ${count(HINT_PRICE, "turn")}, and you need one more to guess.`,
        );
      const hint = hintFor(round);
      return hint ? accept(withStep(state, hint)) : reject("no-hint", "I have no hints left.");
    }
  }
}

function say(state: State, typed: string): Result<State> {
  const { saved, round, year } = state;
  if (typed.trim() === "") return reject("empty", "Type a question, or a guess.");
  const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
  const chosen = meaningOf(round, saved.shown?.offers?.[number - 1]);
  if (chosen) return answer(state, chosen);
  const reading = understand({ ...round, deckName: saved.deck, year }, typed);
  if (reading.type === "sure") return answer(state, reading.meaning);
  const [, type] = SPOKEN.find(([words]) => words.test(clauseOf(typed))) ?? [];
  if (type) return play(state, { type });
  if (reading.type !== "unsure" || number > 0)
    return reject(reading.type, refusalOf(reading, typed));
  return offer(state, "unsure", reading.meanings);
}

function guess(state: State, typed: string): Result<State> {
  const item = itemCalled(state.round.deck, typed);
  if (item) return answer(state, { item });
  const [near] = itemsNear(state.round.deck, typed.trim().toLowerCase());
  const advice = near ? `Did you mean ${quoted(near.name)}?` : "That took no turn.";
  return reject("unknown", `${quoted(typed.trim())} is not in the deck. ${advice}`);
}

function answer(state: State, meaning: Meaning): Result<State> {
  const { saved, round } = state;
  const step = replyTo(round, meaning);
  const earlier = "item" in step && step.right ? undefined : earlierStep(round, meaning);
  const [said] = viewTwenty(saved.deck, round.deck, earlier ? [earlier] : []).transcript;
  if (said)
    return reject("repeated", `You have had that one. "${said.question}" I said ${said.answer}.`);
  const next = withStep(state, step);
  return accept({
    ...next,
    saved: { ...next.saved, shown: { remark: remarkOn(next.round, meaning) } },
  });
}

function withStep(state: State, step: AskStep): State {
  const steps = [...state.saved.steps, step];
  const saved = { ...state.saved, steps, shown: undefined };
  return { ...state, saved, round: openRound({ ...state.round, steps }) };
}

function offer(state: State, offering: Offering, meanings: readonly Meaning[]): Result<State> {
  if (meanings.length === 0)
    return reject("no-questions", "No question would help now. Make a guess.");
  const offers = meanings.map(({ query, item, isTurned }) => ({
    question: query?.question,
    item: item?.name,
    isTurned,
  }));
  return accept({ ...state, saved: { ...state.saved, shown: { offers, offering } } });
}

function meaningOf({ deck }: AskRound, offer: Offer = {}): Meaning | undefined {
  const query = offer.question === undefined ? undefined : queryNamed(deck, offer.question);
  const item = deck.items.find(({ name }) => name === presentText(deck, offer.item ?? ""));
  return query ? { query, item, isTurned: offer.isTurned } : item && { item };
}
