/** The round of a challenge, in either game. A host in disguise looks like a friend's own word. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Problem } from "../../core/web/page.tsx";
import { randomHex } from "../../core/web/random-hex.ts";
import { useRound } from "../../core/web/rounds/use-round.ts";
import { Game } from "../../hangman/web/game.tsx";
import { HANGMAN } from "../../hangman/web/rounds.ts";
import type { ask as askMode } from "../../twenty/modes/ask.ts";
import { Conversation } from "../../twenty/web/asking.tsx";
import { TWENTY } from "../../twenty/web/rounds.ts";
import type { challenge as challengeMode } from "../modes/challenge.ts";
import { hintOf, resultOf } from "../modes/secrets.ts";
import type { ChallengeResult, Secret } from "../rules/rally.ts";

interface ChallengeProps<Kind = Secret> {
  readonly id: string;
  readonly secret: Kind;
  /** The key under which the round is saved. */
  readonly savedAs: string;
  /** Every tab plays the same round, so that none gets a second try. */
  readonly isShared?: boolean;
  /** A round that starts now is practice. */
  readonly practice: boolean;
  /** Called when the round is over, and whenever it is opened after that. */
  onEnd(played: ChallengeResult, isPractice: boolean): void;
  /** What follows the round. */
  readonly ending: JSX.Element;
}

/** The hint, and the round. */
export function ChallengeRound({ secret, ...props }: ChallengeProps): JSX.Element {
  return (
    <>
      {hintOf(secret) && (
        <p class="centred">
          Hint: <b dir="auto">{hintOf(secret)}</b>
        </p>
      )}
      {"deck" in secret ? (
        <Asking {...props} secret={secret} />
      ) : (
        <Hangman {...props} secret={secret} />
      )}
    </>
  );
}

function Hangman(props: ChallengeProps<Exclude<Secret, { deck: string }>>): JSX.Element {
  const { id, secret, savedAs, practice, isShared } = props;
  const setup = () => ({ seed: randomHex(), challenge: secret, id, practice });
  const round = useRound<typeof challengeMode>(
    HANGMAN,
    "challenge",
    `hangman/challenge/${savedAs}`,
    setup,
    { isShared },
  );
  const { view } = round;
  useEnding(props, view && resultOf(id, view), view?.practice);
  const admission = "host" in secret && view?.challenge.admission;
  const hasReview = view?.moves.includes("review");
  return (
    <Game round={round} ending={hasReview ? undefined : props.ending}>
      {admission && <p class="card">{admission}</p>}
      {hasReview && props.ending}
    </Game>
  );
}

function Asking(props: ChallengeProps<Extract<Secret, { deck: string }>>): JSX.Element {
  const { id, secret, savedAs, practice, isShared } = props;
  const setup = () => ({
    seed: randomHex(),
    deck: secret.deck,
    item: secret.item,
    link: id,
    practice,
  });
  const round = useRound<typeof askMode>(TWENTY, "ask", `twenty/challenge/${savedAs}`, setup, {
    isShared,
  });
  const { view, problem } = round;
  useEnding(props, view && resultOf(id, view));
  if (view) return <Conversation round={round}>{props.ending}</Conversation>;
  return problem ? <Problem text={problem} /> : <p class="quiet centred">Shuffling the deck…</p>;
}

function useEnding(
  { onEnd }: Pick<ChallengeProps, "onEnd">,
  played?: ChallengeResult,
  isPractice = false,
) {
  useEffect(() => {
    if (played) onEnd(played, isPractice);
  }, [played !== undefined]);
}
