/** The form that seals a secret, and the list of sealed rounds. */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { unwrap } from "../../core/errors.ts";
import { baseAddress } from "../../core/web/base-address.ts";
import { Field } from "../../core/web/forms.tsx";
import { useAttempt, useStore } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { codeOf, KEY_BYTES, type Rules } from "../../merkle/rules/seal.ts";
import { padStatus } from "../modes/arrivals.ts";
import { linksOf } from "../modes/links.ts";
import { FRIENDLY_MISSES, sealSecret } from "../rules/secret.ts";
import { GAME_NAMES, GameChoice, Numbers } from "./choices.tsx";
import { device, keepSeal } from "./device.ts";

/** Seals a secret, and goes to its links. */
export function SealMaker(): JSX.Element {
  const [game, setGame] = useState<Rules["game"]>("hangman");
  const [secret, setSecret] = useState("");
  const [misses, setMisses] = useState(FRIENDLY_MISSES);
  const [alphabet, setAlphabet] = useState<string>();
  const [problem, attempt] = useAttempt();
  const isSealing = useRef(false);
  const seal = async (event: Event) => {
    event.preventDefault();
    // A second Enter, before the next screen has come, must not make a second seal.
    if (isSealing.current) return;
    const key = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
    const result = sealSecret(game, secret, key, { misses, alphabet });
    if (!result.ok && result.reason === "no-alphabet") setAlphabet(alphabet ?? "");
    const sealed = unwrap(result);
    // A link that is too long must fail here, before anything is stored.
    const { code } = linksOf(sealed, baseAddress());
    isSealing.current = true;
    await keepSeal({ v: 1, at: new Date().toISOString(), ...sealed });
    location.assign(`#/friends/keep/${code}`);
  };
  return (
    <form class="card stack" onSubmit={(event) => attempt(() => seal(event))}>
      <h2>Play aloud, with proof</h2>
      <p>Seal your secret first. Afterwards your friend can check that you never changed it.</p>
      <GameChoice game={game} onChoose={setGame} />
      <div class="pair">
        <Field label="Your secret" value={secret} onText={setSecret} />
        {game === "hangman" && (
          <Numbers label="Misses" from={1} to={20} value={misses} onChoose={setMisses} />
        )}
      </div>
      {game === "hangman" && alphabet !== undefined && (
        <Field label="Every letter of the alphabet" value={alphabet} onText={setAlphabet} />
      )}
      <Problem text={problem} />
      <button type="submit" class="primary">
        Seal it
      </button>
    </form>
  );
}

/** Both sides' rounds, latest first. */
export function SealedRounds(): JSX.Element | null {
  const mine = useStore(device.kept, device.kept.all) ?? [];
  const theirs = useStore(device.pads, device.pads.all) ?? [];
  const rounds = [
    ...mine.map((record) => ({ ...record, part: "keep", role: "you keep the secret" })),
    ...theirs.map((pad) => ({ ...pad, part: "pad", role: `you guess, ${padStatus(pad)}` })),
  ].sort((a, b) => b.at.localeCompare(a.at));
  if (rounds.length === 0) return null;
  return (
    <section class="card stack tight">
      <h2>Your sealed rounds</h2>
      <ul class="checks links">
        {rounds.map(({ seal, part, role, at, title }) => (
          <li key={part + seal.root}>
            <a href={`#/friends/${part}/${codeOf(seal)}`}>{title ?? codeOf(seal)}</a>
            <span class="quiet">
              {GAME_NAMES[seal.game]}, {new Date(at).toLocaleDateString()}: {role}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
