/** What an opening showed. */
import type { JSX } from "preact";
import { headlineOf } from "../../play/friends/arrivals.ts";
import { Speech } from "../parts/fox.tsx";
import { useInView } from "../parts/page.tsx";

/** The fox reads out a verdict. */
export function VerdictCard({
  verdict,
}: {
  readonly verdict: { readonly finding: string; readonly message: string };
}): JSX.Element {
  const isGood = verdict.finding === "verified";
  const card = useInView<HTMLDivElement>(verdict.message);
  return (
    <div ref={card}>
      <Speech mood={isGood ? "pleased" : "worried"}>
        <h2 class={isGood ? "good" : "bad"}>
          {isGood ? "✓" : "✗"} {headlineOf(verdict.finding)}
        </h2>
        <p>{verdict.message}</p>
      </Speech>
    </div>
  );
}
