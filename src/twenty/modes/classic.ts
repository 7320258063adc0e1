/** Classic Twenty Questions: the classroom algorithm, which takes only yes and no. */

import * as v from "valibot";
import { accept, reject, unwrap } from "../../core/errors.ts";
import { flag, seed, whole } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import type { Infer } from "../../core/schemas.ts";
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
import { answerMove, type GuesserView, readAnswerTo, viewGuesser } from "./guesser.ts";

const setupSchema = v.strictObject({
  /** Nothing in a classic round is random, so this only goes into history. */
  seed: v.optional(seed),
  /** `zoo` unless given. */
  deck: v.optional(v.string()),
});

const savedSchema = v.object({
  deck: v.string(),
  seed,
  steps: stepsSchema,
  gaveUp: flag,
  checksum: v.optional(whole),
});

const moveSchema = v.variant("type", [
  answerMove,
  v.object({ type: v.picklist(["undo", "giveUp"]) }),
]);

/** How a classic round is set up. */
export type ClassicSetup = Infer<typeof setupSchema>;

/** A move of classic mode. `undo` takes back only the answer that ended the round. */
export type ClassicMove = Infer<typeof moveSchema>;

/** What the player sees of classic mode. */
export interface ClassicView extends GuesserView {
  /** The moves that can be made now. */
  readonly moves: readonly ClassicMove["type"][];
}

type Saved = Infer<typeof savedSchema>;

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
    schemas: { setup: setupSchema, saved: savedSchema, move: moveSchema },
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
