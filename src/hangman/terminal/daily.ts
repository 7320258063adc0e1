/** `fibber hangman --daily`. */

import type { Entry } from "../../core/history/entries.ts";
import { type Round, resumeMode, startMode } from "../../core/modes/round.ts";
import { tryHome } from "../../core/terminal/home.ts";
import { report } from "../../core/terminal/output.ts";
import { readPast, recorder } from "../../core/terminal/recorder.ts";
import { playRounds } from "../../core/terminal/talk.ts";
import { localDate } from "../../core/text/dates.ts";
import { count } from "../../core/text/phrases.ts";
import { type DailyView, daily } from "../modes/daily.ts";
import type { HangmanResources } from "../modes/game.ts";
import type { HangmanMove } from "../modes/guessing.ts";
import { isCommon, loadWords } from "../node/words.ts";
import { dayIn, firstOfEachDay, streaksOf } from "../rules/daily/days.ts";
import { dailyRounds } from "./daily-files.ts";
import { type Extras, playRound } from "./dialogue.ts";
import { type HangmanOptions, openSession } from "./session.ts";

type DailyRound = Round<HangmanMove, DailyView>;

/** Plays the puzzle of today, or of the day that `--daily` names. */
export async function playDaily(options: HangmanOptions): Promise<void> {
  const history = await readPast(daily);
  const lists = { english: loadWords() };
  const resources = () => ({ lists, isCommon, history, today: localDate(new Date()) });
  const session = await openSession(options);
  const { talk } = session;
  await playRounds(talk, undefined, async () => {
    const date = options.daily === true ? undefined : options.daily;
    const fresh = startMode(daily, { date, undo: !talk.interactive }, resources());
    const shared = sharedRound(history, resources);
    const round = shared.refresh(fresh);
    talk.say({ event: "note", text: openingOf(round.view) });
    await playRound(session, round, {
      ...shared,
      ended({ practice, daily: { result } }) {
        const text = result
          ? `That was practice. Your result stands: ${inOneLine(result)}`
          : "Only your first finished round, with nothing taken back, has a result to share.";
        talk.say(result && !practice ? { event: "share", text: result } : { event: "note", text });
        const streaks = streaksOf(firstOfEachDay(history.map(dayIn)), resources().today);
        const line = `Streak: ${count(streaks.streak, "day")}. Best: ${streaks.bestStreak}.`;
        report(options.json, { event: "streak", ...streaks }, line);
      },
    });
  });
}

/** Keeps the round that counts on disk after each move, and reads it again before the next. */
function sharedRound(
  history: Entry[],
  resources: () => HangmanResources,
): Required<Pick<Extras<DailyView>, "recorder" | "refresh">> {
  const log = recorder(history);
  let counts = false;
  let isStored = true;
  return {
    refresh(own) {
      const { date, done } = own.view.daily;
      // After a save has failed, the record on disk is behind this terminal.
      const record = done || !isStored ? undefined : dailyRounds.get(date);
      const stored = record && tryHome(() => resumeMode(daily, record.round, resources()));
      // A round that is over here was finished by another terminal, after this one read the log.
      if (record && stored) history.push(...stored.record([], { id: date, at: record.at }));
      const round =
        stored?.view.status === "playing"
          ? stored
          : resumeMode(daily, own.toJSON().round, resources());
      counts = !round.view.daily.done;
      return round;
    },
    recorder: {
      async keep(round: DailyRound) {
        const isLogged = await log.keep(round);
        const { date } = round.view.daily;
        const at = new Date().toISOString();
        if (counts) isStored = dailyRounds.save({ v: 1, date, at, round: round.toJSON().round });
        return isLogged;
      },
    },
  };
}

function openingOf({ misses, guesses, daily: { date, result } }: DailyView): string {
  const spare = count(misses - 1, "miss", "misses");
  if (guesses.length > 0) return `The puzzle of ${date}, where you left it.`;
  if (result)
    return `The puzzle of ${date}, for practice. Your result stands: ${inOneLine(result)}`;
  return `The puzzle of ${date}. It can be won, with exactly ${spare} to spare.`;
}

function inOneLine(result: string): string {
  return result.replace("\n", " ");
}
