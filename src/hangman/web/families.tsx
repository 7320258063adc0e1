/** Draws candidates splitting into families, with the one that the host keeps. */
import type { JSX } from "preact";
import { count, grouped } from "../../core/text/phrases.ts";
import type { TurnReview } from "../rules/review.ts";
import "./review.css";

type Families = TurnReview["families"];

/** A bar that is cut in proportion. With `funnel`, the kept family widens to become the next bar. */
export function FamilyBar({
  families,
  funnel,
}: {
  readonly families: Families;
  readonly funnel?: boolean;
}): JSX.Element {
  const total = families.reduce((sum, family) => sum + family.size, 0);
  let edge = 0;
  const parts = families.map((family) => {
    const left = edge;
    edge += (family.size / total) * 100;
    return { ...family, left, right: edge };
  });
  const kept = parts.find((family) => family.kept);
  return (
    <div aria-hidden="true">
      <div class="family-bar">
        {parts.map(({ pattern, size, kept, left, right }) => (
          <span
            key={pattern}
            class={kept ? "kept" : undefined}
            style={{ width: `${right - left}%` }}
          >
            {right - left > 11 && grouped(size)}
          </span>
        ))}
      </div>
      {funnel && kept && (
        <svg class="funnel" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
          <path
            d={`M${kept.left} 0C${kept.left} 6 0 4 0 10H100C100 4 ${kept.right} 6 ${kept.right} 0z`}
          />
        </svg>
      )}
    </div>
  );
}

/** The `most` largest families, and the kept one, with their sample words. */
export function FamilyList({
  families,
  most,
}: {
  readonly families: Families;
  readonly most: number;
}): JSX.Element {
  const shown = families.filter((family, rank) => rank < most || family.kept);
  return (
    <ul class="families">
      {shown.map(({ pattern, size, samples, kept }) => (
        <li key={pattern} class={kept ? "kept" : undefined}>
          <code>{pattern}</code>
          <b>
            {grouped(size)}
            {kept && " kept"}
          </b>
          <span>
            {samples.join(", ")}
            {size > samples.length && ", …"}
          </span>
        </li>
      ))}
      {families.length > shown.length && (
        <li class="quiet">
          and {count(families.length - shown.length, "smaller family", "smaller families")}
        </li>
      )}
    </ul>
  );
}
