/** `fibber twenty --ask`: the player asks in their own words, and guesses by name. */
import { accept, InputError, type Result, reject } from "../../engine/errors.ts";
import { count, quoted, series } from "../../engine/text/phrases.ts";
import type { Resources } from "../../play/resources.ts";
import { startMode } from "../../play/round.ts";
import { ASK_HOSTS, type AskMove, type AskSetup, ask } from "../../play/twenty/ask.ts";
import { paint } from "../io/output.ts";
import { commandIn, type Talk } from "../io/talk.ts";
import type { Recorder } from "../store/recorder.ts";
import type { TwentyEvent } from "./events.ts";

/** The host that `--host` names. */
export function hostOf(name: string | undefined): AskSetup["host"] {
  const known = ASK_HOSTS.find((host) => host === name);
  if (known || name === undefined) return known;
  throw new InputError(`There is no host ${quoted(name)}. Choose ${series(ASK_HOSTS, "or")}.`);
}

/** Takes questions and guesses until the round is over. */
export async function beAsked(
  talk: Talk<TwentyEvent>,
  setup: AskSetup,
  resources: Resources,
  history: Recorder,
): Promise<void> {
  let round = startMode(ask, setup, resources);
  const { name, subject, items } = round.view.deck;
  talk.say({ event: "start", mode: "ask", subject, items, deck: name });
  while (round.view.status === "playing") {
    const before = round;
    const { turnsLeft } = before.view;
    const label = `${paint.dim(`${count(turnsLeft, "turn")} left`)} > `;
    round = await talk.ask({ for: "ask", turnsLeft, label }, (line) => {
      const move = readMove(line);
      return move.ok ? before.play(move.value) : move;
    });
    await history.keep(round);
    const { steps, transcript, offers } = round.view;
    const [step, said] = [steps[before.view.steps.length], transcript.at(-1)];
    if (step && said) talk.say({ event: "reply", ...step, said });
    if (offers.length > 0) talk.say({ event: "matches", choices: offers });
  }
  const { status, steps, item } = round.view;
  const named = { item: item?.name, spoken: item?.spoken };
  talk.say({ event: "end", guessed: status === "won", turns: steps.length, ...named, mode: "ask" });
}

function readMove(line: string): Result<AskMove> {
  const command = commandIn(line);
  if (command === undefined) return accept({ type: "say", text: line });
  if (command === "/giveup") return accept({ type: "giveUp" });
  if (command === "/list") return accept({ type: "list" });
  if (command.startsWith("/guess ")) return accept({ type: "guess", text: command.slice(7) });
  return reject("usage", "Type a few words, a name, /list, /guess NAME or /giveup.");
}
