/** `fibber open`, for a challenge or a result: shows how the friend did, plays, and gives the reply. */
import { accept } from "../../core/errors.ts";
import { startMode } from "../../core/modes/round.ts";
import { warnOfReach } from "../../core/terminal/link-flags.ts";
import { paint, plain, report } from "../../core/terminal/output.ts";
import { readPast, recorder } from "../../core/terminal/recorder.ts";
import { openTalk, playRounds, type Talk } from "../../core/terminal/talk.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { isCommon, loadWords } from "../../hangman/node/words.ts";
import { playRound } from "../../hangman/terminal/dialogue.ts";
import { type HangmanOptions, openSession } from "../../hangman/terminal/session.ts";
import { renderTwenty } from "../../twenty/terminal/events.ts";
import { openDeck } from "../../twenty/terminal/open-deck.ts";
import { challenge as mode } from "../modes/challenge.ts";
import { linkOf } from "../modes/links.ts";
import {
  challengeWith,
  finish,
  isOwnRally,
  nameOf,
  pointsIn,
  receive,
  replyTo,
} from "../modes/rallies.ts";
import {
  describeOutcome,
  describePoints,
  hintOf,
  NOT_PROVED,
  outcomeOf,
} from "../modes/secrets.ts";
import type { Outcome, Rally } from "../rules/rally.ts";
import { FRIENDLY_MISSES } from "../rules/secret.ts";
import { readHangmanSecret, send } from "./challenge.ts";
import { now, rallies } from "./rally-files.ts";

/** A link that is being answered. */
interface Turn extends HangmanOptions {
  readonly rally: Rally;
  /** Where the reply points. */
  readonly base: string;
}

const HOW_TO_REPLY = `To send a secret back, give your friend's link to "fibber challenge --reply".`;

/** Opens a link. The reply points at `base`. */
export async function openRally(
  rally: Rally,
  base: string,
  options: HangmanOptions,
): Promise<void> {
  const turn: Turn = { ...options, rally, base };
  // A first challenge can be tried out by its sender. Playing a later one would spoil the score.
  const own = rally.score !== undefined && isOwnRally(rally, await rallies.all());
  const arrival = receive(rally, now().at);
  if (!own) await rallies.change(nameOf(arrival), (old) => old ?? arrival);
  if (rally.result) showResult(rally.result, own, turn);
  if (rally.score) await showScore(turn, own);
  if (own) return note(turn, "This is your own link. Send it to your friend.");
  if (rally.challenge) return play(rally.challenge, turn);
  note(turn, `Your turn. ${HOW_TO_REPLY}`);
  return offerSecret(await openTalk(options.json, () => undefined), turn);
}

async function play({ id, secret }: NonNullable<Rally["challenge"]>, turn: Turn): Promise<void> {
  const isPractice = async () => replyTo(turn.rally, await rallies.all()) !== undefined;
  const hint = () => hintOf(secret) && note(turn, `Hint: ${hintOf(secret)}`);
  if ("deck" in secret) {
    const { deck, item } = secret;
    const { askRound } = await import("../../twenty/terminal/asking.ts");
    const resources = { decks: { [deck]: await openDeck(deck) } };
    const talk = await openTalk(turn.json, renderTwenty);
    return playRounds(talk, turn.seed, async (seed) => {
      hint();
      const setup = { seed, deck, item, link: id, practice: await isPractice() };
      await end(outcomeOf(id, await askRound(talk, setup, resources, recorder())), turn);
      await offerSecret(talk, turn);
    });
  }
  const history = await readPast(mode);
  const resources = { lists: { english: loadWords() }, isCommon, history };
  const session = await openSession(turn);
  return playRounds(session.talk, turn.seed, async (seed) => {
    const round = startMode(
      mode,
      { seed, challenge: secret, id, practice: await isPractice() },
      resources,
    );
    hint();
    await playRound(session, round, {
      recorder: recorder(history),
      async ended(view) {
        note(turn, view.challenge.admission ?? "");
        await end(view.practice ? undefined : outcomeOf(id, view), turn);
      },
    });
    await offerSecret(session.talk, turn);
  });
}

/** Stores a first result, and prints the link that holds it. */
async function end(outcome: Outcome | undefined, turn: Turn): Promise<void> {
  const record = outcome && finish(turn.rally, outcome, await rallies.all(), now());
  if (record) {
    await rallies.change(nameOf(record), (old) => old ?? record);
  }
  const reply = replyTo(turn.rally, await rallies.all());
  if (!reply) return;
  await showScore(turn, false);
  const link = linkOf(reply, warnOfReach(turn.base));
  const text = `Send back ${record ? "your result" : "the result of your first try"}:\n\n${link}\n\n${paint.dim(wrap(HOW_TO_REPLY))}`;
  report(turn.json, { event: "send", link }, text);
}

/** At a terminal, asks for a word to put in the reply. */
async function offerSecret(talk: Pick<Talk<never>, "interactive" | "ask">, turn: Turn) {
  const reply = replyTo(turn.rally, await rallies.all());
  if (!talk.interactive || reply?.challenge || (turn.rally.challenge && !reply)) return;
  const label = "A word or phrase for them, in the same link (Enter to skip): ";
  const secret = await talk.ask({ for: "secret", label }, (line) =>
    line.trim()
      ? readHangmanSecret(line, { misses: FRIENDLY_MISSES, hint: "" })
      : accept(undefined),
  );
  if (!secret) return;
  const record = challengeWith(secret, turn.rally, await rallies.all(), now());
  await send(record, turn.base, turn.json);
}

function showResult(result: Outcome, own: boolean, { json }: Turn): void {
  const { game, won, answer, turns } = result;
  const lines = turns.map(([asked, reply], i) => plain(`  ${i + 1}. ${asked}  ${reply}`));
  const heading = paint.bold(plain(describeOutcome(result, own ? "You" : "Your friend")));
  const guesses = turns.map(([asked, reply]) => ({ asked, reply }));
  const text = [heading, ...lines, paint.dim(NOT_PROVED)].join("\n");
  report(json, { event: "result", game, won, secret: answer, guesses }, text);
}

async function showScore(turn: Turn, own: boolean): Promise<void> {
  const points = pointsIn({ own, rally: turn.rally }, await rallies.all());
  if (points)
    report(turn.json, { event: "score", ...points }, `\n${paint.bold(describePoints(points))}`);
}

function note({ json }: Turn, text: string): void {
  report(json, { event: "note", text }, wrap(plain(text)));
}
