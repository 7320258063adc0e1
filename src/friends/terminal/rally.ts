/** `fibber open`, for a challenge or a result: shows how the friend did, plays, and gives the reply. */

import { accept } from "../../core/errors.ts";
import type { Entry } from "../../core/history/entries.ts";
import { type StoredRound, storedRound } from "../../core/modes/kept-round.ts";
import type { AnyMode, SetupIn } from "../../core/modes/mode.ts";
import { startMode } from "../../core/modes/round.ts";
import { openFileStore } from "../../core/terminal/file-store.ts";
import { keepRound } from "../../core/terminal/kept-round.ts";
import { warnOfReach } from "../../core/terminal/link-flags.ts";
import { paint, plain, report, warn } from "../../core/terminal/output.ts";
import { readPast, recorder } from "../../core/terminal/recorder.ts";
import { openTalk, playRounds, type Talk } from "../../core/terminal/talk.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { localDate } from "../../core/text/dates.ts";
import { isCommon, loadWords } from "../../hangman/node/words.ts";
import { playRound } from "../../hangman/terminal/dialogue.ts";
import { type HangmanOptions, openSession } from "../../hangman/terminal/session.ts";
import { renderTwenty } from "../../twenty/terminal/events.ts";
import { openDeck } from "../../twenty/terminal/open-deck.ts";
import type { Arrival } from "../modes/arrivals.ts";
import { challenge as mode } from "../modes/challenge.ts";
import { challengeWith, finish, keepRally, pointsIn, replyTo } from "../modes/rallies.ts";
import { describePoints, describeResult, hintOf, NOT_PROVED, resultOf } from "../modes/secrets.ts";
import type { ChallengeResult, Rally } from "../rules/rally.ts";
import { formatRally } from "../rules/rally.ts";
import { FRIENDLY_MISSES } from "../rules/secret.ts";
import { readHangmanSecret, send } from "./challenge.ts";
import { device } from "./device.ts";

/** A link that is being answered. */
interface Answering extends HangmanOptions {
  readonly rally: Rally;
  /** Where the reply points. */
  readonly base: string;
}

const HOW_TO_REPLY = `To send a secret back, give your friend's link to "fibber challenge --reply".`;

/** Opens a link. The reply points at `base`. */
export async function openRally(
  { rally, isOwn }: Extract<Arrival, { kind: "rally" }>,
  base: string,
  options: HangmanOptions,
): Promise<void> {
  const answering: Answering = { ...options, rally, base };
  // A first challenge can be tried out by its sender. Playing a later one would spoil the score.
  const own = isOwn && rally.score !== undefined;
  if (rally.result) showResult(rally.result, own, answering);
  if (rally.score) await showScore(answering, own);
  if (own) return note(answering, "This is your own link. Send it to your friend.");
  if (isOwn) warn("This challenge was made here. It is played as if a friend had sent it.");
  if (rally.challenge) return play(rally.challenge, answering);
  note(answering, `Your turn. ${HOW_TO_REPLY}`);
  return offerSecret(await openTalk(options.json, () => undefined), answering);
}

