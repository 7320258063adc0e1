/** The review: the host's path through the families, guess by guess. */
import type { JSX } from "preact";
import { count, grouped } from "../../core/text/phrases.ts";
import { useFocus } from "../../core/web/page.tsx";
import type { Review, TurnReview } from "../rules/review.ts";
import { HONEST_HOST } from "../rules/review.ts";
import { FamilyBar, FamilyList } from "./families.tsx";

interface ReviewProps {
  /** Missing while the search runs. */
  readonly review?: Review;
  /** Goes back to before a guess, where the mode allows it. */
  retry?(from: number): void;
}

/** The review of a finished round. */
export function ReviewCard({ review, retry }: ReviewProps): JSX.Element {
  const heading = useFocus<HTMLHeadingElement>(review !== undefined);
  if (!review) return <p class="quiet centred">Going over the round…</p>;
  const { honest, turns } = review;
  return (
    <section class="card stack review">
      <h2 ref={heading} tabIndex={-1}>
        {honest ? "The review" : "The confession"}
      </h2>
      <p>
        <b>
          {honest
            ? HONEST_HOST
            : `I did not stick to one word. I had ${grouped(turns[0]?.candidates ?? 0)}, and I dodged.`}
        </b>
      </p>
      <p>{review.verdict}</p>
      <p class="quiet">
        Each bar is every word that still fitted. Your guess cut it into families, and the green one
        is what was left. Open a guess to see the words.
      </p>
      <ol>
        {review.turns.map((turn, index) => (
          <li key={turn.guess}>
            <details>
              <summary>
                <span class="quiet">{index + 1}.</span>
                <b
                  class={
                    turn.families.some((family) => family.kept && family.revealed > 0)
                      ? "guess hit"
                      : "guess miss"
                  }
                >
                  {turn.guess}
                </b>
                <span>
                  {count(turn.candidates, "word")} →{" "}
                  <code>{turn.families.find((family) => family.kept)?.pattern}</code>
                </span>
                {turn.threwAway && (
                  <strong class="bad">Win thrown away: “{turn.better}” would have kept it</strong>
                )}
              </summary>
              <Details turn={turn} honest={honest} retry={retry && (() => retry(index))} />
            </details>
            <FamilyBar families={turn.families} funnel={index < review.turns.length - 1} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Details({
  turn,
  honest,
  retry,
}: {
  turn: TurnReview;
  honest: boolean;
  retry?: () => void;
}): JSX.Element {
  const standing =
    turn.winnable === null
      ? "The search could not tell if you had a forced win."
      : turn.winnable
        ? "You had a forced win."
        : "You had no forced win.";
  return (
    <div class="stack tight">
      <FamilyList families={turn.families} most={5} />
      {turn.dodged.length > 0 && (
        <p>
          {honest ? "Ruled out" : "Dodged"}: <i>{turn.dodged.join(", ")}</i>
        </p>
      )}
      <div class="row spread">
        <p class="quiet">
          {count(turn.missesBefore, "miss", "misses")} left. {standing}
          {turn.hostGuessed && " The search ran out here, so the host may have erred."}
        </p>
        {retry && (
          <button type="button" onClick={retry}>
            Try again from here
          </button>
        )}
      </div>
    </div>
  );
}
