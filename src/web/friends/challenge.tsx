/** A challenge. Both kinds look like plain Hangman until the round is over. */
import type { JSX } from "preact";
import { type Challenge, formatLink } from "../../play/friends/links.ts";
import { Game } from "../hangman/game.tsx";
import { Page } from "../parts/page.tsx";
import { useRound } from "../rounds/use-round.ts";
import { randomHex } from "../storage/saved.ts";

/** Plays the round in a link. */
export function ChallengeScreen({ challenge }: { readonly challenge: Challenge }): JSX.Element {
  const key = `hangman/challenge/${formatLink({ kind: "challenge", challenge }, "")}`;
  const round = useRound("challenge", key, () => ({ seed: randomHex(), challenge }));
  const { clue, admission } = round.view?.challenge ?? {};
  return (
    <Page title="Hangman">
      {clue && (
        <p class="card centred">
          Hint: <b>{clue}</b>
        </p>
      )}
      <Game round={round}>{admission && <p class="card">{admission}</p>}</Game>
      {admission && (
        <div class="row centred links">
          <a href="#/friends/challenge">Send a challenge back</a>
        </div>
      )}
    </Page>
  );
}
