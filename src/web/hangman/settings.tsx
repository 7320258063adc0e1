/** Hangman's settings. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HOST_NAMES } from "../../engine/hangman/hosts/all.ts";
import { describeSkipped } from "../../engine/hangman/word-list.ts";
import { LIMITS } from "../../engine/limits.ts";
import { Choice, FileButton, Toggle } from "../parts/forms.tsx";
import { useAttempt, useLoad } from "../parts/load.ts";
import { Problem } from "../parts/page.tsx";
import { useShelf } from "../storage/shelf.ts";
import { importList, openList, ownLists } from "./dealer.ts";

/** What the player has chosen. A length or misses of 0 is left to the host. */
export interface Preferences {
  readonly host: string;
  readonly list: string;
  readonly length: number;
  readonly misses: number;
  readonly debug: boolean;
}

/** Before the player has chosen anything. */
export const USUAL: Preferences = {
  host: "greedy",
  list: "english",
  length: 0,
  misses: 0,
  debug: false,
};

const ABOUT: Readonly<Record<string, string>> = {
  fair: "Picks a word and sticks to it.",
  greedy: "Keeps as many words open as it can.",
  obscure: "Steers towards rare words.",
  perfect: "Looks ahead to the end of the game.",
  stingy: "Says no whenever it can.",
};

interface SettingsProps {
  readonly chosen: Preferences;
  readonly hasHost: boolean;
  choose(change: Partial<Preferences>): void;
  start(): void;
}

/** The fields of the settings dialog. */
export function HangmanSettings({ chosen, hasHost, choose, start }: SettingsProps): JSX.Element {
  const own = useShelf(ownLists, async () => (await ownLists.all()).map(({ name }) => name)) ?? [];
  const [imported, setImported] = useState<string>();
  const lengths =
    useLoad(() => openList(chosen.list), [chosen.list, imported]).value?.lengths ?? [];
  const [problem, attempt] = useAttempt();
  const numbers = (values: readonly number[]) =>
    values.map((value) => [`${value}`, `${value}`] as const);
  const takeFile = async (file: File) => {
    setImported(undefined);
    const { name, skipped } = await importList(file);
    choose({ list: name, length: 0 });
    setImported(`Read ${file.name}${skipped > 0 ? `, and ${describeSkipped(skipped)}` : ""}.`);
  };
  return (
    <>
      {/* Folded away, as these can be opened mid-round and the hosts' names give the game away. */}
      {hasHost && (
        <details>
          <summary>Choose the host</summary>
          <Choice
            label="Host"
            value={chosen.host}
            options={HOST_NAMES.map((name) => [name, name])}
            onChoose={(host) => choose({ host })}
          />
          <p class="quiet">{ABOUT[chosen.host]}</p>
        </details>
      )}
      <div class="pair">
        <Choice
          label="Letters"
          value={`${chosen.length}`}
          options={[["0", "Any"], ...numbers(lengths)]}
          onChoose={(length) => choose({ length: Number(length) })}
        />
        <Choice
          label="Misses"
          value={`${chosen.misses}`}
          options={[
            ["0", "Winnable"],
            ...numbers(Array.from({ length: LIMITS.misses }, (_, i) => i + 1)),
          ]}
          onChoose={(misses) => choose({ misses: Number(misses) })}
        />
      </div>
      <Choice
        label="Words"
        value={chosen.list}
        options={[
          ["english", "Everyday English"],
          ...own.map((name) => [name, name.replace(/^file:/, "")] as const),
        ]}
        onChoose={(list) => choose({ list, length: 0 })}
      />
      <FileButton label="Use your own word list" onFile={(file) => attempt(() => takeFile(file))} />
      {imported && <p role="status">{imported}</p>}
      <Problem text={problem} />
      <Toggle
        label="Show how many words still fit"
        on={chosen.debug}
        onToggle={(debug) => choose({ debug })}
      />
      <button type="button" class="primary" onClick={start}>
        Start a new round
      </button>
      <div class="row centred links">
        <a href="#/how/hangman">How it works</a>
      </div>
    </>
  );
}
