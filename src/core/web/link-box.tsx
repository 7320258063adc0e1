/** A link to send: a share button, the text to select, and a QR code. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { encode } from "uqr";
import { lengthWarning, reachWarning } from "../links/base.ts";
import { Share } from "./share.tsx";
import "./qr.css";

/** A QR code holds no more than this. */
const QR_BYTES = 2900;

/** Every way of passing a link on. */
export function LinkBox({
  label,
  link,
  instead = "If so, paste it into a text file and send that. It can be pasted into any copy of Fibber.",
}: {
  readonly label: string;
  readonly link: string;
  /** What to do with a link that is refused for its length. */
  readonly instead?: string;
}): JSX.Element {
  const [warning, tooLong] = [reachWarning(link), lengthWarning(link)];
  const hasCode = new Blob([link]).size <= QR_BYTES;
  return (
    <div class="link-box">
      <div class="stack tight">
        <Share label={label} text={link} />
        {warning && <p class="quiet">{warning}</p>}
        {tooLong && <p>{`${tooLong} ${instead}`}</p>}
        {!hasCode && <p class="quiet">It is too long for a QR code.</p>}
      </div>
      {hasCode && <QrButton label={`${label}, as a QR code`} text={link} />}
    </div>
  );
}

/** The code, which fills the screen at a tap, so that a whole room can scan it. */
function QrButton(code: { label: string; text: string }): JSX.Element {
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  return (
    <>
      <button type="button" class="plain qr-button" onClick={() => dialog?.showModal()}>
        <QrCode {...code} />
        Show it full screen
      </button>
      <dialog ref={setDialog} class="qr-screen" aria-label={code.label}>
        <QrCode {...code} />
        <button type="button" onClick={() => dialog?.close()}>
          Close
        </button>
      </dialog>
    </>
  );
}

function QrCode({ label, text }: { label: string; text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <path d={modules.join("")} />
    </svg>
  );
}
