/** `fibber twenty`, in its three modes. */
import { InputError } from "../../engine/errors.ts";
import { quoted, series } from "../../engine/text/phrases.ts";
import { ASK_HOSTS, startAsk, viewAsk } from "../../engine/twenty/ask.ts";
import { defaultDeck, subjectOf } from "../../engine/twenty/built-in.ts";
import { answerClassic, startClassic, viewClassic } from "../../engine/twenty/classic/search.ts";
import type { Deck } from "../../engine/twenty/deck.ts";
import {
  differences,
  type Lesson,
  lessonOf,
  nearestRival,
  teach,
} from "../../engine/twenty/learning.ts";
import {
  answerSmart,
  type SmartRound,
  type SmartView,
  startSmart,
  undoSmart,
  viewSmart,
} from "../../engine/twenty/smart/round.ts";
import { type GameOptions, openTalk, playRounds, type Talk } from "../io/talk.ts";
import { tryHome } from "../store/home.ts";
import { readLessons } from "../store/log-reader.ts";
import { remember } from "../store/log-writer.ts";
import { beAsked } from "./asking.ts";
import { interview } from "./dialogue.ts";
import { renderTwenty, type TwentyEvent } from "./events.ts";
import { historyName, openDeck } from "./open-deck.ts";
import { askContrast, askItem } from "./teaching.ts";

/** The flags of `fibber twenty`. */
export interface TwentyOptions extends GameOptions {
  readonly deck?: string;
  readonly classic?: boolean;
  readonly learn: boolean;
  readonly ask?: boolean;
  readonly host?: string;
}

/** Plays Twenty Questions. */
export async function twenty(options: TwentyOptions): Promise<void> {
  const mode = options.ask ? "ask" : options.classic ? "classic" : "smart";
  const host = hostOf(options);
  const source = options.deck ?? defaultDeck(mode);
  const name = historyName(source);
  const written = await openDeck(source);
  // Only the smart guesser has a use for what was learned: a host must know its item's every cell.
  const stored = mode === "smart" ? tryHome(() => readLessons(name)) : [];
  const lessons = stored?.map((entry) => entry.lesson) ?? [];
  const talk = await openTalk(options.json, (event: TwentyEvent) => renderTwenty(event, name));

  await playRounds(talk, options.seed, async (seed) => {
    const deck = teach(written, lessons);
    const entry = { kind: "twenty", mode, deck: name, seed } as const;
    const finish = ({ status, steps }: SmartView) => {
      remember({ ...entry, steps, won: status === "guessed" });
      if (status === "stumped") talk.say({ event: "stumped", steps });
    };
    const end = (view: SmartView) => {
      const item = view.status === "guessed" ? view.item : undefined;
      talk.say({ event: "end", guessed: item !== undefined, turns: view.turns, item, mode });
    };
    talk.say({ event: "start", mode, subject: subjectOf(name), items: deck.items.length });

    if (mode === "ask") {
      const { status, steps, item } = viewAsk(await beAsked(talk, startAsk({ deck, host, seed })));
      remember({ ...entry, host, steps, won: status === "won" });
      talk.say({ event: "end", guessed: status === "won", turns: steps.length, item, mode });
    } else if (mode === "classic") {
      const view = viewClassic(
        await interview(
          talk,
          { deck: name, view: viewClassic, answer: answerClassic },
          startClassic(deck),
        ),
      );
      finish(view);
      end(view);
    } else {
      const round = await interview(
        talk,
        { deck: name, view: viewSmart, answer: answerSmart, undo: undoSmart },
        startSmart({ deck, seed }),
      );
      finish(viewSmart(round));
      const lesson = await debrief(talk, deck, round, options.learn ? name : undefined);
      if (lesson) lessons.push(lesson);
      end(viewSmart(round));
    }
  });
}

/** Compares the player's answers with the deck's. If it `learnsAs` a name, saves and gives the lesson. */
async function debrief(
  talk: Talk<TwentyEvent>,
  deck: Deck,
  round: SmartRound,
  learnsAs?: string,
): Promise<Lesson | undefined> {
  const view = viewSmart(round);
  const item = view.status === "guessed" ? view.item : learnsAs && (await askItem(talk, deck));
  if (!item) return undefined;
  talk.say({ event: "differences", item, differences: differences(deck, view.steps, item) });
  if (!learnsAs) return undefined;
  let lesson = lessonOf(view.steps, item);
  // Saved at once, as the player may leave at the next prompt. A fuller lesson then replaces it.
  const draft = remember({ kind: "lesson", deck: learnsAs, lesson });
  const rival = view.status === "stumped" ? nearestRival(round, item) : undefined;
  const contrast = rival && (await askContrast(talk, item, rival));
  if (contrast) {
    lesson = { ...lesson, contrast };
    if (remember({ kind: "lesson", deck: learnsAs, lesson }) && draft)
      remember({ kind: "forget", lessons: [draft] });
  }
  talk.say({ event: "learned", item, isNew: !deck.items.some(({ name }) => name === item) });
  return lesson;
}

function hostOf({ ask, host }: TwentyOptions): (typeof ASK_HOSTS)[number] {
  if (host === undefined) return "fair";
  if (!ask)
    throw new InputError("--host goes with --ask, as in: fibber twenty --ask --host greedy");
  const known = ASK_HOSTS.find((name) => name === host);
  if (known) return known;
  throw new InputError(`There is no host ${quoted(host)}. Choose ${series(ASK_HOSTS, "or")}.`);
}
