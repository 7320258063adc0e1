/** Starting a challenge, and the list of those that are unfinished. */
import type { JSX } from "preact";
import { useStore } from "../../core/web/load.ts";
import { Icon } from "../../core/web/page.tsx";
import { linkOf } from "../modes/links.ts";
import { challengeWith, nameOf, type RallyRecord, unfinished } from "../modes/rallies.ts";
import { describeSecret, hintOf } from "../modes/secrets.ts";
import type { Secret } from "../rules/rally.ts";
import { playHere } from "./here.tsx";
import { keepRally, now, rallies } from "./rally-store.ts";
import { SecretForm } from "./secret-form.tsx";

/** Picks a secret, and goes to its link or to its board. */
export function ChallengeMaker(): JSX.Element {
  const send = async (secret: Secret) => {
    const record = challengeWith(secret, undefined, [], now());
    await keepRally(record);
    location.assign(linkOf(record.rally, ""));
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

/** Whose turn it is in each challenge that has no result yet. No secret shows. */
export function Unfinished(): JSX.Element | null {
  const records = unfinished(useStore(rallies, rallies.all) ?? []);
  if (records.length === 0) return null;
  const remove = (record: RallyRecord) =>
    confirm("Take this challenge off the list? Its link will still work.") &&
    rallies.change(nameOf(record), (old) => old && { ...old, removed: true });
  return (
    <section class="card stack tight">
      <h2>Unfinished</h2>
      <ul class="checks links unfinished">
        {records.map((record) => (
          <li key={nameOf(record)}>
            <a href={linkOf(record.rally, "")}>{record.own ? "Their turn" : "Your turn"}</a>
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

function describe({ at, rally: { challenge } }: RallyRecord): string {
  const day = new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  const about = challenge ? [describeSecret(challenge.secret), hintOf(challenge.secret)] : [];
  return [...about, day].filter(Boolean).join(" · ");
}
