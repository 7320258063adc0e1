/** `fibber twenty`: checks the flags, opens the deck, and starts the mode. */
import { InputError } from "../../core/errors.ts";
import { startMode } from "../../core/modes/round.ts";
import { wholeFlag } from "../../core/terminal/flags.ts";
import { paint } from "../../core/terminal/output.ts";
import { readPast, recorder } from "../../core/terminal/recorder.ts";
import { type GameOptions, openTalk, playRounds } from "../../core/terminal/talk.ts";
import { defaultDeck, OPENING_QUESTION, readSubject } from "../modes/choices.ts";
import { classic } from "../modes/classic.ts";
import { smart } from "../modes/smart.ts";
import type { Deck } from "../rules/deck.ts";
import { playGuesser } from "./dialogue.ts";
import { renderTwenty } from "./events.ts";
import { historyName, openDeck } from "./open-deck.ts";
import { teach } from "./teaching.ts";

/** The flags of `fibber twenty`. */
export interface TwentyOptions extends GameOptions {
  readonly deck?: string;
  readonly classic?: boolean;
  readonly learn: boolean;
  readonly ask?: boolean;
  readonly host?: string;
  readonly turns?: string;
}

const MOST_TURNS = 999;

/** Plays Twenty Questions. */
export async function twenty(options: TwentyOptions): Promise<void> {
  if (options.host !== undefined && !options.ask)
    throw new InputError("--host goes with --ask, as in: fibber twenty --ask --host greedy");
  if (options.deck === undefined) return playTwenty(options, {});
  const name = historyName(options.deck);
  return playTwenty(options, { [name]: await openDeck(options.deck) }, name);
}

/** Plays the `named` one of some decks, or else a built-in one for each round. */
export async function playTwenty(
  options: TwentyOptions,
  decks: Record<string, Deck>,
  named?: string,
): Promise<void> {
  const asking = options.ask ? await import("./asking.ts") : undefined;
  const host = asking?.hostOf(options.host);
  const fixedTurns =
    options.turns === undefined ? undefined : wholeFlag("--turns", options.turns, MOST_TURNS, 1);
  const mode = asking ? "ask" : options.classic ? "classic" : "twenty";
  const open = async (builtIn: string) => {
    decks[builtIn] ??= await openDeck(builtIn);
    return builtIn;
  };
  const history = mode === "twenty" ? await readPast(smart) : [];
  const talk = await openTalk(options.json, renderTwenty);
  const choose = async () => {
    if (!talk.interactive || mode === "classic") return defaultDeck(mode);
    const question = asking
      ? "Shall I think of an animal, a person or character, or a thing?"
      : OPENING_QUESTION;
    return talk.ask({ for: "deck", label: `\n${paint.bold(question)}\n> ` }, readSubject);
  };

  await playRounds(talk, options.seed, async (seed) => {
    const deck = named ?? (await open(await choose()));
    const log = recorder(history);
    // A copy, so that a round that is reopened has not learned from itself.
    const resources = { decks, history: [...history] };
    if (asking) return void (await asking.beAsked(talk, { seed, deck, host }, resources, log));
    if (mode === "classic")
      return playGuesser(talk, mode, startMode(classic, { seed, deck }, resources), log);
    // A script cannot ignore a prompt, so it is never asked for more turns.
    const turns = fixedTurns ?? (talk.interactive ? undefined : 20);
    const start = startMode(smart, { seed, deck, turns, learn: options.learn }, resources);
    return playGuesser(talk, "smart", start, log, (round) => teach(talk, round, log, open));
  });
}
