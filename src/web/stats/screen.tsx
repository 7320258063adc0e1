/** `#/stats`: statistics, and moving history by file. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type GameStats, winRate } from "../../engine/history/stats.ts";
import { LIMITS } from "../../engine/limits.ts";
import { count, grouped } from "../../engine/text/phrases.ts";
import { bytesOf, download, FileButton } from "../parts/files.tsx";
import { Speech } from "../parts/fox.tsx";
import { useAttempt } from "../parts/load.ts";
import { Page, Problem } from "../parts/page.tsx";
import { addLines, history } from "../storage/history.ts";
import { useStore } from "../storage/record-store.ts";
import { connect } from "../workers/connect.ts";
import type * as api from "./service.ts";
import HistoryWorker from "./worker.ts?worker&inline";
import "../styles/stats.css";

const TITLES = { hangman: "Hangman", twenty: "Twenty Questions", race: "Merkle Race" };

/** Lines stored at a time, so that the page can draw in between. */
const BATCH = 2000;

const historyWorker = connect<typeof api>(new HistoryWorker());

/** The statistics. */
export function StatsScreen(): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const [isImporting, setImporting] = useState(false);
  const [problem, attempt] = useAttempt();
  const save = async () =>
    download("fibber-history.jsonl", [await historyWorker.exportOf(await history.all())]);
  const load = async (file: File) => {
    setImporting(true);
    let said = "";
    try {
      setOutcome(`Reading ${file.name}…`);
      const bytes = await bytesOf(file, LIMITS.historyBytes, "a history export");
      const { missing, problems } = await historyWorker.importOf(
        await history.all(),
        bytes,
        file.name,
      );
      for (let done = 0; done < missing.length; done += BATCH) {
        setOutcome(`Storing… ${Math.round((100 * done) / missing.length)}%`);
        await addLines(missing.slice(done, done + BATCH));
      }
      said = [`Imported ${count(missing.length, "new entry", "new entries")}.`, ...problems].join(
        " ",
      );
    } finally {
      setOutcome(said);
      setImporting(false);
    }
  };
  return (
    <Page title="Statistics">
      {!isImporting && <Games />}
      <section class="card stack tight">
        <h2>Take it with you</h2>
        <p>
          Your history stays in this browser. The same file works in another browser, and in the
          terminal with <code>fibber history import</code>.
        </p>
        <div class="row">
          <button type="button" onClick={() => attempt(save)}>
            Export history
          </button>
          <FileButton label="Import history" onFile={(file) => attempt(() => load(file))} />
        </div>
        <p role="status">{outcome}</p>
        <Problem text={problem} />
      </section>
    </Page>
  );
}

function Games(): JSX.Element {
  const summary = useStore(history, async () => historyWorker.summarise(await history.all()));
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
  const { game, rounds, streak, bestStreak, hinted, groups } = stats;
  const figures = {
    rounds: grouped(rounds),
    [game === "twenty" ? "guessed" : "won"]: winRate(stats),
    streak,
    best: bestStreak,
  };
  return (
    <section class="card stack tight stats" aria-label={TITLES[game]}>
      <h2>{TITLES[game]}</h2>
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
            {["Host or mode", "Rounds", "Wins", "Streak", "Best"].map((heading) => (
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
                {group.name}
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
      {game === "twenty" && <p class="quiet">A win is a right guess by whoever was asking.</p>}
    </section>
  );
}