async function play(
  { id, secret }: NonNullable<Rally["challenge"]>,
  answering: Answering,
): Promise<void> {
  const isPractice = async () => replyTo(answering.rally, await device.rallies.all()) !== undefined;
  const store = openFileStore<StoredRound>("challenges", storedRound);
  const keep = async <Of extends AnyMode>(
    of: Of,
    setup: SetupIn<Of>,
    resources: { history: Entry[] },
  ) =>
    (await isPractice())
      ? undefined
      : keepRound(of, { store, key: id, setup, resources: () => resources });
  const hint = () => hintOf(secret) && note(answering, `Hint: ${hintOf(secret)}`);
  if ("deck" in secret) {
    const { deck, item } = secret;
    const [{ askRound }, { ask }] = await Promise.all([
      import("../../twenty/terminal/asking.ts"),
      import("../../twenty/modes/ask.ts"),
    ]);
    const resources = {
      decks: { [deck]: await openDeck(deck) },
      history: [],
      today: localDate(new Date()),
    };
    const talk = await openTalk(answering.json, renderTwenty);
    return playRounds(talk, answering.seed, async (seed) => {
      hint();
      const setup = { seed, deck, item, link: id, practice: await isPractice() };
      const kept = await keep(ask, setup, resources);
      const soFar =
        kept?.round.view.transcript.map(({ question, answer }) => `${question} ${answer}.`) ?? [];
      if (soFar.length > 0) note(answering, `Where you left it: ${soFar.join(" ")}`);
      await end(resultOf(id, await askRound(talk, setup, resources, recorder(), kept)), answering);
      await offerSecret(talk, answering);
    });
  }
  const history = await readPast(mode);
  const resources = { lists: { english: loadWords() }, isCommon, history };
  const session = await openSession(answering);
  return playRounds(session.talk, answering.seed, async (seed) => {
    const setup = { seed, challenge: secret, id, practice: await isPractice() };
    const kept = await keep(mode, setup, resources);
    hint();
    await playRound(session, kept?.round ?? startMode(mode, setup, resources), {
      play: kept?.play,
      recorder: recorder(history),
      async ended(view) {
        note(answering, view.challenge.admission ?? "");
        await end(resultOf(id, view), answering);
      },
    });
    await offerSecret(session.talk, answering);
  });
}

/** Stores a first result, and prints the link that holds it. */
async function end(result: ChallengeResult | undefined, answering: Answering): Promise<void> {
  const record =
    result && finish(answering.rally, result, await device.rallies.all(), device.now());
  if (record) await keepRally(device.rallies, record);
  const reply = replyTo(answering.rally, await device.rallies.all());
  if (!reply) return;
  await showScore(answering, false);
  const link = formatRally(reply, warnOfReach(answering.base));
  const text = `Send back ${record ? "your result" : "the result of your first try"}:\n\n${link}\n\n${paint.dim(wrap(HOW_TO_REPLY))}`;
  report(answering.json, { event: "send", link }, text);
}

/** At a terminal, asks for a word to put in the reply. */
async function offerSecret(talk: Pick<Talk<never>, "interactive" | "ask">, answering: Answering) {
  const reply = replyTo(answering.rally, await device.rallies.all());
  if (!talk.interactive || reply?.challenge || (answering.rally.challenge && !reply)) return;
  const label = "A word or phrase for them, in the same link (Enter to skip): ";
  const secret = await talk.ask({ for: "secret", label }, (line) =>
    line.trim()
      ? readHangmanSecret(line, { misses: FRIENDLY_MISSES, hint: "" })
      : accept(undefined),
  );
  if (!secret) return;
  const record = challengeWith(secret, answering.rally, await device.rallies.all(), device.now());
  await send(record, answering.base, answering.json);
}

function showResult(result: ChallengeResult, own: boolean, { json }: Answering): void {
  const { game, won, answer, turns } = result;
  const lines = turns.map(([asked, reply], i) => plain(`  ${i + 1}. ${asked}  ${reply}`));
  const heading = paint.bold(plain(describeResult(result, own ? "You" : "Your friend")));
  const guesses = turns.map(([asked, reply]) => ({ asked, reply }));
  const text = [heading, ...lines, paint.dim(NOT_PROVED)].join("\n");
  report(json, { event: "result", game, won, secret: answer, guesses }, text);
}

async function showScore(answering: Answering, own: boolean): Promise<void> {
  const points = pointsIn({ own, rally: answering.rally }, await device.rallies.all());
  if (points)
    report(
      answering.json,
      { event: "score", ...points },
      `\n${paint.bold(describePoints(points))}`,
    );
}

function note({ json }: Answering, text: string): void {
  report(json, { event: "note", text }, wrap(plain(text)));
}
