/** What an opening showed. */
import type { JSX } from "preact";
import { Speech } from "../../core/web/fox.tsx";
import { useInView } from "../../core/web/page.tsx";
import { headlineOf } from "../rules/verdict.ts";

/** The fox reads out a verdict. */
export function VerdictCard({
  verdict,
}: {
  readonly verdict: { readonly finding: string; readonly message: string };
}): JSX.Element {
  const isGood = verdict.finding === "verified";
  const isAsking = verdict.finding === "unplayed-seal";
  const card = useInView<HTMLDivElement>(verdict.message);
  return (
    <div ref={card}>
      <Speech mood={isAsking ? "calm" : isGood ? "pleased" : "worried"}>
        <h2 class={isAsking ? undefined : isGood ? "good" : "bad"}>
          {!isAsking && (isGood ? "✓ " : "✗ ")}
          {headlineOf(verdict.finding)}
        </h2>
        <p>{verdict.message}</p>
      </Speech>
    </div>
  );
}
