/** The keeper's side of a sealed round. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { alphabetOf } from "../../engine/hangman/letters.ts";
import { formatLink, placesOf } from "../../play/friends/links.ts";
import { describePlaces } from "../../play/wording.ts";
import { Page, Problem } from "../parts/page.tsx";
import { useStore } from "../storage/record-store.ts";
import { LinkBox } from "./link-box.tsx";
import { baseAddress, kept } from "./store.ts";

/** Both links of a kept secret. Nothing secret shows until it is asked for: friends scan this screen. */
export function Keeper({ code }: { readonly code: string }): JSX.Element {
  const record = useStore(kept, async () => (await kept.get(code)) ?? null);
  const [isPeeking, setPeeking] = useState(false);
  const [isOpening, setOpening] = useState(false);
  if (!record)
    return (
      <Page title="Your seal">
        <Problem text={record === null ? `This browser keeps no seal ${code}.` : undefined} />
      </Page>
    );
  const { seal, opening } = record;
  const crib =
    seal.game === "hangman"
      ? alphabetOf([opening.secret]).map(
          (letter) =>
            `${letter.toUpperCase()} is ${describePlaces(placesOf(letter, opening.secret))}.`,
        )
      : [];
  return (
    <Page title="Your seal">
      <p class="seal-code">{code}</p>
      <section class="card stack tight">
        <h2>1. Send this now</h2>
        <p>It fixes your secret without showing it. Your friend should see the same code.</p>
        <LinkBox label="First link" link={formatLink({ kind: "seal", seal }, baseAddress())} />
      </section>
      <section class="card stack tight">
        <h2>2. Play in your chat, or aloud</h2>
        <button type="button" aria-expanded={isPeeking} onClick={() => setPeeking(!isPeeking)}>
          Remind me of my secret
        </button>
        {isPeeking && (
          <p>
            <b>{opening.secret}</b>. {crib.join(" ")}
          </p>
        )}
      </section>
      <section class="card stack tight">
        <h2>3. When it is over, open the seal</h2>
        <p>This link gives the secret away. You can find it again under “With a friend”.</p>
        <button type="button" aria-expanded={isOpening} onClick={() => setOpening(!isOpening)}>
          Show the opening link
        </button>
        {isOpening && (
          <LinkBox
            label="Opening link"
            link={formatLink({ kind: "opening", opening }, baseAddress())}
          />
        )}
      </section>
    </Page>
  );
}
