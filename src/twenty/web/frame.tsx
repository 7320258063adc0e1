/** What surrounds every mode of Twenty Questions: the tabs, the settings and the deck's name. */
import type { ComponentChildren, JSX } from "preact";
import { SettingsDialog } from "../../core/web/dialog.tsx";
import { Choice } from "../../core/web/forms.tsx";
import { useStore } from "../../core/web/load.ts";
import { Page, Problem } from "../../core/web/page.tsx";
import { TITLES } from "../modes/game.ts";
import { deckTitles, ownDecks } from "./decks/store.ts";

const MODES = ["smart", "ask", "classic"] as const;

/** A mode, and its deck. `named` is set if the address names that deck. */
export interface Place {
  readonly mode: (typeof MODES)[number];
  readonly deck: string;
  readonly named?: string;
}

/** What a mode's screen is given. */
export interface ModeProps {
  readonly place: Place;
  /** Goes back to the opening question, in a game that began with it. */
  chooseAgain?(): void;
}

interface FrameProps {
  readonly place: Place;
  readonly round?: { readonly view?: unknown; readonly problem?: string };
  /** The mode's own settings. */
  readonly settings?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The key under which a place's round is saved. */
export function keyOf({ mode, deck }: Place): string {
  return `twenty/${mode}/${deck}`;
}

/** The page around a round. */
export function Frame({ place, round, settings, children }: FrameProps): JSX.Element {
  const { mode, deck, named } = place;
  const titles = useStore(ownDecks, deckTitles) ?? new Map<string, string>();
  const tabs = MODES.map((other) => [TITLES[other], addressOf(other, named)] as const);
  const corner = (
    <SettingsDialog>
      {() => (
        <>
          <Choice
            label="Deck"
            value={named ?? ""}
            options={[["", mode === "classic" ? "The usual one" : "Ask me each round"], ...titles]}
            onChoose={(deck) => location.assign(addressOf(mode, deck || undefined))}
          />
          {settings}
          <div class="row centred links">
            <a href="#/decks">Edit decks</a>
            <a href="#/how/twenty">How it works</a>
          </div>
        </>
      )}
    </SettingsDialog>
  );
  return (
    <Page title="Twenty Questions" tabs={tabs} current={addressOf(mode, named)} corner={corner}>
      {titles.has(deck) && <p class="quiet centred deck-name">Deck: {titles.get(deck)}</p>}
      {round && !round.view && <Problem text={round.problem} />}
      {round && !round.view && !round.problem && <p class="quiet centred">Shuffling the deck…</p>}
      {children}
    </Page>
  );
}

function addressOf(mode: string, deck: string | undefined): string {
  if (deck !== undefined) return `#/twenty/${mode}/${encodeURIComponent(deck)}`;
  return mode === "smart" ? "#/twenty" : `#/twenty/${mode}`;
}
