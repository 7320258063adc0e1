/** Classic Twenty Questions: the classroom algorithm, which takes only yes and no. */

import * as v from "valibot";
import { accept, reject, unwrap } from "../../core/errors.ts";
import { flag, seed, whole } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import {
  answerClassic,
  type ClassicRound,
  startClassic,
  viewClassic,
} from "../rules/classic/search.ts";
import type { Deck } from "../rules/deck.ts";
import type { Step } from "../rules/steps.ts";
import { stepsSchema } from "../rules/steps.ts";
import { defaultDeck } from "./choices.ts";
import { checkUnchanged, deckChecksum, deckIn } from "./decks.ts";
import { TITLES, TWENTY_GAME, type TwentyResources } from "./game.ts";
import { type AnswerMove, type GuesserView, readAnswerTo, viewGuesser } from "./guesser.ts";

/** How a classic round is set up. Nothing in it is random: the seed only goes into history. */
export interface ClassicSetup {
  readonly seed?: string;
  /** `zoo` unless given. */
  readonly deck?: string;
}

/** A move of classic mode. `undo` takes back only the answer that ended the round. */
export type ClassicMove = AnswerMove | { readonly type: "undo" | "giveUp" };

/** What the player sees of classic mode. */
export interface ClassicView extends GuesserView {
  /** The moves that can be made now. */
  readonly moves: readonly ClassicMove["type"][];
}

type Saved = {
  readonly deck: string;
  readonly seed: string;
  readonly steps: readonly Step[];
  readonly gaveUp?: boolean;
  readonly checksum?: number;
};

type State = {
  readonly saved: Saved;
  readonly deck: Deck;
  readonly round: ClassicRound;
};

/** Classic mode. It never learns. */
export const classic: Mode<ClassicSetup, Saved, State, ClassicMove, ClassicView, TwentyResources> =
  {
    name: "classic",
    title: TITLES.classic,
    game: TWENTY_GAME,
    command: "twenty --classic",
    schemas: {
      setup: v.strictObject({ seed: v.optional(seed), deck: v.optional(v.string()) }),
      saved: v.object({
        deck: v.string(),
        seed,
        steps: stepsSchema,
        gaveUp: flag,
        checksum: v.optional(whole),
      }),
      move: v.variant("type", [
        v.object({ type: v.literal("answer"), answer: v.string() }),
        v.object({ type: v.picklist(["undo", "giveUp"]) }),
      ]),
    },
    begin: ({ seed = "", deck = defaultDeck("classic") }) => ({ deck, seed, steps: [] }),
    revisesHistory: true,
    restore(saved, resources) {
      const deck = deckIn(resources, saved.deck);
      checkUnchanged(saved.deck, deck, saved.checksum);
      return replayed(saved, deck);
    },
    play(state, move) {
      const view = viewOf(state);
      if (!view.moves.includes(move.type)) {
        return view.answers.length > 0
          ? reject("no-undo", "Classic mode takes only y or n.")
          : reject("over", "The round is over.");
      }
      if (move.type === "undo")
        return accept(replayed({ ...state.saved, steps: view.steps.slice(0, -1) }, state.deck));
      if (move.type !== "answer")
        return accept({ ...state, saved: { ...state.saved, gaveUp: true } });
      const answer = readAnswerTo(view, move.answer);
      const next = answer.ok ? answerClassic(state.round, answer.value) : answer;
      if (!next.ok) return next;
      return accept({
        ...state,
        round: next.value,
        saved: { ...state.saved, steps: next.value.steps },
      });
    },
    view: viewOf,
    entries(state) {
      const { deck, seed, steps } = state.saved;
      const { status, answers } = viewOf(state);
      if (answers.length > 0) return [];
      return [{ kind: "twenty", mode: "classic", deck, seed, steps, won: status === "guessed" }];
    },
    save: ({ saved, deck }) => ({ ...saved, checksum: deckChecksum(saved.deck, deck) }),
  };

function replayed(saved: Saved, deck: Deck): State {
  const answerOf = (step: Step) => ("answer" in step ? step.answer : step.right ? "yes" : "no");
  const round = saved.steps.reduce(
    (round, step) => unwrap(answerClassic(round, answerOf(step))),
    startClassic(deck),
  );
  return { saved, deck, round };
}

function viewOf({ saved, deck, round }: State): ClassicView {
  const live = viewClassic(round);
  const view = viewGuesser(
    saved.deck,
    deck,
    saved.gaveUp ? { ...live, status: "stumped" } : live,
    false,
  );
  if (view.answers.length > 0) return { ...view, moves: ["answer", "giveUp"] };
  return { ...view, moves: saved.gaveUp || view.steps.length === 0 ? [] : ["undo"] };
}
