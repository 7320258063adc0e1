/** What an opening showed. */
import type { JSX } from "preact";
import type { Verdict } from "../../engine/seal/verdict.ts";
import { Speech } from "../parts/fox.tsx";

/** The fox reads out a verdict. */
export function VerdictCard({
  verdict,
}: {
  readonly verdict: Pick<Verdict, "verified" | "message">;
}): JSX.Element {
  return (
    <Speech mood={verdict.verified ? "pleased" : "worried"}>
      <h2 class={verdict.verified ? "good" : "bad"}>
        {verdict.verified ? "✓ Verified" : "✗ Not verified"}
      </h2>
      <p>{verdict.message}</p>
    </Speech>
  );
}
