/** Passing text on. Copying can fail without a word, so the text is always there to select. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** Selectable text, with buttons to share and copy it. */
export function Share({
  label,
  text,
}: {
  readonly label: string;
  readonly text: string;
}): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied.");
    } catch {
      setOutcome("Select the text above, and copy it.");
    }
  };
  const share = () =>
    "share" in navigator
      ? navigator
          .share({ text })
          .catch((error) => (error.name === "AbortError" ? undefined : copy()))
      : copy();
  return (
    <div class="stack tight">
      <textarea
        class="shared"
        readOnly
        rows={3}
        aria-label={label}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <button type="button" class="primary" onClick={share}>
          Share
        </button>
        <button type="button" onClick={copy}>
          Copy
        </button>
        <span role="status">{outcome}</span>
      </div>
    </div>
  );
}
