/** Statistics, derived from the log. Each mode says how its rounds are counted. */
import type { Finished, GameFacts, Streaks } from "../../core/history/counting.ts";
import { type Entry, isKind, withdrawnBy } from "../../core/history/entries.ts";
import type { AnyMode } from "../../core/modes/mode.ts";
import { ALL_GAMES, MODES } from "./all.ts";

/** The totals of some rounds. */
export interface Tally extends Streaks {
  readonly rounds: number;
  readonly wins: number;
  /** The rounds in which a hint was taken. */
  readonly hinted: number;
  /** The score, where rounds have one. */
  readonly points?: number;
}

/** A game's totals, and the same for each host or mode. */
export interface GameStats extends Tally, Pick<GameFacts, "title" | "winning"> {
  /** Its kind in history. */
  readonly game: string;
  readonly groups: readonly (Tally & { readonly name: string; readonly title: string })[];
}

/** What statistics keep of a round. */
interface Counted extends Pick<Finished, "won" | "hinted" | "practice" | "points"> {
  readonly id: string;
  readonly game: GameFacts;
  readonly mode?: AnyMode;
  readonly row: { readonly name: string; readonly title: string };
  /** Shared by rounds of which only the first counts. */
  readonly once?: string;
  /** The whole entry, for a mode that works out its own streaks. */
  readonly entry?: Entry;
}

/** What statistics keep of an entry: a round, or else the IDs that it withdraws. */
export type Gist = Counted | readonly string[];

/** Boils an entry down, so that a long history fits in memory. */
export function gistOf(entry: Entry): Gist {
  const game = ALL_GAMES.find(({ rounds }) => isKind(entry, rounds));
  if (!game || !isKind(entry, game.rounds)) return withdrawnBy(entry);
  const { id, won, hinted, practice, points } = entry;
  const mode = MODES.find(
    (mode) => mode.game === game && (mode.counting?.recordedAs ?? [mode.name]).includes(entry.mode),
  );
  const { rowOf, onceFor, streaksOf } = mode?.counting ?? {};
  const row = rowOf?.(entry) ?? { name: entry.mode, title: mode?.title ?? entry.mode };
  const [once, whole] = [onceFor?.(entry), streaksOf && entry];
  return { id, won, hinted, practice, points, game, mode, row, once, entry: whole };
}

/**
 * The statistics of each game that was played. Practice and repeats are left out. `today` is the
 * player's own date, which tells whether a streak of days has lapsed.
 */
export function statsOf(gists: readonly Gist[], today?: string): GameStats[] {
  const withdrawn = new Set(gists.flatMap((ids) => ("game" in ids ? [] : ids)));
  const rounds = gists.flatMap((round) =>
    "game" in round && !withdrawn.has(round.id) ? round : [],
  );
  const counted = withoutRepeats(rounds).filter(({ practice }) => !practice);
  return ALL_GAMES.flatMap((game) => {
    const own = counted.filter((round) => round.game === game);
    if (own.length === 0) return [];
    const rows = new Map(own.map((round) => [round.row.name, round]));
    const groups = [...rows.values()].map(({ row, mode }) => ({
      ...row,
      ...tallyOf(own.filter((round) => round.row.name === row.name)),
      ...mode?.counting?.streaksOf?.(
        rounds.flatMap((round) => (round.mode === mode && round.entry) || []),
        today,
      ),
    }));
    const { title, winning } = game;
    return { game: game.rounds.entries.kind.literal, title, winning, ...tallyOf(own), groups };
  });
}

function withoutRepeats(rounds: readonly Counted[]): Counted[] {
  const seen = new Set<string>();
  return rounds.filter(({ row, once }) => {
    const key = `${row.name} ${once}`;
    return once === undefined || (!seen.has(key) && seen.add(key));
  });
}

function tallyOf(rounds: readonly Counted[]): Tally {
  let [wins, hinted, streak, bestStreak] = [0, 0, 0, 0];
  let points: number | undefined;
  for (const round of rounds) {
    wins += Number(round.won);
    hinted += Number(round.hinted ?? false);
    streak = round.won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    if (round.points !== undefined) points = (points ?? 0) + round.points;
  }
  return { rounds: rounds.length, wins, hinted, streak, bestStreak, points };
}
