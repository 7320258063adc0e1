/** The review: the host's path through the families, guess by guess. */
import type { JSX } from "preact";
import type { TurnReview } from "../../engine/hangman/review.ts";
import { count, grouped } from "../../engine/text/phrases.ts";
import { useLoad } from "../parts/load.ts";
import { Problem, useFocus } from "../parts/page.tsx";
import { table } from "./dealer.ts";
import { FamilyBar, FamilyList } from "./families.tsx";
import type { SavedRound } from "./table.ts";

interface ReviewProps {
  readonly saved: SavedRound;
  /** The host had no word in mind, and now admits it. */
  readonly neverChose: boolean;
  /** Goes back to before a guess, where the mode allows it. */
  retry?(turns: number): void;
}

/** The review of a finished round. */
export function ReviewOf({ saved, neverChose, retry }: ReviewProps): JSX.Element {
  const { value: review, problem } = useLoad(() => table.review(saved), [saved]);
  const heading = useFocus<HTMLHeadingElement>(review);
  if (!review)
    return problem ? (
      <Problem text={problem} />
    ) : (
      <p class="quiet centred">Going over the round…</p>
    );
  return (
    <section class="card stack review">
      <h2 ref={heading} tabIndex={-1}>
        The confession
      </h2>
      {neverChose && (
        <p>
          <b>
            I never had a word. I had {grouped(review.turns[0]?.candidates ?? 0)}, and I dodged.
          </b>
        </p>
      )}
      <p>{review.verdict}</p>
      <p class="quiet">
        Each bar is every word that still fitted. Your guess cut it into families, and the host kept
        the green one, which widens into the next bar. Open a guess to see the words.
      </p>
      <ol>
        {review.turns.map((turn, index) => (
          <li key={turn.guess}>
            <details>
              <summary>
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
              <Details turn={turn} retry={retry && (() => retry(index))} />
            </details>
            <FamilyBar families={turn.families} funnel={index < review.turns.length - 1} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Details({ turn, retry }: { turn: TurnReview; retry?: () => void }): JSX.Element {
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
          Dodged: <i>{turn.dodged.join(", ")}</i>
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
