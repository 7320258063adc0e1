/** The guesser's score pad for a sealed round. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { accept, type Result, unwrap } from "../../engine/errors.ts";
import { type Pad, undoNote, viewPad } from "../../engine/seal/pad.ts";
import { openingIn, type PadRecord } from "../../engine/seal/records.ts";
import type { Verdict } from "../../engine/seal/verdict.ts";
import { LineForm } from "../parts/forms.tsx";
import { useAttempt } from "../parts/load.ts";
import { Page, Problem } from "../parts/page.tsx";
import { useShelf } from "../storage/shelf.ts";
import { HangmanNotes, TwentyNotes } from "./notes.tsx";
import { pads, takeOpening } from "./store.ts";
import { VerdictCard } from "./verdict.tsx";
import "../styles/friends.css";

/** The pad with a code. */
export function ScorePad({ code }: { readonly code: string }): JSX.Element {
  const pad = useShelf(pads, async () => (await pads.get(code)) ?? null);
  return (
    <Page title="Score pad">
      {pad === null && (
        <Problem text={`Seal ${code} is not stored in this browser. Ask for the first link.`} />
      )}
      {pad && <Sheet code={code} pad={pad} />}
    </Page>
  );
}

function Sheet({ code, pad }: { code: string; pad: PadRecord }): JSX.Element {
  const [problem, attempt] = useAttempt();
  const [latest, setLatest] = useState<Verdict>();
  const note = (write: (pad: Pad) => Result<Pad>) =>
    attempt(() => {
      unwrap(write(pad));
      // Written again on what is stored, which another tab may have changed.
      return pads.change([code], (old = pad) => {
        const next = write(old);
        return next.ok && !old.verdict ? { ...old, ...next.value } : old;
      });
    });
  const Notes = pad.seal.game === "hangman" ? HangmanNotes : TwentyNotes;
  const verdict = latest ?? pad.verdict;
  const { over } = viewPad(pad);
  return (
    <>
      <p class="seal-code">{code}</p>
      {verdict && <VerdictCard verdict={verdict} />}
      {!verdict && (
        <p class="centred" role="status">
          {over
            ? "The round is over. Ask for the opening link."
            : "Your friend should see the same code. Ask in your chat or aloud, and note each answer here."}
        </p>
      )}
      <Notes pad={pad} isOpen={!over && !pad.verdict} note={note} />
      <Problem text={problem} />
      {!pad.verdict && (
        <>
          <div class="row centred">
            <button
              type="button"
              class="plain"
              disabled={pad.notes.length === 0}
              onClick={() => note((pad) => accept(undoNote(pad)))}
            >
              Undo the last note
            </button>
          </div>
          <section class="card stack tight">
            <LineForm
              label="Paste the opening link"
              button="Check"
              onSubmit={(text) =>
                attempt(async () => setLatest(await takeOpening(openingIn(text), pad)))
              }
            />
            <p class="quiet">Until the keeper opens the seal, this round is unverified.</p>
          </section>
        </>
      )}
    </>
  );
}
