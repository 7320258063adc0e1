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
