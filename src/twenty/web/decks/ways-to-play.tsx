/** Playing a deck, or handing it out, in a chosen mode. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../../core/web/forms.tsx";
import { useLoad } from "../../../core/web/load.ts";
import { Problem } from "../../../core/web/page.tsx";
import type { Deck } from "../../rules/deck.ts";
import { addressOfGame, keepWay, type Way, wayOf } from "./way.ts";
import { deckWorker } from "./worker-client.ts";

const MODES = [
  ["smart", "The fox guesses"],
  ["ask", "The player asks"],
  ["classic", "Classic"],
] as const;

/** Draws the link, QR code and single file of a finished deck. Sets know how to make those. */
export type HandOutDeck = (deck: { title: string; mode: Way; deck: Deck }) => JSX.Element;

interface WaysProps {
  readonly name: string;
  readonly title: string;
  readonly deck: Deck;
  readonly handOut: HandOutDeck;
}

/** The mode, and a button for each. A link is slow to pack, so it is made only when asked for. */
export function WaysToPlay({ name, title, deck, handOut }: WaysProps): JSX.Element {
  const [mode, setMode] = useState(() => wayOf(name));
  const [isOpen, setOpen] = useState(false);
  const { value: card, problem } = useLoad(
    async () => isOpen && handOut({ title, mode, deck: await deckWorker.validate(deck, title) }),
    [isOpen, title, mode, deck],
  );
  return (
    <>
      <div class="ways-to-play">
        <Choice
          label="How it is played"
          value={mode}
          options={MODES}
          onChoose={(way) => {
            keepWay(name, way as Way);
            setMode(way as Way);
          }}
        />
        <a class="button primary" href={addressOfGame(name)}>
          Play this deck
        </a>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Hand it out
        </button>
      </div>
      {card}
      <Problem text={problem} />
    </>
  );
}
