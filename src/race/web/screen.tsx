/** `#/race`, and its other tabs. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { startMode } from "../../core/modes/round.ts";
import { SettingsDialog } from "../../core/web/dialog.tsx";
import { Choice, Field, Toggle } from "../../core/web/forms.tsx";
import { Speech } from "../../core/web/fox.tsx";
import { useAttempt } from "../../core/web/load.ts";
import type { ScreenProps } from "../../core/web/page.tsx";
import { Page, Problem } from "../../core/web/page.tsx";
import { race as mode } from "../modes/race.ts";
import { BRIEFING } from "../rules/commentary.ts";
import { Calculator } from "./calculator.tsx";
import { Puzzles } from "./puzzles.tsx";
import { loadRace, saveRace } from "./running.ts";
import { TABS, useRaceSettings } from "./settings.ts";
import { Track } from "./track.tsx";
import { Tree } from "./tree.tsx";
import { WordFields } from "./words.tsx";

const SPEEDS = [
  ["0.5", "Half speed"],
  ["1", "Real time"],
  ["2", "Twice as fast"],
  ["5", "Five times as fast"],
] as const;

/** The race, the puzzles or the calculator. */
export function RaceScreen({ path }: ScreenProps): JSX.Element {
  if (path[0] === "puzzles") return <Puzzles name={path[1]} />;
  return path[0] === "calculator" ? <Calculator /> : <Race />;
}

function Race(): JSX.Element {
  const [{ words, hard, speed }, choose] = useRaceSettings();
  const [race, setRace] = useState(loadRace);
  const [pasted, setPasted] = useState("");
  const [problem, attempt] = useAttempt();
  const start = () => {
    const round = startMode(mode, pasted.trim() ? { root: pasted, hard } : { words, hard }, {});
    setRace(saveRace({ round, speed, recorded: [] }));
    setPasted("");
  };
  // Whichever was entered last is what the race starts from.
  const chooseWords = (words: string[]) => {
    choose({ words });
    setPasted("");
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
        <Track from={race} leave={() => setRace(saveRace(undefined))} />
      ) : (
        <>
          <Speech mood="smug">{hard ? BRIEFING.hard : BRIEFING.classic}</Speech>
          <Tree words={words.map((word) => word.trim())}>
            <WordFields words={words} onWords={chooseWords} />
          </Tree>
          <div class="row centred">
            <button type="button" class="primary" onClick={() => attempt(start)}>
              {pasted.trim() ? "Race to the pasted root" : "Start the race"}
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
