/** A challenge. Both kinds look like plain Hangman until the round is over. */
import type { JSX } from "preact";
import type { Challenge } from "../../engine/seal/link.ts";
import { deal, resume } from "../hangman/dealer.ts";
import { Game } from "../hangman/game.tsx";
import { Page } from "../parts/page.tsx";
import { useRound } from "../storage/round.ts";

/** Plays the round in a link. */
export function ChallengeScreen({
  challenge,
  fragment,
}: {
  readonly challenge: Challenge;
  readonly fragment: string;
}): JSX.Element {
  const setup = { mode: "challenge", challenge } as const;
  const round = useRound(`hangman/challenge/${fragment}`, () => deal(setup), resume);
  return (
    <Page title="Hangman">
      {"hint" in challenge && challenge.hint && (
        <p class="card centred">
          Hint: <b>{challenge.hint}</b>
        </p>
      )}
      <Game round={round} again={() => round.restart(() => deal(setup, { practice: true }))} />
      {round.view && round.view.status !== "playing" && (
        <div class="row centred links">
          <a href="#/friends/challenge">Send a challenge back</a>
        </div>
      )}
    </Page>
  );
}
