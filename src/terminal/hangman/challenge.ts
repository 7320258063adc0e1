/** `fibber open`, for a challenge. */
import { isCommon, loadWords } from "../../node/words.ts";
import type { Challenge } from "../../play/friends/links.ts";
import { challenge as mode } from "../../play/hangman/challenge.ts";
import { startMode } from "../../play/round.ts";
import { playRounds } from "../io/talk.ts";
import { readPast, recorder } from "../store/recorder.ts";
import { playRound } from "./dialogue.ts";
import { type HangmanOptions, openSession } from "./session.ts";

/** Plays the round in a friend's link. */
export async function playChallenge(challenge: Challenge, options: HangmanOptions): Promise<void> {
  const history = await readPast(mode.name);
  const resources = { lists: { english: loadWords() }, isCommon, history };
  const session = await openSession(options);
  const note = (text: string) => session.talk.say({ event: "note", text });
  await playRounds(session.talk, options.seed, async (seed) => {
    const round = startMode(mode, { seed, challenge }, resources);
    if (round.view.challenge.clue) note(`Hint: ${round.view.challenge.clue}`);
    await playRound(session, round, {
      recorder: recorder(history),
      ended: (view) => note(view.challenge.admission ?? ""),
    });
  });
}
