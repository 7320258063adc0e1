/** What an opening showed. */
import type { JSX } from "preact";
import { headlineOf } from "../../engine/seal/verdict.ts";
import { Speech } from "../parts/fox.tsx";

/** The fox reads out a verdict. */
export function VerdictCard({
  verdict,
}: {
  readonly verdict: { readonly finding: string; readonly message: string };
}): JSX.Element {
  const isGood = verdict.finding === "verified";
  return (
    <Speech mood={isGood ? "pleased" : "worried"}>
      <h2 class={isGood ? "good" : "bad"}>
        {isGood ? "✓" : "✗"} {headlineOf(verdict.finding)}
      </h2>
      <p>{verdict.message}</p>
    </Speech>
  );
}
