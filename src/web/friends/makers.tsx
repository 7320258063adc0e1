/** The forms that make a seal and a challenge. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { unwrap } from "../../engine/errors.ts";
import {
  type Challenge,
  FRIENDLY_MISSES,
  formatLink,
  KEY_BYTES,
  type Rules,
  readWord,
  sealSecret,
} from "../../play/friends/links.ts";
import { HOST_NAMES } from "../../play/hangman/hosts.ts";
import { Choice, Field } from "../parts/forms.tsx";
import { useAttempt } from "../parts/load.ts";
import { Problem } from "../parts/page.tsx";
import { LinkBox } from "./link-box.tsx";
import { baseAddress, kept } from "./store.ts";

function Numbers({
  label,
  from,
  to,
  value,
  onChoose,
}: {
  label: string;
  from: number;
  to: number;
  value: number;
  onChoose(value: number): void;
}): JSX.Element {
  const options = Array.from(
    { length: to - from + 1 },
    (_, i) => [`${from + i}`, `${from + i}`] as const,
  );
  return (
    <Choice
      label={label}
      value={`${value}`}
      options={options}
      onChoose={(text) => onChoose(Number(text))}
    />
  );
}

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
    const result = sealSecret(game, secret, crypto.getRandomValues(new Uint8Array(KEY_BYTES)), {
      misses,
      alphabet,
    });
    if (!result.ok && result.reason === "no-alphabet") setAlphabet(alphabet ?? "");
    const sealed = unwrap(result);
    // A link that is too long must fail here, before anything is stored.
    formatLink({ kind: "seal", seal: sealed.seal }, baseAddress());
    isSealing.current = true;
    await kept.change([sealed.opening.code], () => ({
      v: 1,
      at: new Date().toISOString(),
      ...sealed,
    }));
    location.assign(`#/friends/keep/${sealed.opening.code}`);
  };
  return (
    <form class="card stack" onSubmit={(event) => attempt(() => seal(event))}>
      <h2>Keep a secret, provably</h2>
      <p>Seal it before you play. Afterwards your friend can check that you never changed it.</p>
      <div class="pair">
        <Choice
          label="Game"
          value={game}
          options={[
            ["hangman", "Hangman"],
            ["twenty", "Twenty Questions"],
          ]}
          onChoose={(game) => setGame(game as Rules["game"])}
        />
        {game === "hangman" && (
          <Numbers label="Misses" from={1} to={20} value={misses} onChoose={setMisses} />
        )}
      </div>
      <Field label="Your secret" value={secret} onText={setSecret} />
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

/** Makes a link that a friend plays alone. */
export function ChallengeMaker(): JSX.Element {
  const [fields, setFields] = useState({
    host: "",
    word: "",
    hint: "",
    length: 6,
    misses: FRIENDLY_MISSES,
  });
  const [link, setLink] = useState<string>();
  const [problem, attempt] = useAttempt();
  const { host, word, hint, length, misses } = fields;
  const change = (changed: Partial<typeof fields>) => {
    setFields((fields) => ({ ...fields, ...changed }));
    setLink(undefined);
  };
  const make = (event: Event) => {
    event.preventDefault();
    const challenge: Challenge = host
      ? { misses, length, host }
      : { misses, word: unwrap(readWord(word)), hint: hint.trim() };
    setLink(formatLink({ kind: "challenge", challenge }, baseAddress()));
  };
  const hosts = HOST_NAMES.map((name) => [name, `The ${name} host, in disguise`] as const);
  return (
    <form class="card stack" onSubmit={(event) => attempt(() => make(event))}>
      <h2>Send a round of Hangman</h2>
      <p>
        One link, which your friend plays alone. It hides a word from a glance, and no more. A host
        in disguise owns up afterwards.
      </p>
      <Choice
        label="They play against"
        value={host}
        options={[["", "My own word"], ...hosts]}
        onChoose={(host) => change({ host })}
      />
      <div class="pair">
        {host ? (
          <Numbers
            label="Letters"
            from={3}
            to={14}
            value={length}
            onChoose={(length) => change({ length })}
          />
        ) : (
          <Field label="Your word" value={word} onText={(word) => change({ word })} />
        )}
        <Numbers
          label="Misses"
          from={1}
          to={20}
          value={misses}
          onChoose={(misses) => change({ misses })}
        />
      </div>
      {!host && (
        <Field label="A hint, if you like" value={hint} onText={(hint) => change({ hint })} />
      )}
      <Problem text={problem} />
      <button type="submit" class={link ? undefined : "primary"}>
        Make the link
      </button>
      {link && <LinkBox label="Challenge link" link={link} />}
    </form>
  );
}
