/** `#/hangman/daily`, with a date after it for a past day. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "../../core/web/page.tsx";
import { useRound } from "../../core/web/rounds/use-round.ts";
import type { daily } from "../modes/daily.ts";
import type { HangmanMove } from "../modes/guessing.ts";
import { promiseOf } from "../rules/daily/wording.ts";
import { PastDays } from "./daily-calendar.tsx";
import { DayResult, NextPuzzle } from "./daily-result.tsx";
import { Game } from "./game.tsx";
import { HANGMAN } from "./rounds.ts";
import { TABS } from "./tabs.ts";
import { type DailyStanding, useDaily } from "./use-daily.ts";
import "./daily.css";

/** A round that had a move this lately stays past midnight, so that no tap lands on the new puzzle. */
const LINGER_MS = 5 * 60_000;

/** The puzzle of a day. Without a date it is today's, and moves on at midnight. */
export function DailyScreen({ date }: { readonly date?: string }): JSX.Element {
  const standing = useDaily();
  const [lastMove, setLastMove] = useState<{ date: string; at: number }>();
  const lingers = lastMove && standing.now.getTime() - lastMove.at < LINGER_MS;
  const shown = date ?? (lingers ? lastMove.date : standing.today);
  return (
    <Puzzle
      // A puzzle that had not come yet starts afresh when it does.
      key={`${shown} ${shown > standing.today}`}
      date={shown}
      standing={standing}
      onMove={() => setLastMove({ date: shown, at: Date.now() })}
      onToday={() => {
        setLastMove(undefined);
        location.hash = "#/hangman/daily";
      }}
    />
  );
}

interface PuzzleProps {
  readonly date: string;
  readonly standing: DailyStanding;
  onMove(): void;
  onToday(): void;
}

function Puzzle({ date, standing, onMove, onToday }: PuzzleProps): JSX.Element {
  const round = useRound<typeof daily>(
    HANGMAN,
    "daily",
    `hangman/daily/${date}`,
    () => ({ date }),
    {
      isShared: true,
    },
  );
  const { view, problem } = round;
  const { number, done = false, result } = view?.daily ?? {};
  const isPlaying = view?.status === "playing";
  const isUntouched = isPlaying && view.guesses.length === 0 && !view.hint;
  const opening = ["smug", `I have begun for you. ${promiseOf(view?.misses ?? 1)}`] as const;
  const move = (move: HangmanMove) => {
    onMove();
    return round.move(move);
  };
  const next = <NextPuzzle date={date} standing={standing} onToday={onToday} />;
  const card = done && (
    <DayResult date={date} text={result} standing={standing}>
      {next}
    </DayResult>
  );
  return (
    <Page
      title={number ? `Puzzle #${number}` : "Daily puzzle"}
      tabs={TABS}
      current="#/hangman/daily"
    >
      <Game round={{ ...round, move }} speech={isUntouched ? opening : undefined}>
        {!isPlaying && card}
      </Game>
      {isPlaying && card}
      {!done && (view || problem) && date !== standing.today && next}
      {(view || problem) && (
        <PastDays
          date={view ? date : standing.today}
          standing={standing}
          isOpen={done && !isPlaying}
        />
      )}
    </Page>
  );
}
