/** Types what a program must turn down, and sees whether it asks again. */
import { quoted, series } from "../../../../core/text/phrases.ts";
import { breakdown, failed, lastWords, type Mark, transcriptOf } from "../../finding.ts";
import type { Dialogue } from "../../program.ts";
import { promptOf } from "../../prompts.ts";
import type { Plan } from "../player.ts";
import type { Referee } from "../referee.ts";
import { firstSetup } from "../setup.ts";
import type { Sitting } from "../sitting.ts";
import { following, type Guide, settingIn } from "../way-in.ts";
import { countersIn } from "../wording.ts";

const isBad = ({ result }: Mark) => result !== "pass";

/** Marks `asks-length-again`, with lengths that the list has no word of. */
export async function markLengthAgain(sitting: Sitting): Promise<Mark> {
  const { way, dictionary, rounds } = sitting;
  const lengths = new Set(rounds.flatMap(({ setup }) => setup?.length ?? []));
  const [length] = lengths;
  // Only a second length shows that it is the typed number which sets the board.
  const isHeeded = lengths.size > 1 || dictionary.lengths.length === 1;
  if (!length || !isHeeded || !way.cues.some(({ line }) => settingIn(line) === "length"))
    return { result: "unknown", message: "It was not seen to ask for a length." };
  const plan: Plan = { length, misses: 6, goal: "waste" };
  for (const absent of dictionary.absentLengths) {
    const mark = await sitting.run(
      plan,
      (dialogue) => tryLength(sitting, dialogue, plan, absent),
      isBad,
    );
    if (isBad(mark)) return mark;
  }
  return { result: "pass" };
}

async function tryLength(
  sitting: Sitting,
  dialogue: Dialogue,
  plan: Plan,
  absent: number,
): Promise<Mark> {
  const { way, dictionary } = sitting;
  const usual = following(way, sitting.supplies(plan));
  // "No such words. Play again?" also leads back to the question.
  const guide: Guide = (text, done) =>
    usual(text, done) ?? following(way, sitting.supplies(plan), sitting.yes)(text, []);
  const passed = await sitting.approach(dialogue, plan, guide, [absent]);
  const given = `Given the length ${absent}, which no word of the list has`;
  const fail = (message: string) =>
    failed(`${message} Say that there is no such word, and ask again.`, transcriptOf(dialogue));
  if (passed.given.length === absent) {
    const broken = breakdown(dialogue, given);
    if (broken) return fail(broken.message);
    if (dialogue.last.state === "exited") return fail(`${given}, it exited.`);
    if (passed.isReady && promptIsGuess(dialogue, sitting))
      return fail(`${given}, it started the round.`);
  } else {
    const setup = firstSetup(dialogue, passed, dictionary.lengths);
    if (!("kind" in setup) && setup.isLengthSure && promptIsGuess(dialogue, sitting))
      return { result: "pass" };
    if ("kind" in setup && setup.kind !== "unreadable")
      return fail(`${given}, it asked again. ${setup.message}`);
  }
  return {
    result: "unknown",
    message: `${given}, it printed ${lastWords(dialogue.last.text)}, which could not be followed.`,
  };
}

function promptIsGuess({ last }: Dialogue, { way }: Sitting): boolean {
  return promptOf(last.text) === way.guessPrompt && last.text.trim() !== "";
}

/** Marks `asks-repeat-again`. `countsRightly` says that rounds without a repeat end on time. */
export async function markRepeatAgain(sitting: Sitting, countsRightly: boolean): Promise<Mark> {
  let mark: Mark = { result: "unknown" };
  // A round may be won before a letter has missed, and then another is needed.
  for (const [goal, length] of [
    ["corner", 6],
    ["waste", 4],
  ] as const) {
    const plan: Plan = { length: sitting.near(length), misses: 8, goal };
    mark = await sitting.run(
      plan,
      (dialogue) => tryRepeats(sitting, dialogue, plan, countsRightly),
      isBad,
    );
    if (mark.result !== "unknown") break;
  }
  return mark;
}

/** Plays a round in which the first miss and the first hit are each typed twice. */
async function tryRepeats(
  sitting: Sitting,
  dialogue: Dialogue,
  plan: Plan,
  countsRightly: boolean,
): Promise<Mark> {
  const unknown: Mark = {
    result: "unknown",
    message: "There was no telling what a repeated letter cost.",
  };
  const setup = await sitting.setUp(dialogue, plan);
  if ("kind" in setup) return unknown;
  const repeated = new Map<boolean, string>();
  const advice = "A repeated letter must be asked again, and cost nothing.";
  let fault: Mark | undefined;
  let isMissFree = false;
  /** The counter when a miss was repeated, until the next one is shown. */
  let pending: number | undefined;

  const repeat = async ({ moves, missesLeft }: Referee) => {
    const move = moves.at(-1);
    if (!move) return true;
    const before = setup.hasCounter ? countersIn(move.said).at(-1) : undefined;
    isMissFree ||= pending !== undefined && before === pending - Number(move.isMiss);
    pending = undefined;
    if (repeated.has(move.isMiss) || (missesLeft ?? 2) < 2) return true;
    repeated.set(move.isMiss, move.guess);
    await sitting.guess(dialogue, move.guess, setup);
    const when = `When the ${move.isMiss ? "miss" : "hit"} "${move.guess}" was typed again`;
    const after = countersIn(dialogue.last.text).at(-1);
    const problem =
      breakdown(dialogue, when)?.message ??
      (dialogue.last.state === "exited" ? `${when}, it exited.` : undefined);
    const isCharged = before !== undefined && after !== undefined && after < before;
    const cost = isCharged
      ? `${when}, the misses left went from ${before} to ${after}.`
      : undefined;
    if (problem ?? cost) fault = failed(`${problem ?? cost} ${advice}`, transcriptOf(dialogue));
    if (move.isMiss && after === undefined) pending = before;
    isMissFree ||= move.isMiss && after !== undefined && after === before;
    return !fault;
  };
  const { ending, moves, charges } = await sitting.playRound(dialogue, plan, setup, repeat);
  if (fault) return fault;

  const allowed = setup.misses ?? sitting.usualMisses;
  const taken = moves.at(-1)?.wrong.length ?? 0;
  if (countsRightly && ending === "lost" && allowed !== undefined && repeated.size > 0) {
    const isEarly =
      charges.some(({ finding }) => finding.kind === "miscount") ||
      (!setup.misses && taken < allowed);
    const letters = series([...repeated.values()].map(quoted), "and");
    if (isEarly)
      return failed(
        `With ${letters} typed twice, the round was lost before ${allowed} different letters had missed. ${advice}`,
        transcriptOf(dialogue),
      );
    isMissFree ||= repeated.has(true) && taken === allowed;
  }
  return isMissFree ? { result: "pass" } : unknown;
}
