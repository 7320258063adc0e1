/** The screens that a friend's link leads to. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAttempt } from "../../core/web/load.ts";
import { Page, Problem } from "../../core/web/page.tsx";
import { codeOf } from "../../merkle/rules/seal.ts";
import { describePad, type OpenedSeal, receiveLink, receiveOpening } from "../modes/arrivals.ts";
import { type FriendLink, readLink } from "../rules/link.ts";
import { device, unstored } from "./device.ts";
import { PasteLink } from "./paste.tsx";
import { VerdictCard } from "./verdict.tsx";

/** Takes a link in, and gives its screen or goes to another address. */
export async function followLink(pasted: string): Promise<JSX.Element | undefined> {
  const link = readLink(pasted);
  const own = await ownSealIn(link);
  if (own) return void location.replace(`#/friends/keep/${own}`);
  const arrival = await receiveLink(device, link);
  if (arrival.kind === "opening") return <OpenedScreen first={arrival} />;
  if (arrival.kind === "rally") {
    const { RallyScreen } = await import("./rally-screen.tsx");
    return <RallyScreen rally={arrival.rally} own={arrival.isOwn} />;
  }
  const code = codeOf(arrival.pad.seal);
  if (!arrival.isStored) unstored.add(code);
  return void location.replace(`#/friends/pad/${code}`);
}

/** A keeper who taps their own link wants their board, unless they have been its guesser here. */
async function ownSealIn(link: FriendLink): Promise<string | undefined> {
  if (link.kind === "rally") return undefined;
  const code = link.kind === "seal" ? codeOf(link.seal) : link.opening.code;
  return (await device.kept.get(code)) && !(await device.pads.get(code)) ? code : undefined;
}

function OpenedScreen({ first }: { first: OpenedSeal }): JSX.Element {
  const [{ opening, verdict, choices }, setOpened] = useState(first);
  const [played, setPlayed] = useState(opening.code);
  const [problem, attempt] = useAttempt();
  const choose = (code: string) =>
    attempt(async () => {
      setOpened(await receiveOpening(device, opening, code));
      setPlayed(code);
    });
  const onward = (
    <div class="row centred">
      <a class="button" href={`#/friends/pad/${played}`}>
        See the round
      </a>
    </div>
  );
  return (
    <Page title="The seal is opened">
      <VerdictCard verdict={verdict} />
      {choices.length > 0 && (
        <section class="card stack tight">
          <p>
            Choose the round whose code you played under. If you are not sure, choose none: they
            stay open.
          </p>
          {choices.map((pad) => (
            <button key={pad.seal.root} type="button" onClick={() => choose(codeOf(pad.seal))}>
              {describePad(pad)}
            </button>
          ))}
        </section>
      )}
      <Problem text={problem} />
      {verdict.finding === "unknown-seal" ? <PasteLink /> : choices.length === 0 && onward}
    </Page>
  );
}
