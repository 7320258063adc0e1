/** The seal, the call and the opening of a bluff, drawn so that the proof can be seen. */
import type { JSX } from "preact";
import { count } from "../../core/text/phrases.ts";
import type { Call, Reckoning } from "../rules/bluff.ts";
import { describePlaces, fingerprint, STORY } from "../rules/bluff-story.ts";

/** A hash as a small picture and its first digits, so that two can be compared at a glance. */
function Fingerprint({ hash }: { hash: string }): JSX.Element {
  const cells = [...hash.slice(0, 15)].flatMap((digit, i) => {
    const [x, y] = [i % 3, Math.floor(i / 3)];
    return digit > "7" ? [`M${x} ${y}h1v1h-1zM${4 - x} ${y}h1v1h-1z`] : [];
  });
  const hue = Number.parseInt(hash.slice(15, 18), 16) % 360;
  return (
    <span class="fingerprint">
      <svg viewBox="-1 -1 7 7" aria-hidden="true" style={{ background: `hsl(${hue} 50% 32%)` }}>
        <path d={cells.join("")} fill="#fff" />
      </svg>
      <code>{fingerprint(hash)}</code>
    </span>
  );
}

/** The seal, with the rules of the mode. */
export function SealCard({ root }: { readonly root: string }): JSX.Element {
  return (
    <section class="card stack tight">
      <div class="row spread">
        <h2>The seal</h2>
        <Fingerprint hash={root} />
      </div>
      <p>{STORY.rules}</p>
      <p class="quiet">{STORY.seal}</p>
    </section>
  );
}

/** Each answer, turned back into a fingerprint and held against the seal. */
export function CallResult({
  root,
  call,
}: {
  readonly root: string;
  readonly call: Call;
}): JSX.Element {
  return (
    <section class="card stack tight">
      <h2>Your call</h2>
      <p class="quiet">{STORY.check}</p>
      <ul class="checks compared">
        <li>
          <b>The seal</b>
          <Fingerprint hash={root} />
        </li>
        {call.leaves.map(({ letter, said, root, matches }) => (
          <li key={letter}>
            <span>
              “{letter.toUpperCase()} is {describePlaces(said)}”{" "}
              <b class={matches ? "good" : "bad"}>{matches ? "✓ true" : "✗ a lie"}</b>
            </span>
            <Fingerprint hash={root} />
          </li>
        ))}
      </ul>
      <p>
        <b>{call.caught ? STORY.caught : STORY.honest}</b>
      </p>
    </section>
  );
}

/** The full opening, and the truth about every answer. */
export function Opened({ reckoning }: { readonly reckoning: Reckoning }): JSX.Element {
  const { word, key, verified, answers, lied, points } = reckoning;
  return (
    <section class="card stack tight">
      <h2>The seal held “{word}”</h2>
      <p>
        The host {lied ? "lied" : "told the truth"}. You score <b>{count(points, "point")}</b>.
      </p>
      <ul class="checks">
        {answers.map(({ guess, said, truth, lie }) => (
          <li key={guess}>
            <span>
              “{guess.toUpperCase()} is {describePlaces(said)}”
            </span>
            <b class={lie ? "bad" : "good"}>
              {lie ? `✗ a lie: it is ${describePlaces(truth)}` : "✓ true"}
            </b>
          </li>
        ))}
      </ul>
      <p class="quiet">
        {verified
          ? "Verified: the word and this key rebuild the seal."
          : "The word and this key do not rebuild the seal."}{" "}
        <code>{key}</code>
      </p>
    </section>
  );
}
