/** Statistics, derived from the log. */

import type { Entry, HangmanEntry, RaceEntry, TwentyEntry } from "../../core/history/entries.ts";
import { type Day, dayIn, firstOfEachDay, streaksOf } from "../../hangman/rules/daily/days.ts";

/** The totals of some rounds. */
export interface Tally {
  rounds: number;
  wins: number;
  /** The rounds in which a hint was taken. */
  hinted: number;
  /** The wins since the last loss. The daily puzzle's group counts days instead. */
  streak: number;
  bestStreak: number;
  /** The score, where rounds have one. */
  points?: number;
}

/** A game's totals, and the same for each host or mode. */
export interface GameStats extends Tally {
  readonly game: Played["kind"];
  readonly groups: (Tally & { readonly name: string })[];
}

type Played = HangmanEntry | TwentyEntry | RaceEntry;

/** What statistics need of a round. */
export interface Outcome extends Partial<Pick<HangmanEntry, "hinted" | "practice" | "points">> {
  readonly id: string;
  readonly game: Played["kind"];
  /** Its host or mode. */
  readonly group: string;
  readonly won: boolean;
  readonly day?: Day;
}

/** What statistics need of an entry: a round's outcome, or the IDs of rounds that are withdrawn. */
export function outcomeOf(entry: Entry): Outcome | readonly string[] {
  if (entry.kind === "lesson") return [];
  if (entry.kind === "forget") return entry.rounds ?? [];
  const outcome = { id: entry.id, game: entry.kind, group: groupOf(entry), won: entry.won };
  if (entry.kind !== "hangman") return outcome;
  const { hinted, practice, points } = entry;
  return { ...outcome, hinted, practice, points, day: dayIn(entry) };
}

/**
 * The statistics of each game that was played. Practice and repeats of a daily puzzle are left out.
 * `today` is the player's own date, which tells whether the daily streak has lapsed.
 */
export function statsOf(
  outcomes: readonly (Outcome | readonly string[])[],
  today?: string,
): GameStats[] {
  const games: GameStats[] = (["hangman", "twenty", "race"] as const).map((game) => ({
    game,
    ...noRounds(),
    groups: [],
  }));
  const withdrawn = new Set(outcomes.flatMap((ids) => ("game" in ids ? [] : ids)));
  const rounds = outcomes.filter(
    (round): round is Outcome => "game" in round && !withdrawn.has(round.id),
  );
  const days = firstOfEachDay(rounds.map(({ day }) => day));
  for (const round of rounds) {
    const isRepeat = round.day && round.day !== days.get(round.day.date);
    if (round.practice || isRepeat) continue;
    const game = games.find(({ game }) => game === round.game) as GameStats;
    const group = game.groups.find(({ name }) => name === round.group) ?? {
      name: round.group,
      ...noRounds(),
    };
    if (group.rounds === 0) game.groups.push(group);
    add(game, round);
    add(group, round);
  }
  const daily = games.flatMap(({ groups }) => groups).find(({ name }) => name === "daily");
  if (daily) Object.assign(daily, streaksOf(days, today));
  return games.filter((game) => game.rounds > 0);
}

/** The share of wins, rounded, but never to 100% or 0% unless that is so. */
export function winRate({ wins, rounds }: Tally): string {
  const percent = Math.round((100 * wins) / rounds);
  return `${Math.min(wins < rounds ? 99 : 100, Math.max(wins > 0 ? 1 : 0, percent))}%`;
}

function noRounds(): Tally {
  return { rounds: 0, wins: 0, hinted: 0, streak: 0, bestStreak: 0 };
}

function groupOf(round: Played): string {
  if (round.kind === "hangman" && round.mode === "plain") return round.host;
  return round.kind === "twenty" && round.host ? `${round.mode}, ${round.host}` : round.mode;
}

function add(tally: Tally, { won, hinted = false, points }: Outcome): void {
  tally.rounds++;
  tally.wins += Number(won);
  tally.hinted += Number(hinted);
  tally.streak = won ? tally.streak + 1 : 0;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  if (points !== undefined) tally.points = (tally.points ?? 0) + points;
}
