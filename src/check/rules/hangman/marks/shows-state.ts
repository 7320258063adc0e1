/** Whether a program shows the wrong guesses and the misses left, in whatever words. */
import { series } from "../../../../core/text/phrases.ts";
import { failed, linesOf, type Mark } from "../../finding.ts";
import { readable } from "../../prompts.ts";
import type { Move, RoundLog } from "../round-log.ts";
import { countersIn } from "../wording.ts";

/** Fewer replies than this could agree by chance. */
const REPLIES_NEEDED = 4;
/** A reply, or a line, with this many letters that were not guessed is listing those still to try. */
const KEYBOARD = { letters: 12, row: 5 };
const WRONG_LIST = /^\W*(?:wrong|incorrect|missed|misses)(?: guesses| letters)?(?: so far)?:(.*)/m;
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");

/** A miss in the middle of a round, with what went before it. */
interface Miss extends Move {
  readonly text: string;
  readonly guesses: readonly string[];
  /** The reply to the guess before, if that was a miss too. */
  readonly textBefore: string | undefined;
}

/** Marks `shows-state`. */
export function markShowsState(rounds: readonly RoundLog[]): Mark {
  const mixed = rounds.flatMap(({ moves }) => moves.filter(listsHitAsWrong))[0];
  if (mixed)
    return failed(`${mixed.when}, it lists that hit among the wrong guesses.`, mixed.transcript);
  const misses = rounds
    .filter(({ charges }) => charges.every(({ finding }) => finding.kind !== "unreadable"))
    .flatMap(({ moves }) =>
      moves.map((move, i) => ({
        ...move,
        text: readable(move.said),
        guesses: moves.slice(0, i + 1).map(({ guess }) => guess),
        textBefore: moves[i - 1]?.isMiss ? readable(moves[i - 1]?.said ?? "") : undefined,
      })),
    )
    .filter(({ isMiss, isLast, wrong }) => isMiss && !isLast && wrong.length > 1);
  const example = misses.find(({ wrong }) => wrong.length > 2);
  if (!example || misses.length < REPLIES_NEEDED)
    return { result: "unknown", message: "Too few misses were played." };
  const parts = [
    { name: "the wrong guesses", isShown: showsWrongGuesses(misses) },
    { name: "the number of misses left", isShown: showsMissesLeft(misses) },
  ];
  const named = (isShown?: boolean) =>
    parts.filter((part) => part.isShown === isShown).map(({ name }) => name);
  if (named(false).length > 0)
    return failed(
      `${example.when}, after the misses ${series(example.wrong, "and")}, it does not show ${series(named(false), "or")}.`,
      example.transcript,
    );
  return named(undefined).length === 0
    ? { result: "pass" }
    : {
        result: "unknown",
        message: `There was no telling whether it shows ${series(named(undefined), "and")}.`,
      };
}

/** Whether every guess up to a hit stands under a label such as "Wrong guesses". */
function listsHitAsWrong({ isMiss, isLast, said }: Move, i: number, all: readonly Move[]): boolean {
  // Fewer letters could spell a number, as in "Misses: one".
  if (isMiss || isLast || i < 3) return false;
  const listed: string[] = WRONG_LIST.exec(readable(said))?.[1]?.match(/\p{L}/gu) ?? [];
  return (
    listed.length === i + 1 && all.slice(0, i + 1).every(({ guess }) => listed.includes(guess))
  );
}

function showsWrongGuesses(misses: readonly Miss[]): boolean | undefined {
  const share = misses.filter(listsWrongGuesses).length / misses.length;
  if (share > 0.9) return true;
  const hasKeyboard = misses.some((miss) => keysIn(miss.text, miss) >= KEYBOARD.letters);
  // A few letters, such as "a" and "i", are in any English sentence.
  return hasKeyboard || share >= 0.25 ? undefined : false;
}

function listsWrongGuesses(miss: Miss): boolean {
  const { wrong, guesses } = miss;
  const text = linesOf(miss.text)
    .filter((line) => keysIn(line, miss) < KEYBOARD.row)
    .join("\n");
  const listed = runsIn(text).filter((run) => [...run].every((letter) => guesses.includes(letter)));
  // The list may run into the words beside it.
  const orders = [wrong, guesses].flatMap((own) => [own, own.toSorted()]);
  const isJoined = wrong.length > 2 && orders.some((order) => text.includes(order.join("")));
  return isJoined || wrong.every((letter) => listed.join("").includes(letter));
}

/** How many letters that were not guessed stand alone in some text, or in a run of the alphabet. */
function keysIn(text: string, { guesses }: Miss): number {
  const isInOrder = (run: string) => [...run].every((letter, i) => letter > run.charAt(i - 1));
  const keys = runsIn(text).filter((run) => run.length === 1 || (run.length > 5 && isInOrder(run)));
  return [...new Set(keys.join(""))].filter((letter) => !guesses.includes(letter)).length;
}

function runsIn(text: string): string[] {
  return text.match(/[\p{L}\p{M}]+/gu) ?? [];
}

function showsMissesLeft(misses: readonly Miss[]): boolean | undefined {
  const pairs = misses.filter(({ textBefore }) => textBefore !== undefined);
  const shareOf = (some: readonly Miss[], test: (miss: Miss) => boolean) =>
    some.filter(test).length / some.length;
  const moves =
    (by: number) =>
    ({ text, textBefore = "" }: Miss) =>
      numbersIn(textBefore).some((number) => numbersIn(text).includes(number + by));
  const isOutOf = ({ text, wrong }: Miss) =>
    new RegExp(`\\b${wrong.length} ?(?:/|of|out of) ?\\d`).test(text);
  // One sign for each miss left, as with a row of hearts.
  const signs = [...new Set(misses[0]?.text.match(/[^\s\w]|\b[xo]/gu))];
  const hasTally =
    (sign: string) =>
    ({ text, textBefore = "" }: Miss) => {
      const [now, before] = [text, textBefore].map((own) =>
        linesOf(own).map((line) => line.split(sign).length - 1),
      );
      return (
        before?.some((own) => own > 1 && !now?.includes(own) && now?.includes(own - 1)) === true
      );
    };
  const shares = [
    shareOf(misses, ({ text }) => countersIn(text).length > 0),
    shareOf(misses, isOutOf),
    ...[moves(-1), ...signs.map(hasTally)].map((test) => shareOf(pairs, test) || 0),
  ];
  // The last miss is often worded apart: "Last chance!"
  if (pairs.length >= REPLIES_NEEDED && Math.max(...shares) >= 0.75) return true;
  const mayShow =
    pairs.length < REPLIES_NEEDED || Math.max(...shares) >= 0.5 || shareOf(pairs, moves(1)) >= 0.75;
  return mayShow ? undefined : false;
}

function numbersIn(text: string): number[] {
  return (text.match(/\d+|[a-z]+/g) ?? [])
    .map((word) => (/\d/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word)))
    .filter((number) => number >= 0);
}
