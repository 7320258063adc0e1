/** Starting a challenge, and the list of those that are unfinished. */

import type { JSX } from "preact";
import { useStore } from "../../core/web/load.ts";
import { Icon } from "../../core/web/page.tsx";
import {
  challengeWith,
  dismiss,
  keepRally,
  nameOf,
  type RallyRecord,
  unanswered,
  unfinished,
} from "../modes/rallies.ts";
import { describeSecret, hintOf } from "../modes/secrets.ts";
import type { Secret } from "../rules/rally.ts";
import { formatRally } from "../rules/rally.ts";
import { device } from "./device.ts";
import { playHere, secretHere } from "./here.tsx";
import { SecretForm } from "./secret-form.tsx";

/** Picks a secret, and goes to its link or to its board. */
export function ChallengeMaker(): JSX.Element {
  const send = async (secret: Secret) => {
    const record = challengeWith(secret, undefined, [], device.now());
    const link = formatRally(record.rally, "");
    await keepRally(device.rallies, record);
    location.assign(link);
  };
  return (
    <section class="card stack">
      <h2>Pick a secret for a friend to find</h2>
      <SecretForm
        actions={[
          ["Make the link", send],
          ["Play here", playHere],
        ]}
      />
    </section>
  );
}

/** The challenges that wait for a result, and results that may not have been sent. No secret shows. */
export function Unfinished(): JSX.Element | null {
  const stored = useStore(device.rallies, device.rallies.all) ?? [];
  const records = [...unfinished(stored), ...unanswered(stored)];
  const here = secretHere();
  if (records.length === 0 && !here) return null;
  const remove = (record: RallyRecord) =>
    confirm("Take this challenge off the list? Its link will still work.") &&
    dismiss(device.rallies, record);
  return (
    <section class="card stack tight">
      <h2>Unfinished</h2>
      <ul class="checks links unfinished">
        {here && (
          <li>
            <a href="#/friends/here">Play here</a>
            <span class="quiet">{describeSecret(here)}</span>
          </li>
        )}
        {records.map((record) => (
          <li key={nameOf(record)}>
            <a href={formatRally(record.rally, "")}>{labelOf(record)}</a>
            <span class="quiet">{describe(record)}</span>
            <button type="button" class="icon" aria-label="Remove" onClick={() => remove(record)}>
              <Icon path="m7 7 10 10M17 7 7 17" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function labelOf({ own, rally }: RallyRecord): string {
  if (!rally.challenge) return "Your result";
  return own ? "Their turn" : "Your turn";
}

function describe({ at, rally: { challenge, result } }: RallyRecord): string {
  const day = new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const about = challenge
    ? [describeSecret(challenge.secret), hintOf(challenge.secret)]
    : [result?.answer, "send it if you have not"];
  return [...about, day].filter(Boolean).join(" · ");
}
