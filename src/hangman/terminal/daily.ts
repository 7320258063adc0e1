/** `fibber hangman --daily`. The round that counts is stored, so that quitting gives no second try. */
import * as v from "valibot";
import type { Result } from "../../core/errors.ts";
import { accept, unwrap } from "../../core/errors.ts";
import {
  carryOut,
  type Keeping,
  type Played,
  type StoredRound,
  storedRound,
  takeUp,
} from "../../core/modes/kept-round.ts";
import { type Round, startMode } from "../../core/modes/round.ts";
import { openFileStore } from "../../core/terminal/file-store.ts";
import { report, warn } from "../../core/terminal/output.ts";
import { addEntries, newStamp, readPast, recorder } from "../../core/terminal/recorder.ts";
import { playRounds } from "../../core/terminal/talk.ts";
import { localDate } from "../../core/text/dates.ts";
import { count } from "../../core/text/phrases.ts";
import { type DailyView, daily } from "../modes/daily.ts";
import type { HangmanMove } from "../modes/guessing.ts";
import { isCommon, loadWords } from "../node/words.ts";
import { dayIn, firstOfEachDay, streaksOf } from "../rules/daily/days.ts";
import { promiseOf } from "../rules/daily/wording.ts";
import { type Play, playRound } from "./dialogue.ts";
import { type HangmanOptions, openSession } from "./session.ts";

type DailyRound = Round<HangmanMove, DailyView>;
type DailyKeeping = Keeping<Played & { readonly round: DailyRound }>;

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
    const keeping: DailyKeeping = {
      store,
      key: date,
      setup: () => ({ date }),
      play: async (task) =>
        carryOut(daily, task, resources()) as Result<Played & { round: DailyRound }>,
      stamp: newStamp,
      record: (entries) => addEntries(entries, history),
      explain: warn,
    };
    const isPractice = days().has(date);
    const round = isPractice
      ? startMode(daily, { date }, resources())
      : unwrap(await takeUp(keeping)).round;
    note(openingOf(round.view));
    await playRound(session, round, {
      ...(isPractice ? { recorder: recorder(history) } : { play: playKept(keeping, note) }),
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

function playKept(keeping: DailyKeeping, note: (text: string) => void): Play<DailyView> {
  return async (_, move) => {
    const kept = await takeUp(keeping, move);
    if (kept.ok) return accept(kept.value.round);
    if (kept.reason !== "over") return kept;
    note("This round has been finished in another window, like this.");
    return accept(unwrap(await takeUp(keeping)).round);
  };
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
