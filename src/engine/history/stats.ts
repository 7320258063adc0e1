/** Statistics, derived from the log. */
import type { Entry, HangmanEntry, RaceEntry, TwentyEntry } from "./entries.ts";

/** The totals of some rounds. */
export interface Tally {
  rounds: number;
  wins: number;
  /** The rounds in which a hint was taken. */
  hinted: number;
  /** The wins since the last loss. */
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

/** The statistics of each game that was played. Practice and repeats of a daily puzzle are left out. */
export function statsOf(entries: readonly Entry[]): GameStats[] {
  const games: GameStats[] = (["hangman", "twenty", "race"] as const).map((game) => ({
    game,
    ...noRounds(),
    groups: [],
  }));
  const days = new Set<string>();
  for (const entry of entries) {
    if (entry.kind === "lesson" || entry.kind === "forget") continue;
    if (entry.kind === "hangman") {
      const isRepeat = entry.date !== undefined && days.has(entry.date);
      if (entry.date !== undefined) days.add(entry.date);
      if (entry.practice || isRepeat) continue;
    }
    const game = games.find(({ game }) => game === entry.kind) as GameStats;
    const name = groupOf(entry);
    const group = game.groups.find((group) => group.name === name) ?? { name, ...noRounds() };
    if (group.rounds === 0) game.groups.push(group);
    add(game, entry);
    add(group, entry);
  }
  return games.filter((game) => game.rounds > 0);
}

function noRounds(): Tally {
  return { rounds: 0, wins: 0, hinted: 0, streak: 0, bestStreak: 0 };
}

function groupOf(round: Played): string {
  if (round.kind === "hangman" && round.mode === "plain") return round.host;
  return round.kind === "twenty" && round.host ? `${round.mode}, ${round.host}` : round.mode;
}

function add(tally: Tally, round: Played): void {
  tally.rounds++;
  tally.wins += Number(round.won);
  tally.streak = round.won ? tally.streak + 1 : 0;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  if (round.kind !== "hangman") return;
  tally.hinted += Number(round.hinted);
  if (round.points !== undefined) tally.points = (tally.points ?? 0) + round.points;
}
