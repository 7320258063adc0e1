/** The guesser's score pad for a sealed round. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unwrap } from "../../core/errors.ts";
import { resumeMode } from "../../core/modes/round.ts";
import { LineForm } from "../../core/web/forms.tsx";
import { useAttempt, useStore } from "../../core/web/load.ts";
import { Page, Problem } from "../../core/web/page.tsx";
import { receiveOpening, removePad } from "../modes/arrivals.ts";
import { openingIn } from "../modes/links.ts";
import { LATE_WARNING, type SealedMove, sealed, writeOnPad } from "../modes/score-pad.ts";
import type { PadRecord } from "../rules/records.ts";
import type { Verdict } from "../rules/verdict.ts";
import { checkRemoved, device, unstored } from "./device.ts";
import { HangmanNotes, TwentyNotes } from "./notes.tsx";
import { RoundSettings, SealCode } from "./seal-parts.tsx";
import { VerdictCard } from "./verdict.tsx";

/** The pad with a code. */
export function ScorePad({ code }: { readonly code: string }): JSX.Element {
  const pad = useStore(device.pads, async () => (await device.pads.get(code)) ?? null);
  const corner = pad && (
    <RoundSettings
      title={pad.title}
      rename={(title) => device.pads.change(code, (old) => old && { ...old, title })}
      warning="Remove this score pad? Its notes and its verdict will be gone."
      remove={async () => checkRemoved(code, await removePad(device, code))}
    />
  );
  return (
    <Page title="Score pad" corner={corner}>
      {unstored.has(code) && (
        <Problem text="This seal could not be stored. Keep this page open, and paste the opening link into it." />
      )}
      {pad === null && (
        <Problem text={`Seal ${code} is not stored in this browser. Ask for the first link.`} />
      )}
      {pad && <Sheet code={code} pad={pad} />}
    </Page>
  );
}

function Sheet({ code, pad }: { code: string; pad: PadRecord }): JSX.Element {
  const [problem, attempt] = useAttempt();
  const [linkProblem, attemptLink] = useAttempt();
  const [latest, setLatest] = useState<Verdict>();
  const round = resumeMode(sealed, pad, {});
  const write = (...moves: SealedMove[]) =>
    attempt(async () => unwrap(await writeOnPad(device.pads, pad, moves)));
  const note = (asked: string, text: string) =>
    write({ type: "ask", text: asked }, { type: "reply", text, at: new Date().toISOString() });
  const { game, over, notes, isLate } = round.view;
  const Notes = game === "hangman" ? HangmanNotes : TwentyNotes;
  const verdict = latest ?? pad.verdict;
  const advice = over
    ? "The round is over. Ask for the opening link."
    : "Your friend should see the same code. Ask in your chat or aloud, and note each answer here.";
  return (
    <>
      <SealCode code={code} title={pad.title} />
      {verdict ? (
        <VerdictCard verdict={verdict} />
      ) : (
        <p class="centred" role="status">
          {isLate ? LATE_WARNING : advice}
        </p>
      )}
      <Notes round={round} isOpen={!over && !pad.verdict} note={note} problem={problem} />
      {!pad.verdict && (
        <>
          <div class="row centred">
            <button
              type="button"
              class="plain"
              disabled={notes.length === 0}
              onClick={() => write({ type: "undo" })}
            >
              Undo the last note
            </button>
          </div>
          <section class="card stack tight">
            <LineForm
              label="Paste the opening link"
              button="Check"
              onSubmit={(text) =>
                attemptLink(async () =>
                  setLatest((await receiveOpening(device, openingIn(text), code)).verdict),
                )
              }
            />
            <Problem text={linkProblem} />
            <p class="quiet">
              Your friend sends it when the round is over. Until then, the round is unverified.
            </p>
          </section>
        </>
      )}
    </>
  );
}
