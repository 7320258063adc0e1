/** `fibber hangman --daily`. */
import { InputError } from "../../engine/errors.ts";
import { dailyPuzzle, dailySettings, shareText } from "../../engine/hangman/daily.ts";
import { startRound } from "../../engine/hangman/round.ts";
import type { WordList } from "../../engine/hangman/word-list.ts";
import { outcomeOf } from "../../engine/history/stats.ts";
import { localDate } from "../../engine/text/dates.ts";
import { count } from "../../engine/text/phrases.ts";
import { isCommon } from "../../node/words.ts";
import { playRounds } from "../io/talk.ts";
import { tryHome } from "../store/home.ts";
import { readLog } from "../store/log-reader.ts";
import { type Mode, playRound, type Table, usualCommands } from "./dialogue.ts";

/** Plays the puzzle of a day; `true` is today. */
export async function playDaily(table: Table, list: WordList, day: string | true): Promise<void> {
  const today = localDate(new Date());
  const puzzle = dailyPuzzle(list, day === true ? today : day);
  if (puzzle.date > today)
    throw new InputError(`--daily: ${puzzle.date} has not come yet. Today is ${today}.`);
  const mode: Mode = {
    label: { mode: "daily", host: "perfect", list: "english", date: puzzle.date },
    commands: usualCommands(table),
    epilogue: (play) =>
      play.practice
        ? {
            event: "note",
            text: "Only your first finished round, with nothing taken back, has a result to share.",
          }
        : { event: "share", text: shareText(puzzle, play.round, play) },
  };
  let isRepeat = tryHome(() => readLog((entry) => outcomeOf(entry)?.date))?.entries.includes(
    puzzle.date,
  );
  await playRounds(table.talk, puzzle.date, async () => {
    const text = `The puzzle of ${puzzle.date}. It can be won, with exactly ${count(puzzle.misses - 1, "miss", "misses")} to spare.`;
    table.talk.say({ event: "note", text });
    await playRound(
      table,
      mode,
      startRound({ ...dailySettings(list, puzzle), isCommon }),
      isRepeat,
    );
    isRepeat = true;
  });
}
