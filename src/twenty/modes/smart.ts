/** Twenty Questions: the program asks, forgives wrong answers, and learns. */

import * as v from "valibot";
import { accept, type Result, reject } from "../../core/errors.ts";
import { flag, seed, whole } from "../../core/modes/checks.ts";
import type { Mode } from "../../core/modes/mode.ts";
import type { Infer } from "../../core/schemas.ts";
import { readYesNo } from "../../core/text/yes-no.ts";
import { builtInDeck } from "../rules/built-in.ts";
import type { LessonEntry, TwentyEntry } from "../rules/entries.ts";
import { lessonOf } from "../rules/learning.ts";
import { LESSONS, sampleOf } from "../rules/lessons.ts";
import { answerSmart, doubtedStep, isAtALoss, odds, viewSmart } from "../rules/smart/round.ts";
import { TURNS } from "../rules/steps.ts";
import { defaultDeck } from "./choices.ts";
import { deckChecksum, deckIn } from "./decks.ts";
import { TITLES, TWENTY_GAME, type TwentyResources } from "./game.ts";
import { answerMove, type GuesserView, readAnswerTo, viewGuesser } from "./guesser.ts";
import { restoreSmart, type SavedSmart, type SmartState, savedSmart } from "./smart-state.ts";
import { type Debrief, type Doubt, debriefOf, isVerbatim, lookUp, readTaught } from "./teaching.ts";

const setupSchema = v.strictObject({
  seed,
  /** `animals` unless given. */
  deck: v.optional(v.string()),
  /** False uses what was learned before, and learns nothing more. */
  learn: flag,
  /** Sets the turns outright. Otherwise it has 20, and then asks for 10 more. */
  turns: v.optional(v.pipe(whole, v.minValue(1))),
});

const moveSchema = v.variant("type", [
  answerMove,
  v.object({ type: v.picklist(["undo", "giveUp"]) }),
  // Turns learning on or off for this round.
  v.object({ type: v.literal("learn"), on: v.boolean() }),
  // Says what the item was.
  v.object({ type: v.literal("reveal"), text: v.string() }),
  // Settles a `doubt`: false keeps the name as it was typed.
  v.object({ type: v.literal("meant"), yes: v.boolean() }),
  // Gives a question that tells the item from its rival, and the item's answer to it.
  v.object({ type: v.literal("contrast"), question: v.string(), answer: v.string() }),
]);

/** How a round of the smart guesser is set up. */
export type SmartSetup = Infer<typeof setupSchema>;

/** A move against the smart guesser. */
export type SmartMove = Infer<typeof moveSchema>;

/** What the player sees of the smart guesser. */
export interface SmartGuesserView extends GuesserView {
  /** The turns that it has in all. */
  readonly turns: number;
  /** The moves that can be made now. */
  readonly moves: readonly SmartMove["type"][];
  /** The chance of its favourite, from 0 to 1. */
  readonly sureness: number;
  /** Says which firm answer it doubts, when the question or guess that waits goes against one. */
  readonly remark?: string;
  /** No item fits the answers. The player may cut the round short with `giveUp`. */
  readonly isAtALoss: boolean;
  /** It guessed right after its twenty turns, which is no win. */
  readonly isLate: boolean;
  readonly learns: boolean;
  readonly doubt?: Doubt;
  readonly debrief?: Debrief & { readonly question?: string };
}

const EXTRA_TURNS = 10;

/** The smart guesser. Programs and saved rounds call it `twenty`, and history `smart`. */
export const smart: Mode<
  SmartSetup,
  SavedSmart,
  SmartState,
  SmartMove,
  SmartGuesserView,
  TwentyResources
> = {
  name: "twenty",
  title: TITLES.smart,
  game: TWENTY_GAME,
  command: "twenty",
  reads: LESSONS,
  counting: { recordedAs: ["smart"] },
  schemas: { setup: setupSchema, saved: savedSmart, move: moveSchema },
  revisesHistory: true,
  begin({ seed, deck = defaultDeck("smart"), learn = true, turns }) {
    return { deck, seed, steps: [], learn, turns, mayPlead: turns === undefined };
  },
  restore: restoreSmart,
  play,
  view,
  entries,
  save: ({ saved, resources }) => ({
    ...saved,
    checksum: deckChecksum(saved.deck, deckIn(resources, saved.deck)),
  }),
};

