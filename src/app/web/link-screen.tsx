/** The screen for an address that is a friend's link. */

import type { JSX } from "preact";
import { isSharedLink } from "../../core/links/envelope.ts";
import { useLoad } from "../../core/web/load.ts";
import type { ScreenProps } from "../../core/web/page.tsx";
import { Page, Problem } from "../../core/web/page.tsx";
import { followLink } from "../../friends/web/arrival.tsx";
import { PasteLink } from "../../friends/web/paste.tsx";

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
    return (await import("../../sets/web/arrival.tsx")).followSharedLink(pasted);
  }
  return followLink(pasted);
}
