/** The Decks screen, with the ways of handing a deck out that it shares with sets. */
import type { JSX } from "preact";
import type { ScreenProps } from "../../core/web/page.tsx";
import { Decks } from "../../twenty/web/decks/screen.tsx";
import { HandOut } from "./hand-out.tsx";

/** `#/decks`, and each deck's page under it. */
export function DecksScreen({ path: [name] }: ScreenProps): JSX.Element {
  return (
    <Decks
      name={name}
      handOut={(deck) => <HandOut title={deck.title} shared={{ kind: "deck", ...deck }} />}
    />
  );
}
