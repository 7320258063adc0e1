/** "Play here": challenges on one device, which is passed across the table. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Page } from "../../core/web/page.tsx";
import { openQuickStore } from "../../core/web/quick-store.ts";
import { dropRound } from "../../core/web/rounds/stores.ts";
import { challengeWith, finish, pointsIn, type RallyRecord } from "../modes/rallies.ts";
import { type Rally, rallySchema, type Secret } from "../rules/rally.ts";
import { ChallengeRound } from "./challenge.tsx";
import { device } from "./device.ts";
import { ScoreLine } from "./result.tsx";
import { SecretForm } from "./secret-form.tsx";

const KEY = "friends/here";
const here = openQuickStore<Rally>(rallySchema);

/** Hides a secret, and goes to its board with a new score. */
export function playHere(secret: Secret): void {
  save(challengeWith(secret, undefined, [], device.now()).rally);
  location.assign("#/friends/here");
}

/** The secret of the latest round that was played here. */
export function secretHere(): Secret | undefined {
  return here.peek(KEY)?.challenge?.secret;
}

/** The round, and then a form for its guesser's own secret. "You" is whoever holds the device. */
export function PlayHere(): JSX.Element | null {
  const [rally, setRally] = useState(() => here.peek(KEY));
  const [records, setRecords] = useState<RallyRecord[]>([]);
  const [isPicking, setPicking] = useState(false);
  if (!rally?.challenge) {
    location.replace("#/friends");
    return null;
  }
  const swap = (secret: Secret) => {
    const next = challengeWith(secret, rally, records, device.now()).rally;
    save(next);
    setRally(next);
    setRecords([]);
    setPicking(false);
    scrollTo(0, 0);
  };
  const game = records[0]?.rally.result?.game;
  const ending = isPicking ? (
    <section class="card stack">
      <h2>Pick a secret while they look away</h2>
      <SecretForm game={game} focused actions={[["Hide it", swap]]} />
    </section>
  ) : (
    <div class="row centred">
      <button type="button" class="primary" onClick={() => setPicking(true)}>
        Now you pick a secret
      </button>
    </div>
  );
  return (
    <Page title="Pass it over">
      <ScoreLine points={pointsIn({ own: false, rally }, records)} />
      <ChallengeRound
        key={rally.challenge.id}
        {...rally.challenge}
        savedAs="here"
        // Two people play these rounds, so they are in nobody's statistics.
        practice
        onEnd={(played) =>
          setRecords(records.concat(finish(rally, played, records, device.now()) ?? []))
        }
        ending={ending}
      />
    </Page>
  );
}

function save(rally: Rally): void {
  here.change(KEY, () => rally);
  for (const game of ["hangman", "twenty"]) dropRound(`${game}/challenge/here`);
}
