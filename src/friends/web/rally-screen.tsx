/** The screen for the link of a challenge or a result: a friend's, or the player's own. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { baseAddress } from "../../core/web/base-address.ts";
import { LinkBox } from "../../core/web/link-box.tsx";
import { useAttempt, useStore } from "../../core/web/load.ts";
import { Page, Problem } from "../../core/web/page.tsx";
import { savedKeys } from "../../core/web/quick-store.ts";
import {
  challengeWith,
  finish,
  keepRally,
  pointsIn,
  type RallyRecord,
  replyTo,
} from "../modes/rallies.ts";
import { NOT_PROVED } from "../modes/secrets.ts";
import { type FriendLink, readLink } from "../rules/link.ts";
import type { ChallengeResult, Rally, Secret } from "../rules/rally.ts";
import { formatRally } from "../rules/rally.ts";
import { ChallengeRound } from "./challenge.tsx";
import { device } from "./device.ts";
import { playHere } from "./here.tsx";
import { ResultCard, ScoreLine } from "./result.tsx";
import { SecretForm } from "./secret-form.tsx";

interface StepProps {
  readonly rally: Rally;
  readonly records: readonly RallyRecord[];
}

/** The screen. `own` is set for a link that this device wrote. */
export function RallyScreen({ rally, own }: { rally: Rally; own: boolean }): JSX.Element | null {
  const records = useStore(device.rallies, device.rallies.all);
  if (!records) return null;
  const Step = own ? OwnLink : rally.challenge ? Guess : Pick;
  return (
    <Page title={own || replyTo(rally, records)?.challenge ? "Their turn" : "Your turn"}>
      <ScoreLine points={pointsIn({ own, rally }, records)} />
      <Step rally={rally} records={records} />
    </Page>
  );
}

function OwnLink({ rally }: StepProps): JSX.Element {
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

function Guess({ rally, records }: StepProps): JSX.Element | null {
  const [problem, attempt] = useAttempt();
  const [isRepeat, setRepeat] = useState(false);
  const { challenge, result } = rally;
  const [savedAs] = useState(() => savedNameOf(challenge?.id ?? ""));
  if (!challenge) return null;
  const reply = replyTo(rally, records);
  const end = (played: ChallengeResult, isPractice: boolean) =>
    attempt(async () => {
      // Read afresh: another tab may have finished first.
      const stored = await device.rallies.all();
      const first = replyTo(rally, stored)?.result;
      setRepeat(isPractice || (!!first && JSON.stringify(first) !== JSON.stringify(played)));
      const record = finish(rally, played, stored, device.now());
      if (record) await keepRally(device.rallies, record);
    });
  const ending = (
    <>
      {isRepeat && <p class="centred">That was practice. Only your first try counts.</p>}
      <Problem text={problem} />
      {reply && <Reply rally={rally} reply={reply} />}
    </>
  );
  const theirs = result && <ResultCard result={result} />;
  return (
    <>
      {!reply && (theirs ?? <p class="quiet centred">A friend has a secret for you to find.</p>)}
      <ChallengeRound
        {...challenge}
        savedAs={savedAs}
        isShared
        practice={reply !== undefined}
        onEnd={end}
        ending={ending}
      />
      {reply && theirs}
    </>
  );
}

/** A challenge's round is saved under its ID, unless one is stored under its whole link. */
function savedNameOf(id: string): string {
  const links = savedKeys().flatMap((key) => /\/challenge\/(#\w+)$/.exec(key)?.[1] ?? []);
  const isOf = (link: FriendLink) => link.kind === "rally" && link.rally.challenge?.id === id;
  return links.find((link) => isOf(readLink(link))) ?? id;
}

function Pick({ rally, records }: StepProps): JSX.Element {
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
    keepRally(
      device.rallies,
      challengeWith(secret, rally, await device.rallies.all(), device.now()),
    );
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
        link={formatRally(rally, baseAddress())}
      />
      <p class="quiet">
        {result
          ? NOT_PROVED
          : "Their result comes back as a link. This one hides your secret only from a glance."}
      </p>
    </section>
  );
}