function play(state: SmartState, move: SmartMove): Result<SmartState> {
  const { saved, round, resources } = state;
  const shown = view(state);
  const change = (changed: Partial<SavedSmart>) => ({ ...state, saved: { ...saved, ...changed } });
  const replayed = (changed: Partial<SavedSmart>) =>
    accept(restoreSmart({ ...saved, ...changed }, resources));
  if (!shown.moves.includes(move.type)) return refuse(shown, move);
  switch (move.type) {
    case "answer": {
      const answer = readAnswerTo(shown, move.answer);
      if (!answer.ok) return answer;
      if (shown.status === "pleading") {
        const turns = shown.turns + (answer.value === "yes" ? EXTRA_TURNS : 0);
        return replayed({ turns, mayPlead: false });
      }
      const next = answerSmart(round, answer.value);
      if (!next.ok) return next;
      const after = { ...change({ steps: next.value.steps }), round: next.value };
      const result = viewSmart(next.value);
      return accept(result.status === "guessed" ? told(after, result.item, false) : after);
    }
    case "undo":
      return replayed({ steps: saved.steps.slice(0, -1), debrief: undefined });
    case "giveUp":
      return accept(change({ gaveUp: true }));
    case "learn":
      return accept(change({ learn: move.on }));
    case "reveal": {
      const typed = readTaught(move.text);
      if (!typed.ok) return typed;
      const doubt = lookUp(typed.value, saved.deck, round.settings.deck, resources);
      if (!doubt) return accept(told(state, typed.value, true));
      const isSure = isVerbatim(doubt) && doubt.deck === saved.deck;
      return accept(isSure ? told(state, doubt.item.name, false) : change({ doubt }));
    }
    case "meant": {
      const { typed, item, deck } = saved.doubt as Doubt;
      if (!move.yes) return accept(told(state, typed, true));
      if (deck === saved.deck) return accept(told(state, item.name, false));
      const debrief = { item: item.name, isNew: false, differences: [], elsewhere: deck };
      return accept(change({ doubt: undefined, debrief }));
    }
    case "contrast": {
      const [question, answer] = [readTaught(move.question), readYesNo(move.answer)];
      if (!question.ok) return question;
      if (!answer.ok) return answer;
      const rival = saved.debrief?.rival ?? "";
      return accept(
        change({ contrast: { question: question.value, answer: answer.value, rival } }),
      );
    }
  }
}

function view({ saved, round }: SmartState): SmartGuesserView {
  const { steps, doubt, debrief, contrast, learn, turns = TURNS } = saved;
  const live = viewSmart(round);
  // What this very round taught the deck must not reopen it.
  const isStopped = saved.gaveUp || (debrief !== undefined && live.status !== "guessed");
  const current = isStopped ? ({ ...live, status: "stumped" } as const) : live;
  const base = viewGuesser(saved.deck, round.settings.deck, current, true);
  const pleads = base.status === "stumped" && saved.mayPlead && steps.length >= turns && !isStopped;
  const doubted = isStopped ? undefined : doubtedStep(round);
  const plea = { status: "pleading", question: "May I have ten more turns?" } as const;
  const shown: GuesserView = pleads ? { ...base, ...plea, answers: ["yes", "no"] } : base;
  const isStumped = shown.status === "stumped";
  const open = {
    answer: shown.answers.length > 0,
    // A slip on the last answer can be taken back too, until the player has named the item.
    undo: steps.length > 0 && !saved.gaveUp && !(isStumped && (doubt ?? debrief)),
    giveUp: shown.answers.length > 0,
    learn: true,
    reveal: isStumped && !debrief,
    meant: doubt !== undefined,
    contrast: learn && debrief?.rival !== undefined && !contrast,
  };
  return {
    ...shown,
    turns,
    moves: (Object.keys(open) as SmartMove["type"][]).filter((type) => open[type]),
    sureness: odds(round, 1)[0]?.chance ?? 0,
    remark: doubted && `You said ${doubted.answer} to “${doubted.question}”, but I wonder.`,
    isAtALoss: !isStopped && isAtALoss(round),
    isLate: shown.status === "guessed" && steps.length > TURNS,
    learns: learn,
    doubt,
    debrief: debrief && { ...debrief, question: contrast?.question },
  };
}

function entries(state: SmartState): (TwentyEntry | LessonEntry)[] {
  const { deck, seed, steps, learn, debrief, contrast, mayPlead } = state.saved;
  const { status, isLate, turns } = view(state);
  // Once it has admitted defeat the round counts, even if the player leaves during the extra turns.
  const hasAdmitted = !mayPlead && turns > TURNS && steps.length >= TURNS;
  const isOpen = status === "asking" || status === "guessing";
  if (isOpen && !hasAdmitted) return [];
  const won = status === "guessed" && !isLate;
  const counted = isOpen ? steps.slice(0, TURNS) : steps;
  const round: TwentyEntry = { kind: "twenty", mode: "smart", deck, seed, steps: counted, won };
  if (!debrief || !learn || debrief.elsewhere) return [round];
  const lesson = { ...lessonOf(steps, debrief.item), known: !debrief.isNew };
  const noted = builtInDeck(deck) ? {} : { among: sampleOf(deckIn(state.resources, deck)) };
  return [
    round,
    { kind: "lesson", deck, lesson: { ...lesson, ...(contrast && { contrast }) }, ...noted },
  ];
}

/** The round once its item is known. */
function told(state: SmartState, item: string, isNew: boolean): SmartState {
  const wantsRival = viewSmart(state.round).status !== "guessed";
  const debrief = debriefOf(state.round, item, { isNew, wantsRival });
  return { ...state, saved: { ...state.saved, doubt: undefined, debrief } };
}

function refuse({ steps, answers }: SmartGuesserView, { type }: SmartMove): Result<never> {
  if (type === "undo" && steps.length === 0)
    return reject("nothing-to-undo", "There is no answer to take back yet.");
  return answers.length > 0
    ? reject("too-early", "That comes after the round.")
    : reject("over", "The round is over.");
}
