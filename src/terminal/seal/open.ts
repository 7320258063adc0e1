/** `fibber open`: takes any link, or the code of a stored round. */
import { InputError } from "../../engine/errors.ts";
import { startRound } from "../../engine/hangman/round.ts";
import { challengeLabel, challengeSettings, ownUp } from "../../engine/seal/challenge.ts";
import { type Challenge, parseLink } from "../../engine/seal/link.ts";
import { type PadRecord, padFor, receiveOpening } from "../../engine/seal/records.ts";
import { codeOf, groupCode, type Opening } from "../../engine/seal/seal.ts";
import { headlineOf } from "../../engine/seal/verdict.ts";
import { isCommon, loadWords } from "../../node/words.ts";
import { type HangmanOptions, openTable } from "../hangman/command.ts";
import { playRound } from "../hangman/dialogue.ts";
import { EXIT, paint, plain, report } from "../io/output.ts";
import { playRounds } from "../io/talk.ts";
import { wrap } from "../io/wrap.ts";
import { pads } from "../store/seal-files.ts";
import { keepScore } from "./score-pad.ts";

/** Starts a score pad, checks an opening, or plays a challenge. */
export async function open(pasted: string, options: HangmanOptions): Promise<void> {
  const stored = pads.all();
  const code = groupCode(pasted.toUpperCase().replace(/[\s-]/g, ""));
  const named = stored.find((pad) => codeOf(pad.seal) === code);
  if (!named && /^(\w{4}-){2}\w{4}$/.test(code)) {
    throw new InputError(
      `There is no score pad ${code} here. "fibber seal list" shows those that there are.`,
    );
  }
  const link = named ? ({ kind: "seal", seal: named.seal } as const) : parseLink(pasted);
  if (link.kind === "challenge") return playChallenge(link.challenge, options);
  if (link.kind === "opening") return judge(link.opening, stored, options);
  const pad = padFor(link.seal, stored, new Date().toISOString());
  pads.save(pad);
  const { played, opening } = await keepScore(pad, options.json);
  if (opening) judge(opening, stored, options, played);
}

function judge(
  opening: Opening,
  stored: readonly PadRecord[],
  { json }: HangmanOptions,
  played?: PadRecord,
): void {
  const { verdict, closed } = receiveOpening(opening, stored, { played, list: loadWords() });
  if (closed) pads.save(closed);
  if (!verdict.verified) process.exitCode = EXIT.checkFailed;
  const heading = (verdict.finding === "verified" ? paint.green : paint.red)(
    `${headlineOf(verdict.finding)}.`,
  );
  report(
    json,
    { event: "opened", ...verdict },
    `${paint.bold(heading)}\n${wrap(plain(verdict.message))}`,
  );
}

async function playChallenge(challenge: Challenge, options: HangmanOptions): Promise<void> {
  const list = loadWords();
  const table = await openTable(options);
  const mode = {
    label: challengeLabel(challenge),
    // Either kind must look the same until it is over, and a hint would read out a friend's word.
    commands: new Map(),
    epilogue: () => ({ event: "note", text: ownUp(challenge) }) as const,
  };
  let isRepeat = false;
  await playRounds(table.talk, options.seed, async (seed) => {
    const round = startRound({ ...challengeSettings(challenge, list, seed), isCommon });
    if ("hint" in challenge && challenge.hint)
      table.talk.say({ event: "note", text: `Hint: ${challenge.hint}` });
    await playRound(table, mode, round, isRepeat);
    isRepeat = true;
  });
}
