/** `fibber hangman --daily`. */
import { localDate } from "../../engine/text/dates.ts";
import { count } from "../../engine/text/phrases.ts";
import { isCommon, loadWords } from "../../node/words.ts";
import { daily } from "../../play/hangman/daily.ts";
import { startMode } from "../../play/round.ts";
import { playRounds } from "../io/talk.ts";
import { readPast, recorder } from "../store/recorder.ts";
import { playRound } from "./dialogue.ts";
import { type HangmanOptions, openSession } from "./session.ts";

/** Plays the puzzle of today, or of the day that `--daily` names. */
export async function playDaily(options: HangmanOptions): Promise<void> {
  const history = await readPast(daily.name);
  const today = localDate(new Date());
  const resources = { lists: { english: loadWords() }, isCommon, history, today };
  const date = options.daily === true ? today : options.daily;
  const session = await openSession(options);
  const { talk } = session;
  await playRounds(talk, date, async () => {
    const round = startMode(daily, { date, undo: !talk.interactive }, resources);
    const spare = count(round.view.misses - 1, "miss", "misses");
    talk.say({
      event: "note",
      text: `The puzzle of ${date}. It can be won, with exactly ${spare} to spare.`,
    });
    await playRound(session, round, {
      recorder: recorder(history),
      ended({ practice, daily: { result } }) {
        const text =
          "Only your first finished round, with nothing taken back, has a result to share.";
        talk.say(result && !practice ? { event: "share", text: result } : { event: "note", text });
      },
    });
  });
}
