/** Finds the answers that take a program to its first guess, and plays a first round. */
import { at } from "../../../core/lists.ts";
import { isEvident } from "./boards.ts";
import type { Plan } from "./player.ts";
import { type RoundLog, showedLetter, unstarted } from "./round-log.ts";
import { TRY_INPUT } from "./setup.ts";
import type { Sitting } from "./sitting.ts";
import { exploring, type Guide, scripted, settingIn } from "./way-in.ts";

const MOST_TRIES = 16;

/** Gives whether there is a way in. The sitting keeps the round that shows it, or else the first. */
export async function findWayIn(sitting: Sitting): Promise<boolean> {
  const { input, args } = sitting.subject;
  const tries: RoundLog[] = [];
  const works = async (plan: Plan, guide: () => Guide) => {
    const round = at(await sitting.rehearse(plan, undefined, guide), 0);
    tries.push(round);
    if (!round.setup || !isGame(round)) return false;
    sitting.way = round.setup;
    sitting.rounds.push(round);
    return true;
  };
  const plans: Plan[] = [
    { length: sitting.near(6), misses: 8, goal: "corner" },
    { length: sitting.near(4), misses: 6, goal: "corner" },
  ];
  for (const plan of plans) {
    const supplies = sitting.supplies(plan);
    if (input && (await works(plan, () => scripted(input, supplies)))) return true;
    // The answers are counted through like an odometer's digits: the last prompt's change first.
    let picks: number[] | undefined = input ? undefined : [];
    for (let i = 0; picks && i < MOST_TRIES && sitting.hasTime; i++) {
      const [own, counts]: [number[], number[]] = [picks, []];
      const guide = () => {
        counts.length = 0;
        return exploring((count) => own[counts.push(count) - 1] ?? 0, supplies);
      };
      if (await works(plan, guide)) return true;
      // A program that broke down at a plain answer to a plain question would do so again.
      const { setup, charges } = at(tries, tries.length - 1);
      const isBroken = !setup && charges.some(({ finding }) => finding.kind !== "unreadable");
      picks = plan === plans[0] && !isBroken ? after(own, counts) : undefined;
    }
    const wasTold = sitting.lastRun?.typed.length !== 0 || args.some((arg) => arg.includes("{"));
    if (!wasTold || at(tries, 0).charges.some(({ finding }) => finding.kind === "hang")) break;
  }
  const first = at(tries, 0);
  const [charge] = first.charges;
  // What was typed as a guess may have been no guess at all, so nothing that followed is a fault.
  const message = `No round could be followed. ${charge?.finding.message ?? ""} ${TRY_INPUT}`;
  const transcript = charge?.finding ??
    first.moves.at(-1)?.transcript ?? { typed: [], printed: [] };
  sitting.rounds.push(
    first.setup ? unstarted({ ...transcript, kind: "unreadable", message }) : first,
  );
  return false;
}

/** Whether a round was surely Hangman: it showed a letter, named a word, or had plain boards and prompts. */
function isGame(round: RoundLog): boolean {
  const { setup, word, charges } = round;
  if (showedLetter(round) || (word !== undefined && charges.length === 0)) return true;
  if (!setup?.asksPlainly || !setup.isLengthSure || setup.boards.length === 0) return false;
  // With no letter to go by, only a board that is plainly one, or has the length asked for, is no gallows.
  const isAsked = setup.cues.some(({ line }) => settingIn(line) === "length");
  if (!isAsked && !setup.boards.some(isEvident)) return false;
  const isRead = charges.every(({ finding }) => finding.kind !== "unreadable");
  const isPlayedOut = round.ending !== undefined && round.premises.every((own) => own === "count");
  return isRead && (isPlayedOut || setup.cues.every(({ isSure }) => isSure));
}

/** The next answers to try, if the prompts that had `counts` likely answers have any left. */
function after(picks: readonly number[], counts: readonly number[]): number[] | undefined {
  const all = counts.map((_, i) => picks[i] ?? 0);
  const last = all.findLastIndex((pick, i) => pick + 1 < at(counts, i));
  return last < 0 ? undefined : [...all.slice(0, last), at(all, last) + 1];
}
