/** `fibber hangman --daily`. The round that counts is stored, so that quitting gives no second try. */

import * as v from "valibot";
import { type StoredRound, storedRound } from "../../core/modes/kept-round.ts";
import { startMode } from "../../core/modes/round.ts";
import { openFileStore } from "../../core/terminal/file-store.ts";
import { keepRound } from "../../core/terminal/kept-round.ts";
import { report } from "../../core/terminal/output.ts";
import { readPast, recorder } from "../../core/terminal/recorder.ts";
import { playRounds } from "../../core/terminal/talk.ts";
import { localDate } from "../../core/text/dates.ts";
import { count } from "../../core/text/phrases.ts";
import { type DailyView, daily } from "../modes/daily.ts";
import { isCommon, loadWords } from "../node/words.ts";
import { dayIn, firstOfEachDay, streaksOf } from "../rules/daily/days.ts";
import { promiseOf } from "../rules/daily/wording.ts";
import { playRound } from "./dialogue.ts";
import { type HangmanOptions, openSession } from "./session.ts";

/** A file of version 1 has the saved round as `round`. */
const firstVersion = v.pipe(
  v.object({ v: v.literal(1), round: v.unknown() }),
  v.transform(({ round }): StoredRound => ({ saved: round, recorded: [] })),
);

/** Plays the puzzle of today, or of the day that `--daily` names. */
export async function playDaily(options: HangmanOptions): Promise<void> {
  const store = openFileStore<StoredRound>("daily", v.union([firstVersion, storedRound]));
  const history = await readPast(daily);
  const days = () => firstOfEachDay(history.map(dayIn));
  const lists = { english: loadWords() };
  const resources = () => ({ lists, isCommon, history, today: localDate(new Date()) });
  const session = await openSession(options);
  const note = (text: string) => session.talk.say({ event: "note", text });

  await playRounds(session.talk, undefined, async () => {
    const date = typeof options.daily === "string" ? options.daily : resources().today;
    const setup = { date };
    const kept = days().has(date)
      ? undefined
      : await keepRound(daily, { store, key: date, setup, resources });
    const round = kept?.round ?? startMode(daily, setup, resources());
    note(openingOf(round.view));
    await playRound(session, round, {
      recorder: recorder(history),
      play: kept?.play,
      ended({ practice, daily: { result } }) {
        if (result && !practice) session.talk.say({ event: "share", text: result });
        else if (result) note(`That was practice. Your result stands: ${inOneLine(result)}`);
        else note("Only your first finished round has a result to share.");
        const streaks = streaksOf(days(), resources().today);
        const line = `Streak: ${count(streaks.streak, "day")}. Best: ${streaks.bestStreak}.`;
        report(options.json, { event: "streak", ...streaks }, line);
      },
    });
  });
}

function openingOf({ misses, guesses, daily: { date, result } }: DailyView): string {
  if (guesses.length > 0) return `The puzzle of ${date}, where you left it.`;
  if (result)
    return `The puzzle of ${date}, for practice. Your result stands: ${inOneLine(result)}`;
  return `The puzzle of ${date}. ${promiseOf(misses)}`;
}

function inOneLine(result: string): string {
  return result.replace("\n", " ");
}
