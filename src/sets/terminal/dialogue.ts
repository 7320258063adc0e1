/** A set in the terminal: each entry as a round, and then the summary. */

import { unwrap } from "../../core/errors.ts";
import { type Round, startMode } from "../../core/modes/round.ts";
import { paint, report } from "../../core/terminal/output.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { localDate } from "../../core/text/dates.ts";
import { isCommon } from "../../hangman/node/words.ts";
import { playRound } from "../../hangman/terminal/dialogue.ts";
import { type HangmanOptions, openSession, type Session } from "../../hangman/terminal/session.ts";
import type { SetSummary } from "../modes/result.ts";
import { set as mode, type SetMove, type SetSetup, type SetView } from "../modes/set.ts";

type SetRound = Round<SetMove, SetView>;

/** Plays a set. A script cannot ignore a prompt, so only a person is offered the missed entries. */
export async function playSet(
  setup: Omit<SetSetup, "seed">,
  options: HangmanOptions & { readonly name?: string },
): Promise<void> {
  const seed = options.seed ?? Math.random().toString(36).slice(2);
  let round: SetRound = startMode(
    mode,
    { ...setup, seed },
    { isCommon, today: localDate(new Date()) },
  );
  if (options.name) round = unwrap(round.play({ type: "sign", text: options.name }));
  const session = { ...(await openSession(options)), gentle: !round.view.set.gallows };
  const { talk } = session;
  if (talk.interactive) {
    const text = `${setup.set.title}. Guess a letter or the whole answer, or type /hint or /giveup.`;
    talk.say({ event: "note", text });
  }
  for (;;) {
    const ended = await playEntries(session, round);
    const { summary } = ended.view.set;
    if (summary) report(options.json, { event: "summary", ...summary }, drawSummary(summary));
    const again = ended.play({ type: "retryMissed" });
    if (!again.ok || !talk.interactive) return;
    if (!(await talk.agree("again", "Try the missed ones again?", true))) return;
    round = again.value;
  }
}

/** Plays up to the last entry, or until the player has had enough. */
async function playEntries(session: Session, from: SetRound): Promise<SetRound> {
  for (let round = from; ; ) {
    const { clue = null, number, of } = round.view.set;
    const ended: SetRound = await playRound(session, round, { entry: { clue, number, of } });
    const next = ended.play({ type: "next" });
    if (!next.ok || !(await session.talk.agree("again", "Next?", true))) return ended;
    round = next.value;
  }
}

function drawSummary({ solved, text }: SetSummary): string {
  const [score = "", ...rest] = text.split("\n");
  const found = solved.length > 0 ? [`Solved: ${solved.join(", ")}`] : [];
  return `\n${[paint.bold(score), ...found, ...rest].map((line) => wrap(line)).join("\n")}\n`;
}
