/** Hangman's settings. */

import type { JSX } from "preact";
import * as v from "valibot";
import { LIMITS } from "../../core/limits.ts";
import { titleOf } from "../../core/modes/resources.ts";
import type { Infer } from "../../core/schemas.ts";
import { agreesToGiveUp } from "../../core/web/again.tsx";
import { SettingsDialog } from "../../core/web/dialog.tsx";
import { Choice, Toggle } from "../../core/web/forms.tsx";
import { useLoad, useStore } from "../../core/web/load.ts";
import { openQuickStore, useSettings } from "../../core/web/quick-store.ts";
import { randomHex } from "../../core/web/random-hex.ts";
import type { ListSetup } from "../modes/plain.ts";
import type { HangmanRound } from "./game.tsx";
import { LookFields } from "./look.tsx";
import { ownLists } from "./own-lists.ts";
import { hangmanWorker, lengthsIn } from "./rounds.ts";

const preferences = v.object({
  host: v.optional(v.string(), "greedy"),
  list: v.optional(v.string(), "english"),
  length: v.optional(v.number(), 0),
  misses: v.optional(v.number(), 0),
  debug: v.optional(v.boolean(), false),
});

/** What the player has chosen. A length or misses of 0 is left to the host. */
export type Preferences = Infer<typeof preferences>;

const KEY = "settings/hangman";

const ABOUT: Readonly<Record<string, string>> = {
  fair: "Picks a word and sticks to it.",
  greedy: "Keeps as many words open as it can.",
  obscure: "Steers towards rare words.",
  perfect: "Looks ahead to the end of the game.",
  stingy: "Says no whenever it can.",
};

interface SettingsProps {
  readonly round: HangmanRound;
  readonly chosen: Preferences;
  readonly hasHost?: boolean;
  choose(change: Partial<Preferences>): void;
}

/** The remembered preferences, and a way to change them. */
export function usePreferences(): [Preferences, SettingsProps["choose"]] {
  return useSettings(KEY, preferences);
}

/** Sets the list for the rounds to come: in any case, or only `inPlaceOf` another. */
export function chooseList(list: string, inPlaceOf?: string): void {
  openQuickStore(preferences).change(KEY, (old = v.getDefaults(preferences)) =>
    (inPlaceOf ?? old.list) === old.list ? { ...old, list, length: 0 } : old,
  );
}

/** A new round's setup, by the preferences. */
export function listSetupOf({ list, length, misses }: Preferences): ListSetup {
  return { seed: randomHex(), list, length: length || undefined, misses: misses || undefined };
}

/** The settings button, and its dialog. */
export function HangmanSettings(props: SettingsProps): JSX.Element {
  const { view, move, restart } = props.round;
  const start = (close: () => void) => {
    const isUnderWay = view?.status === "playing" && view.guesses.length > 0;
    if (isUnderWay && !agreesToGiveUp()) return;
    if (isUnderWay) move({ type: "giveUp" });
    restart();
    close();
  };
  return (
    <SettingsDialog>{(close) => <Fields {...props} start={() => start(close)} />}</SettingsDialog>
  );
}

function Fields({
  chosen,
  hasHost,
  choose,
  start,
}: SettingsProps & { start(): void }): JSX.Element {
  const own = useStore(ownLists, async () => (await ownLists.all()).map(({ name }) => name)) ?? [];
  const lengths = useLoad(() => lengthsIn(chosen.list), [chosen.list]).value ?? [];
  const hosts = useLoad(() => hangmanWorker().hostNames(), []).value ?? [];
  const numbers = (values: readonly number[]) =>
    values.map((value) => [`${value}`, `${value}`] as const);
  return (
    <>
      {/* Folded away, as these can be opened mid-round and the hosts' names give the game away. */}
      {hasHost && (
        <details>
          <summary>Choose the host</summary>
          <Choice
            label="Host"
            value={chosen.host}
            options={hosts.map((name) => [name, name])}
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
          ...own.map((name) => [name, titleOf(name)] as const),
        ]}
        onChoose={(list) => choose({ list, length: 0 })}
      />
      <LookFields />
      <Toggle
        label="Show how many words still fit"
        on={chosen.debug}
        onToggle={(debug) => choose({ debug })}
      />
      <button type="button" class="primary" onClick={start}>
        Start a new round
      </button>
      <div class="row centred links">
        <a href="#/sets">Use your own words</a>
        <a href="#/how/hangman">How it works</a>
      </div>
    </>
  );
}
