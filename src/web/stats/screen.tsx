/** `#/stats`: statistics, and moving history by file. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatExport, missingFrom, parseExport, problemsOf } from "../../engine/history/log.ts";
import { type GameStats, statsOf } from "../../engine/history/stats.ts";
import { LIMITS } from "../../engine/limits.ts";
import { count, grouped } from "../../engine/text/phrases.ts";
import { bytesOf, download, FileButton } from "../parts/forms.tsx";
import { Speech } from "../parts/fox.tsx";
import { useAttempt } from "../parts/load.ts";
import { Page, Problem } from "../parts/page.tsx";
import { addEntries, history, readLog } from "../storage/history.ts";
import { useShelf } from "../storage/shelf.ts";
import "../styles/stats.css";

const TITLES = { hangman: "Hangman", twenty: "Twenty Questions", race: "Merkle Race" };

/** The statistics. */
export function StatsScreen(): JSX.Element {
  const log = useShelf(history, readLog);
  const [outcome, setOutcome] = useState("");
  const [problem, attempt] = useAttempt();
  const games = log && statsOf(log.entries);
  const save = async () =>
    download(
      "fibber-history.jsonl",
      formatExport(await readLog()).map((line) => `${line}\n`),
    );
  const load = async (file: File) => {
    setOutcome("");
    const incoming = parseExport(
      await bytesOf(file, LIMITS.historyBytes, "a history export"),
      file.name,
    );
    const missing = missingFrom(await readLog(), incoming);
    await addEntries(missing);
    setOutcome(
      [
        `Imported ${count(missing.length, "new entry", "new entries")}.`,
        ...problemsOf(incoming, file.name),
      ].join(" "),
    );
  };
  return (
    <Page title="Statistics">
      {games?.length === 0 && <Speech mood="smug">No rounds yet. Afraid of losing?</Speech>}
      {games?.map((game) => (
        <Game key={game.game} stats={game} />
      ))}
      {log &&
        problemsOf(log, "Your history").map((text) => (
          <p key={text} class="quiet">
            {text}
          </p>
        ))}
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

function Game({ stats }: { stats: GameStats }): JSX.Element {
  const { game, rounds, wins, streak, bestStreak, hinted, groups } = stats;
  const figures = {
    rounds: grouped(rounds),
    [game === "twenty" ? "guessed" : "won"]: `${Math.round((100 * wins) / rounds)}%`,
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
