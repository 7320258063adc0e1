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

/** What statistics need of a round. */
export interface Outcome
  extends Partial<Pick<HangmanEntry, "hinted" | "practice" | "date" | "points">> {
  readonly game: Played["kind"];
  /** Its host or mode. */
  readonly group: string;
  readonly won: boolean;
}

/** The outcome of an entry, if it is a round. */
export function outcomeOf(entry: Entry): Outcome | undefined {
  if (entry.kind === "lesson" || entry.kind === "forget") return undefined;
  const outcome = { game: entry.kind, group: groupOf(entry), won: entry.won };
  if (entry.kind !== "hangman") return outcome;
  const { hinted, practice, date, points } = entry;
  return { ...outcome, hinted, practice, date, points };
}

/** The statistics of each game that was played. Practice and repeats of a daily puzzle are left out. */
export function statsOf(outcomes: readonly (Outcome | undefined)[]): GameStats[] {
  const games: GameStats[] = (["hangman", "twenty", "race"] as const).map((game) => ({
    game,
    ...noRounds(),
    groups: [],
  }));
  const days = new Set<string>();
  for (const round of outcomes) {
    if (!round) continue;
    const isRepeat = round.date !== undefined && days.has(round.date);
    if (round.date !== undefined) days.add(round.date);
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
  return games.filter((game) => game.rounds > 0);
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
