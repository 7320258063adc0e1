/** The screen for an address that is a friend's link. */
import type { JSX } from "preact";
import { isSharedLink } from "../../core/links/envelope.ts";
import { useLoad } from "../../core/web/load.ts";
import type { ScreenProps } from "../../core/web/page.tsx";
import { Page, Problem } from "../../core/web/page.tsx";
import { readLink } from "../../friends/modes/links.ts";
import { PasteLink } from "../../friends/web/paste.tsx";
import { isOwnSeal, takeOpening, takeSeal } from "../../friends/web/store.ts";
import { VerdictCard } from "../../friends/web/verdict.tsx";
import { codeOf } from "../../merkle/rules/seal.ts";

/** Starts a score pad, judges an opening, or plays a challenge, a set or a deck. */
export function LinkScreen({ path: [fragment = ""] }: ScreenProps): JSX.Element | null {
  const { value, problem } = useLoad(() => follow(fragment), [fragment]);
  if (!problem) return value ?? null;
  return (
    <Page title="A friend’s link">
      <Problem text={problem} />
      <PasteLink />
    </Page>
  );
}

async function follow(fragment: string): Promise<JSX.Element | undefined> {
  // Browsers escape the spaces and brackets that messengers leave on a link.
  const pasted = fragment.replace(/%(20|22|3E)/gi, decodeURIComponent);
  if (isSharedLink(pasted)) {
    const { arrive, parseSharedLink } = await import("../../sets/web/arrival.tsx");
    return arrive(parseSharedLink(pasted));
  }
  const link = readLink(pasted);
  if (link.kind === "rally")
    return (await import("../../friends/web/rally-screen.tsx")).openRally(link.rally);
  const code = link.kind === "seal" ? codeOf(link.seal) : link.opening.code;
  if (await isOwnSeal(code)) {
    location.replace(`#/friends/keep/${code}`);
    return undefined;
  }
  if (link.kind === "seal") {
    location.replace(`#/friends/pad/${await takeSeal(link.seal)}`);
    return undefined;
  }
  const verdict = await takeOpening(link.opening);
  return (
    <Page title="The seal is opened">
      <VerdictCard verdict={verdict} />
      {verdict.finding === "unknown-seal" ? (
        <PasteLink />
      ) : (
        <div class="row centred">
          <a class="button" href={`#/friends/pad/${verdict.code}`}>
            See the round
          </a>
        </div>
      )}
    </Page>
  );
}
