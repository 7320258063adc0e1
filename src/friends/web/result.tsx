/** A friend's result, and the pair's score. */
import type { JSX } from "preact";
import type { Points } from "../modes/rallies.ts";
import { describePoints, describeResult, NOT_PROVED } from "../modes/secrets.ts";
import type { ChallengeResult } from "../rules/rally.ts";
import "./friends.css";

/** The running score, once there is one. */
export function ScoreLine({ points }: { readonly points?: Points }): JSX.Element | null {
  return points ? <p class="points">{describePoints(points)}</p> : null;
}

/** How the friend did, guess by guess. */
export function ResultCard({ result }: { readonly result: ChallengeResult }): JSX.Element {
  const numbered = result.turns.map(([asked, reply], number) => ({ asked, reply, number }));
  return (
    <section class="card result">
      <b>{describeResult(result, "Your friend")}</b>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol aria-label="Their guesses" class={result.game} tabIndex={0}>
        {numbered.map(({ asked, reply, number }) => (
          <li key={number} data-reply={reply}>
            {asked} <b class={result.game === "hangman" ? "unseen" : undefined}>{reply}</b>
          </li>
        ))}
      </ol>
      <p class="quiet">{NOT_PROVED}</p>
    </section>
  );
}
