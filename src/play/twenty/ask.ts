/** You ask: the program keeps an item, and the player finds it. */
import * as v from "valibot";
import { accept, type Result, reject, unwrap } from "../../engine/errors.ts";
import { quoted } from "../../engine/text/phrases.ts";
import {
  ASK_HOSTS,
  type AskRound,
  askQuestion,
  findGuess,
  findQuestions,
  giveUp,
  guessItem,
  startAsk,
  viewAsk,
} from "../../engine/twenty/ask.ts";
import { keyOf } from "../../engine/twenty/deck.ts";
import type { Step } from "../../engine/twenty/smart/answers.ts";
import { flag, seed, whole } from "../checks.ts";
import type { Mode } from "../mode.ts";
import { defaultDeck } from "./choices.ts";
import {
  checkDeck,
  deckChecksum,
  deckIn,
  type ItemView,
  steps,
  type TwentyView,
  viewItem,
  viewTwenty,
} from "./decks.ts";

export { ASK_HOSTS };

/** How a round of "You ask" is set up. */
export interface AskSetup {
  readonly seed: string;
  /** `animals` unless given. */
  readonly deck?: string;
  /** `fair` unless given. */
  readonly host?: AskRound["host"];
}

/** A move of "You ask". */
export type AskMove =
  /** A question or a guess in the player's own words, or the number of an offer. */
  | { readonly type: "say"; readonly text: string }
  | { readonly type: "guess"; readonly text: string }
  | { readonly type: "list" | "giveUp" };

/** What the player sees while they ask. */
export interface AskerView extends TwentyView {
  readonly status: "playing" | "won" | "lost";
  readonly turnsLeft: number;
  /** What the player may have meant. Saying an offer's number, from 1, plays it. */
  readonly offers: readonly string[];
  /** The item, once the round is over. */
  readonly item?: ItemView;
}

type Offer = { readonly question: string } | { readonly item: string };

interface Saved {
  readonly deck: string;
  readonly seed: string;
  readonly host: AskRound["host"];
  readonly steps: readonly Step[];
  readonly gaveUp?: boolean;
  readonly offers?: readonly Offer[];
  readonly checksum?: number;
}

interface State {
  readonly saved: Saved;
  readonly round: AskRound;
}

const MATCHES_SHOWN = 8;
const host = v.picklist(ASK_HOSTS);

/** You ask. The host plays the deck as it was written: it must know its item's every cell. */
export const ask: Mode<AskSetup, Saved, State, AskMove, AskerView> = {
  name: "ask",
  schemas: {
    setup: v.strictObject({ seed, deck: v.optional(v.string()), host: v.optional(host) }),
    saved: v.object({
      deck: v.string(),
      seed,
      host,
      steps,
      gaveUp: flag,
      offers: v.optional(
        v.array(v.union([v.object({ question: v.string() }), v.object({ item: v.string() })])),
      ),
      checksum: v.optional(whole),
    }),
    move: v.variant("type", [
      v.object({ type: v.picklist(["say", "guess"]), text: v.string() }),
      v.object({ type: v.picklist(["list", "giveUp"]) }),
    ]),
  },
  begin: ({ seed, deck = defaultDeck("ask"), host = "fair" }) => ({ deck, seed, host, steps: [] }),
  restore(saved, resources) {
    const deck = deckIn(resources, saved.deck);
    checkDeck(saved.deck, deck, saved.checksum);
    const start = startAsk({ deck, host: saved.host, seed: saved.seed });
    const round = saved.steps.reduce((round, step) => unwrap(take(round, step)), start);
    return { saved, round: saved.gaveUp ? giveUp(round) : round };
  },
  play(state, move) {
    if (viewAsk(state.round).status !== "playing") return reject("over", "The round is over.");
    const meant = understand(state, move);
    if (!meant.ok) return meant;
    const { value } = meant;
    if (Array.isArray(value)) return accept({ ...state, saved: { ...state.saved, offers: value } });
    const saved = { ...state.saved, steps: value.steps, gaveUp: value.gaveUp, offers: undefined };
    return accept({ saved, round: value });
  },
  view({ saved, round }) {
    const { status, turnsLeft, item } = viewAsk(round);
    return {
      ...viewTwenty(saved.deck, round.deck, round.steps),
      status,
      turnsLeft,
      offers: (saved.offers ?? []).map((it) => ("item" in it ? `Guess: ${it.item}` : it.question)),
      item: item === undefined ? undefined : viewItem(saved.deck, round.deck, item),
    };
  },
  entries({ saved: { deck, seed, host, steps }, round }) {
    const { status } = viewAsk(round);
    if (status === "playing") return [];
    return [{ kind: "twenty", mode: "ask", host, deck, seed, steps, won: status === "won" }];
  },
  save: ({ saved, round }) => ({ ...saved, checksum: deckChecksum(saved.deck, round.deck) }),
};

/** Plays a move that can mean only one thing, and otherwise gives the offers. */
function understand({ round, saved }: State, move: AskMove): Result<AskRound | Offer[]> {
  const matching = (text: string) => findQuestions(round, text).map((question) => ({ question }));
  if (!("text" in move)) return accept(move.type === "list" ? matching("") : giveUp(round));
  const { text } = move;
  if (move.type === "guess") return guessItem(round, text);
  if (text.trim() === "") return reject("empty", "Type a question, or a guess.");
  const numbered = /^\s*\d+\s*$/.test(text) && saved.offers?.[Number(text) - 1];
  if (numbered) return take(round, numbered);
  if (round.deck.questions.some((question) => keyOf(question) === keyOf(text)))
    return askQuestion(round, text);

  const offers: Offer[] = matching(text).slice(0, MATCHES_SHOWN);
  const found = findGuess(round, text);
  if (found && (found.exact || offers.length === 0)) offers.unshift({ item: found.item.name });
  const [only] = offers;
  if (!only) return reject("no-match", `No question or name matches ${quoted(text.trim())}.`);
  const isSure =
    "item" in only ? found?.exact : keyOf(only.question).includes(keyOf(text).replace(/\?$/, ""));
  return offers.length === 1 && isSure ? take(round, only) : accept(offers);
}

function take(round: AskRound, offer: Offer): Result<AskRound> {
  return "question" in offer ? askQuestion(round, offer.question) : guessItem(round, offer.item);
}
