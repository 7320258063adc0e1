/** `#/stats`: statistics, and the backup. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { winRate } from "../../../core/history/counting.ts";
import { localDate } from "../../../core/text/dates.ts";
import { count, grouped } from "../../../core/text/phrases.ts";
import { Speech } from "../../../core/web/fox.tsx";
import { history } from "../../../core/web/history.ts";
import { useStore } from "../../../core/web/load.ts";
import type { ScreenProps } from "../../../core/web/page.tsx";
import { Page } from "../../../core/web/page.tsx";
import type { GameStats } from "../../modes/stats.ts";
import { Backup } from "./backup.tsx";
import { historyWorker } from "./worker-client.ts";
import "./stats.css";

/** The statistics. */
export function StatsScreen({ path }: ScreenProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  return (
    <Page title="Statistics">
      {!isBusy && <Games />}
      <Backup isWanted={path[0] === "backup"} onBusy={setBusy} />
    </Page>
  );
}

function Games(): JSX.Element {
  const summary = useStore(history, async () =>
    historyWorker.summarise(await history.all(), localDate(new Date())),
  );
  if (!summary) return <p class="quiet centred">Counting…</p>;
  return (
    <>
      {summary.games.length === 0 && <Speech mood="smug">No rounds yet. Afraid of losing?</Speech>}
      {summary.games.map((game) => (
        <Game key={game.game} stats={game} />
      ))}
      {summary.problems.map((text) => (
        <p key={text} class="quiet">
          {text}
        </p>
      ))}
    </>
  );
}

function Game({ stats }: { stats: GameStats }): JSX.Element {
  const { title, winning, rounds, streak, bestStreak, hinted, groups } = stats;
  const figures = {
    rounds: grouped(rounds),
    [winning?.label ?? "won"]: winRate(stats),
    streak,
    best: bestStreak,
  };
  return (
    <section class="card stack tight stats" aria-label={title}>
      <h2>{title}</h2>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <table>
        <thead>
          <tr>
            {["Mode", "Rounds", "Wins", "Streak", "Best"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => (
            <tr key={group.name}>
              <th scope="row">
                {group.title}
                {group.points !== undefined && ` (${count(group.points, "point")})`}
              </th>
              <td>{group.rounds}</td>
              <td>{group.wins}</td>
              <td>{group.streak}</td>
              <td>{group.bestStreak}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {hinted > 0 && <p class="quiet">{count(hinted, "round")} had a hint.</p>}
      {winning && <p class="quiet">{winning.note}</p>}
    </section>
  );
}
