/** `fibber race`. */
import { InputError, unwrap } from "../../core/errors.ts";
import { startMode } from "../../core/modes/round.ts";
import { positiveFlag } from "../../core/terminal/flags.ts";
import { recorder } from "../../core/terminal/recorder.ts";
import { EndOfInput, type GameOptions, openTalk, type Talk } from "../../core/terminal/talk.ts";
import { readRoot } from "../../merkle/rules/schemes.ts";
import { race as mode, runOnThreads, type ThreadedRace } from "../modes/race.ts";
import { threads } from "../node/race.ts";
import { readPrediction, readRaceWord } from "../rules/race.ts";
import { type RaceTalkEvent, renderRace } from "./events.ts";
import { drawPanel } from "./panel.ts";

/** The flags of `fibber race`. */
export interface RaceOptions extends GameOptions {
  readonly root?: string;
  readonly hard?: boolean;
  readonly speed?: string;
}

const REDRAW_MS = 100;

/** Plays one race. */
export async function race({
  root,
  hard = false,
  speed = "1",
  seed,
  json,
}: RaceOptions): Promise<void> {
  const pace = positiveFlag("--speed", speed);
  const given =
    root === undefined ? undefined : { root: unwrap(readRoot(root), "--root"), words: undefined };
  const talk = await openTalk(json, renderRace);
  const label = "Type the four words that you will send, or paste their root:\n> ";
  const { root: expected, words } =
    given ?? (await talk.ask({ for: "root", label }, readPrediction));
  talk.say({ event: "start", expected, hard, words });

  let onGrab = () => {};
  const start = startMode(mode, { ...(words ? { words } : { root: expected }), hard, seed }, {});
  const running = runOnThreads(start, threads, {
    speed: pace,
    onEvent(event) {
      if (event.event !== "end") talk.say(event);
      if (event.event === "grab") onGrab();
    },
  });
  const redraw = () => talk.input.print("", drawPanel(running.round().view));
  const timer = talk.interactive ? setInterval(redraw, REDRAW_MS) : undefined;
  const nextGrab = () =>
    new Promise<void>((resolve) => {
      onGrab = resolve;
    });
  const died = (error: Error) =>
    Promise.reject(new InputError(`${error.message}. The race is stopped.`));
  const finished = running.finished.catch(died).finally(() => {
    clearInterval(timer);
    talk.input.cancel();
  });
  try {
    const end = await Promise.race([finished, feed(talk, running, nextGrab).then(() => finished)]);
    if (!end) return;
    const round = running.round();
    await recorder().keep(round);
    talk.say({ ...end, built: round.view.built, words, explanation: round.view.explanation });
  } finally {
    running.stop();
  }
}

/** Puts the player's words in the slot. Typed ones replace what is there; piped ones wait. */
async function feed(
  talk: Talk<RaceTalkEvent>,
  running: ThreadedRace,
  nextGrab: () => Promise<void>,
): Promise<void> {
  try {
    while (running.round().view.isOpen) {
      const word = await talk.ask({ for: "word", label: "Word: " }, readRaceWord);
      if (running.offer(word).ok && !process.stdin.isTTY) await nextGrab();
    }
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
    running.noMoreWords();
  }
}
