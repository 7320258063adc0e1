/** `#/race` and `#/race/calculator`. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unwrap } from "../../engine/errors.ts";
import { merkleRoot } from "../../engine/merkle/root.ts";
import { BRIEFING } from "../../engine/race/commentary.ts";
import { hashesSoFar } from "../../engine/race/growing-tree.ts";
import { readRaceWord, startRace } from "../../engine/race/rules.ts";
import { Choice, Field, SettingsDialog, Toggle } from "../parts/forms.tsx";
import { Speech } from "../parts/fox.tsx";
import { useAttempt } from "../parts/load.ts";
import { Page, Problem, type Tab } from "../parts/page.tsx";
import type { ScreenProps } from "../routes.ts";
import { randomHex, readSaved, useSettings, writeSaved } from "../storage/saved.ts";
import { RACE_KEY, type SavedRace } from "./running.ts";
import { Track } from "./track.tsx";
import { Tree } from "./tree.tsx";
import { FIRST_WORDS, WordFields } from "./words.tsx";

const TABS: readonly Tab[] = [
  ["Race", "#/race"],
  ["Calculator", "#/race/calculator"],
];
const USUAL = { words: FIRST_WORDS, hard: false, speed: 1 };
const SPEEDS = [
  ["0.5", "Half speed"],
  ["1", "Real time"],
  ["2", "Twice as fast"],
  ["5", "Five times as fast"],
] as const;

/** The race, or the calculator. */
export function RaceScreen({ path }: ScreenProps): JSX.Element {
  return path[0] === "calculator" ? <Calculator /> : <Race />;
}

function Race(): JSX.Element {
  const [{ words, hard, speed }, choose] = useSettings("settings/race", USUAL);
  const [race, setRace] = useState(() => readSaved<SavedRace>(RACE_KEY));
  const [pasted, setPasted] = useState("");
  const [problem, attempt] = useAttempt();
  const change = (next?: SavedRace) => {
    writeSaved(RACE_KEY, next);
    setRace(next);
  };
  const start = () => {
    const planned = pasted.trim()
      ? undefined
      : words.map((word, i) => unwrap(readRaceWord(word), `Word ${i + 1}`));
    const snapshot = {
      race: startRace(planned ? merkleRoot(planned) : pasted, hard),
      time: 0,
      wakes: {},
    };
    change({ id: randomHex(), snapshot, speed, planned });
  };
  const corner = (
    <SettingsDialog>
      {() => (
        <>
          <Choice
            label="Speed of the next race"
            value={`${speed}`}
            options={SPEEDS}
            onChoose={(speed) => choose({ speed: Number(speed) })}
          />
          <div class="row centred links">
            <a href="#/how/race">How it works</a>
          </div>
        </>
      )}
    </SettingsDialog>
  );
  return (
    <Page title="Merkle Race" tabs={TABS} corner={corner} wide={race !== undefined}>
      {race ? (
        <Track key={race.id} from={race} leave={() => change()} />
      ) : (
        <>
          <Speech mood="smug">{hard ? BRIEFING.hard : BRIEFING.classic}</Speech>
          <Tree words={words.map((word) => word.trim())}>
            <WordFields words={words} onWords={(words) => choose({ words })} />
          </Tree>
          <div class="row centred">
            <button type="button" class="primary" onClick={() => attempt(start)}>
              Start the race
            </button>
            <Toggle label="Hard mode" on={hard} onToggle={(hard) => choose({ hard })} />
          </div>
          <Problem text={problem} />
          <Field
            label="Or paste a root that you worked out yourself"
            value={pasted}
            onText={setPasted}
          />
        </>
      )}
    </Page>
  );
}

function Calculator(): JSX.Element {
  const [{ words }, choose] = useSettings("settings/race", USUAL);
  const trimmed = words.map((word) => word.trim());
  const recipes = [
    ...trimmed.map((word) => `“${word}”`),
    "H0 then H1",
    "H2 then H3",
    "H4 then H5: the root",
  ];
  const rows = hashesSoFar(trimmed).map((hash, number) => ({ hash, number }));
  return (
    <Page title="Merkle Race" tabs={TABS}>
      <Tree words={trimmed}>
        <WordFields words={words} onWords={(words) => choose({ words })} />
      </Tree>
      <dl class="card hashes">
        {rows.map(({ hash, number }) => (
          <div key={number}>
            <dt>
              <b>H{number}</b> = SHA-256 of {recipes[number]}
            </dt>
            <dd>
              <code>{hash}</code>
            </dd>
          </div>
        ))}
      </dl>
      <p class="quiet">
        A parent is the hash of its children’s hex digits, written one after the other. Any SHA-256
        calculator gives the same.
      </p>
    </Page>
  );
}
