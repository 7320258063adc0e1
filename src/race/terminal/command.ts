/** `fibber race`. */
import { accept, InputError, unwrap } from "../../core/errors.ts";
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

/** The root that the player expects, and its words unless it was pasted. */
interface Prediction {
  readonly root: string;
  readonly words?: readonly string[];
}

/** Plays a race. A person at a terminal is then offered another. */
export async function race(options: RaceOptions): Promise<void> {
  const { root, hard = false, seed, json } = options;
  const speed = positiveFlag("--speed", options.speed ?? "1");
  const given = root === undefined ? undefined : { root: unwrap(readRoot(root), "--root") };
  const talk = await openTalk(json, renderRace);
  let prediction: Prediction | undefined;
  for (let round = 1; ; round++) {
    prediction = given ?? (await askPrediction(talk, prediction));
    const sleeps = seed === undefined || round === 1 ? seed : `${seed}/${round}`;
    const hasEnded = await playRace(talk, prediction, { hard, seed: sleeps, speed });
    if (!hasEnded || !talk.interactive || !(await talk.agree("again", "Race again?", true))) return;
  }
}

function askPrediction(talk: Talk<RaceTalkEvent>, last?: Prediction): Promise<Prediction> {
  const label = last
    ? "Type four words, paste a root, or press Enter for the same again:\n> "
    : "Type the four words that you will send, or paste their root:\n> ";
  return talk.ask<Prediction>({ for: "root", label }, (line) =>
    last && !line.trim() ? accept(last) : readPrediction(line),
  );
}

/** False if the words ran out before the end. */
async function playRace(
  talk: Talk<RaceTalkEvent>,
  { root: expected, words }: Prediction,
  { hard, seed, speed }: { hard: boolean; seed?: string; speed: number },
): Promise<boolean> {
  talk.say({ event: "start", expected, hard, words });

  let onGrab = () => {};
  const start = startMode(mode, { ...(words ? { words } : { root: expected }), hard, seed }, {});
  const running = runOnThreads(start, threads, {
    speed,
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
    if (!end) return false;
    const round = running.round();
    await recorder().keep(round);
    talk.say({ ...end, built: round.view.built, words, explanation: round.view.explanation });
    return true;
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
  // Only a person means something by Enter alone. In a script, a blank line is a slip.
  const readWord = (line: string) => {
    const { planned, built } = running.round().view;
    const next = talk.interactive ? (planned?.[built.length] ?? planned?.at(-1)) : undefined;
    return readRaceWord(line.trim() || (next ?? ""));
  };
  try {
    // A person is heard out until the monitor looks, or a late Enter would answer "Race again?".
    while (talk.interactive || running.round().view.isOpen) {
      const word = await talk.ask({ for: "word", label: "Word: " }, readWord);
      if (running.offer(word).ok && !process.stdin.isTTY) await nextGrab();
    }
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
    running.noMoreWords();
  }
}
