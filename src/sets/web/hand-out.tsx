/** Handing out a set or a deck. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { baseAddress } from "../../core/web/base-address.ts";
import { LinkBox } from "../../core/web/link-box.tsx";
import { useAttempt } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { formatSharedLink, type Shared } from "../rules/shared.ts";
import { downloadPage } from "./one-file.ts";

/** Its link, its QR code, and one file that plays it. */
export function HandOut({ title, shared }: { title: string; shared: Shared }): JSX.Element {
  const link = useMemo(() => formatSharedLink(shared, baseAddress()), [shared]);
  const [problem, attempt] = useAttempt();
  return (
    <section class="card stack">
      <h2>Hand it out</h2>
      {link.ok ? (
        <LinkBox
          label={`The link to ${title}`}
          link={link.value}
          instead="If so, hand out the file below."
        />
      ) : (
        <p>{link.message}</p>
      )}
      <button type="button" onClick={() => attempt(() => downloadPage(title, shared))}>
        Save as one file that plays offline
      </button>
      <p class="quiet">
        The file does not run from Files on an iPad or iPhone. Send those the link.
      </p>
      <Problem text={problem} />
    </section>
  );
}
