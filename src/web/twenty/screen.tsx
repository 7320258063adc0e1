/** `#/twenty`, `#/twenty/classic` and `#/twenty/ask`. A deck's name may follow the mode. */
import type { ComponentChildren, JSX } from "preact";
import { ASK_HOSTS } from "../../engine/twenty/ask.ts";
import { defaultDeck } from "../../engine/twenty/built-in.ts";
import { deckNames, ownDecks, titleOf } from "../decks/store.ts";
import { Choice, SettingsDialog, Toggle } from "../parts/forms.tsx";
import { Page, Problem } from "../parts/page.tsx";
import type { ScreenProps } from "../routes.ts";
import { useRound } from "../storage/round.ts";
import { randomHex, useSettings } from "../storage/saved.ts";
import { useShelf } from "../storage/shelf.ts";
import { AskingGame } from "./asking.tsx";
import { dealDeck, table } from "./dealer.ts";
import { GuessingGame } from "./guessing.tsx";
import type { SavedAsking, SavedGuessing } from "./table.ts";

const MODES = { smart: "I guess", classic: "Classic", ask: "You ask" } as const;

interface Place {
  readonly mode: keyof typeof MODES;
  readonly deck: string;
}

/** Twenty Questions. */
export function TwentyScreen({ path }: ScreenProps): JSX.Element {
  const mode = path[0] === "classic" || path[0] === "ask" ? path[0] : "smart";
  const deck = path[1] ?? defaultDeck(mode);
  return mode === "ask" ? <AskingScreen deck={deck} /> : <GuessingScreen mode={mode} deck={deck} />;
}

function GuessingScreen({
  mode,
  deck,
}: {
  mode: SavedGuessing["mode"];
  deck: string;
}): JSX.Element {
  const [{ learn }, choose] = useSettings("settings/guessing", { learn: true });
  const resume = (saved: SavedGuessing) => dealDeck(deck).then(() => table.showGuessing(saved));
  const start = () => resume({ mode, deck, seed: randomHex(), steps: [], learn });
  const { view, problem, move, restart } = useRound(`twenty/${mode}/${deck}`, start, resume);
  const again = () => restart(start);
  const setting = mode === "smart" && (
    <Toggle label="Learn from my rounds" on={learn} onToggle={(learn) => choose({ learn })} />
  );
  return (
    <Frame mode={mode} deck={deck} setting={setting} again={again}>
      <Problem text={problem} />
      {!view && !problem && <p class="quiet centred">Shuffling the deck…</p>}
      {view && <GuessingGame view={view} move={move} again={again} />}
    </Frame>
  );
}

function AskingScreen({ deck }: { deck: string }): JSX.Element {
  const [{ host }, choose] = useSettings<Pick<SavedAsking, "host">>("settings/asking", {
    host: "fair",
  });
  const resume = (saved: SavedAsking) => dealDeck(deck).then(() => table.showAsking(saved));
  const start = () => resume({ deck, host, seed: randomHex(), steps: [] });
  const { view, problem, move, restart } = useRound(`twenty/ask/${deck}`, start, resume);
  const again = () => restart(start);
  const setting = (
    <Choice
      label="Host"
      value={host}
      options={ASK_HOSTS.map((name) => [name, name])}
      onChoose={(name) => choose({ host: name as typeof host })}
    />
  );
  return (
    <Frame mode="ask" deck={deck} setting={setting} again={again}>
      <Problem text={problem} />
      {!view && !problem && <p class="quiet centred">Shuffling the deck…</p>}
      {view && <AskingGame view={view} move={move} again={again} />}
    </Frame>
  );
}

function Frame({
  mode,
  deck,
  setting,
  again,
  children,
}: Place & {
  setting: ComponentChildren;
  again(): void;
  children: ComponentChildren;
}): JSX.Element {
  const names = useShelf(ownDecks, deckNames) ?? [];
  // A chosen deck stays through the tabs; otherwise each mode has its own.
  const tabs = (Object.keys(MODES) as Place["mode"][]).map(
    (other) =>
      [
        MODES[other],
        addressOf({ mode: other, deck: deck === defaultDeck(mode) ? defaultDeck(other) : deck }),
      ] as const,
  );
  const corner = (
    <SettingsDialog>
      {(close) => (
        <>
          <Choice
            label="Deck"
            value={deck}
            options={names.map((name) => [name, titleOf(name)])}
            onChoose={(deck) => location.assign(addressOf({ mode, deck }))}
          />
          {setting}
          <button
            type="button"
            class="primary"
            onClick={() => {
              again();
              close();
            }}
          >
            Start a new round
          </button>
          <div class="row centred links">
            <a href="#/decks">Edit decks</a>
            <a href="#/how/twenty">How it works</a>
          </div>
        </>
      )}
    </SettingsDialog>
  );
  return (
    <Page title="Twenty Questions" tabs={tabs} current={addressOf({ mode, deck })} corner={corner}>
      {children}
    </Page>
  );
}

function addressOf({ mode, deck }: Place): string {
  if (deck !== defaultDeck(mode)) return `#/twenty/${mode}/${encodeURIComponent(deck)}`;
  return mode === "smart" ? "#/twenty" : `#/twenty/${mode}`;
}
