/** The screen for the link of a challenge or a result: a friend's, or the player's own. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { baseAddress } from "../../core/web/base-address.ts";
import { LinkBox } from "../../core/web/link-box.tsx";
import { useAttempt, useStore } from "../../core/web/load.ts";
import { Page, Problem } from "../../core/web/page.tsx";
import { linkOf } from "../modes/links.ts";
import {
  challengeWith,
  finish,
  isOwnRally,
  pointsIn,
  type RallyRecord,
  receive,
  replyTo,
} from "../modes/rallies.ts";
import { NOT_PROVED } from "../modes/secrets.ts";
import type { Outcome, Rally, Secret } from "../rules/rally.ts";
import { ChallengeRound } from "./challenge.tsx";
import { playHere } from "./here.tsx";
import { keepRally, now, rallies } from "./rally-store.ts";
import { ResultCard, Score } from "./result.tsx";
import { SecretForm } from "./secret-form.tsx";

interface TurnProps {
  readonly rally: Rally;
  readonly records: readonly RallyRecord[];
}

/** Notes that a link has come, and gives its screen. */
export async function openRally(rally: Rally): Promise<JSX.Element> {
  const own = isOwnRally(rally, await rallies.all());
  if (!own) await keepRally(receive(rally, now().at));
  return <RallyScreen rally={rally} own={own} />;
}

function RallyScreen({ rally, own }: { rally: Rally; own: boolean }): JSX.Element | null {
  const records = useStore(rallies, rallies.all);
  if (!records) return null;
  const Turn = own ? OwnLink : rally.challenge ? Guess : Pick;
  return (
    <Page title={own || replyTo(rally, records)?.challenge ? "Their turn" : "Your turn"}>
      <Score points={pointsIn({ own, rally }, records)} />
      <Turn rally={rally} records={records} />
    </Page>
  );
}

function OwnLink({ rally }: TurnProps): JSX.Element {
  const { challenge, score } = rally;
  return (
    <>
      <Send rally={rally} />
      <div class="row centred links">
        {challenge && !score && (
          <button type="button" class="plain" onClick={() => playHere(challenge.secret)}>
            Play here instead
          </button>
        )}
        <a href="#/friends">New challenge</a>
      </div>
    </>
  );
}

function Guess({ rally, records }: TurnProps): JSX.Element | null {
  const [problem, attempt] = useAttempt();
  const [isRepeat, setRepeat] = useState(false);
  const { challenge, result } = rally;
  if (!challenge) return null;
  const reply = replyTo(rally, records);
  const end = (outcome: Outcome, isPractice: boolean) =>
    attempt(async () => {
      // Read afresh: another tab may have finished first.
      const stored = await rallies.all();
      const first = replyTo(rally, stored)?.result;
      setRepeat(isPractice || (!!first && JSON.stringify(first) !== JSON.stringify(outcome)));
      const record = !isPractice && finish(rally, outcome, stored, now());
      if (record) await keepRally(record);
    });
  const ending = (
    <>
      {isRepeat && <p class="centred">That was practice. Only your first try counts.</p>}
      <Problem text={problem} />
      {reply && <Reply rally={rally} reply={reply} />}
      {isRepeat && !reply && (
        <a class="button" href="#/friends">
          Send a challenge back
        </a>
      )}
    </>
  );
  const theirs = result && <ResultCard result={result} />;
  return (
    <>
      {!reply && (theirs ?? <p class="quiet centred">A friend has a secret for you to find.</p>)}
      <ChallengeRound
        {...challenge}
        savedAs={linkOf(rally, "")}
        isShared
        practice={reply !== undefined}
        onEnd={end}
        ending={ending}
      />
      {reply && theirs}
    </>
  );
}

function Pick({ rally, records }: TurnProps): JSX.Element {
  return (
    <>
      {rally.result && <ResultCard result={rally.result} />}
      <Reply rally={rally} reply={replyTo(rally, records)} />
    </>
  );
}

/** The link to send back, or the form that puts the player's own secret in it. */
function Reply({ rally, reply }: { rally: Rally; reply?: Rally }): JSX.Element {
  // The form stays until the reply has a new secret, so that the old link never shows in between.
  const [replacing, setReplacing] = useState<string>();
  const held = reply?.challenge?.id ?? "";
  const isPicking = replacing === held;
  const add = async (secret: Secret) =>
    keepRally(challengeWith(secret, rally, await rallies.all(), now()));
  if (reply && !isPicking) return <Send rally={reply} pick={() => setReplacing(held)} />;
  const game = (reply?.result ?? rally.result)?.game;
  return (
    <section class="card stack">
      <h2>Pick a secret for them</h2>
      <SecretForm game={game} focused={isPicking} actions={[["Make the link", add]]} />
      {reply && (
        <button type="button" class="plain" onClick={() => setReplacing(undefined)}>
          Cancel
        </button>
      )}
    </section>
  );
}

function Send({ rally, pick }: { rally: Rally; pick?(): void }): JSX.Element {
  const { result, challenge } = rally;
  const held = [result && "your result", challenge && "your secret"].filter(Boolean).join(" and ");
  return (
    <section class="card stack tight send">
      <h2>Send {held}</h2>
      {pick && (
        <button type="button" class={challenge && "plain"} onClick={pick}>
          {challenge ? "Change your secret" : "Add your own secret"}
        </button>
      )}
      <LinkBox
        key={challenge?.id}
        label={challenge ? "Challenge link" : "Result link"}
        link={linkOf(rally, baseAddress())}
      />
      <p class="quiet">
        {result
          ? NOT_PROVED
          : "Their result comes back as a link. This one hides your secret only from a glance."}
      </p>
    </section>
  );
}
