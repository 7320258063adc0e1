/** `fibber twenty --ask`: the player asks in their own words, and guesses by name. */

import { accept, InputError, type Result, reject } from "../../core/errors.ts";
import { startMode } from "../../core/modes/round.ts";
import type { KeptRound } from "../../core/terminal/kept-round.ts";
import { paint } from "../../core/terminal/output.ts";
import { type Recorder, recording } from "../../core/terminal/recorder.ts";
import { commandIn, type Talk } from "../../core/terminal/talk.ts";
import { localDate } from "../../core/text/dates.ts";
import { count, quoted } from "../../core/text/phrases.ts";
import { type AskerView, type AskSetup, ask } from "../modes/ask.ts";
import { ASK_HOSTS } from "../modes/ask-hosts.ts";
import type { AskMove } from "../modes/ask-moves.ts";
import type { TwentyResources } from "../modes/game.ts";
import type { AskHost } from "../rules/ask/round.ts";
import { ASKING_HELP, type AskingEvent } from "./asking-events.ts";

const mode = "ask";

const COMMANDS = new Map<string, AskMove>([
  ["/giveup", { type: "giveUp" }],
  ["/list", { type: "list" }],
  ["/ideas", { type: "ideas" }],
  ["/hint", { type: "hint" }],
]);

/** The host that `--host` names. */
export function hostOf(name: string | undefined): AskHost | undefined {
  if (name === undefined || Object.hasOwn(ASK_HOSTS, name)) return name as AskHost | undefined;
  const hosts = Object.entries(ASK_HOSTS).map(([host, about]) => `${host}: ${about}`);
  throw new InputError(
    `There is no host ${quoted(name)}. Choose fair or greedy. ${hosts.join(" ")}`,
  );
}

/** Plays a round of `fibber twenty --ask`. */
export async function beAsked(...round: Parameters<typeof askRound>): Promise<void> {
  await askRound(...round);
}

/** Takes questions and guesses until the round is over, and gives its last view. It takes up a `kept` one. */
export async function askRound(
  talk: Talk<AskingEvent>,
  setup: AskSetup,
  resources: TwentyResources,
  history: Recorder,
  kept?: KeptRound<AskMove, AskerView>,
): Promise<AskerView> {
  const play = kept?.play ?? recording<AskMove, AskerView>(history);
  let round = kept?.round ?? startMode(ask, setup, { ...resources, today: localDate(new Date()) });
  const { name, subject, items } = round.view.deck;
  talk.say({ event: "start", mode, subject, items, deck: name, host: round.view.host });
  while (round.view.status === "playing") {
    const before = round;
    const { turnsLeft } = before.view;
    const label = `${paint.dim(`${count(turnsLeft, "turn")} left`)} > `;
    round = await talk.ask({ for: "ask", turnsLeft, label }, (line) => {
      const move = readMove(line);
      return move.ok ? play(before, move.value) : move;
    });
    const event = responseIn(round.view, before.view.steps.length);
    if (event) talk.say(event);
  }
  const { status, turnsUsed: turns, item, afterword } = round.view;
  const named = { item: item?.name, spoken: item?.spoken, about: item?.about };
  talk.say({ event: "end", guessed: status === "won", turns, ...named, mode, afterword });
  return round.view;
}

function responseIn(view: AskerView, stepsBefore: number): AskingEvent | undefined {
  const { offers, offering, remark, reply, yours = "unknown" } = view;
  if (offering) return { event: "matches", choices: offers, offering, mode };
  const made = view.steps[stepsBefore];
  if (!reply || (view.status === "lost" && !made)) return undefined;
  const { said, question: asked, note, isFree: free } = reply;
  const { hint, ...step } = made ?? { question: asked, answer: yours, hint: false };
  return hint
    ? { event: "hint", ...step, said, mode }
    : { event: "reply", ...step, said, asked, yours, note, remark, ...(free && { free }), mode };
}

function readMove(line: string): Result<AskMove> {
  const command = commandIn(line);
  if (command === undefined) return accept({ type: "say", text: line });
  if (command.startsWith("/guess ")) return accept({ type: "guess", text: command.slice(7) });
  const move = COMMANDS.get(command);
  return move ? accept(move) : reject("usage", ASKING_HELP);
}
