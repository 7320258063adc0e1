/** The two buttons that leave a round. Neither may throw anything away on one stray tap. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useFocus } from "./page.tsx";

/** Long enough to see that the round has ended, and stop tapping. */
const PAUSE_MS = 1200;

/** Starts the next round. It appears where the finger is, so it ignores taps at first. */
export function AgainButton({
  onClick,
  focused = true,
  children = "Play again",
}: {
  readonly focused?: boolean;
  readonly children?: ComponentChildren;
  onClick(): unknown;
}): JSX.Element {
  const button = useFocus<HTMLButtonElement>(focused);
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), PAUSE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class="primary again"
      aria-disabled={!isReady}
      onClick={() => isReady && onClick()}
    >
      {children}
    </button>
  );
}

/** Asks before a round under way is given up. */
export function agreesToGiveUp(): boolean {
  return confirm("Give up this round? It will count as lost.");
}

/** Gives up, once the player has agreed to. */
export function GiveUpButton({ onAgreed }: { onAgreed(): unknown }): JSX.Element {
  return (
    <button type="button" class="plain" onClick={() => agreesToGiveUp() && onAgreed()}>
      Give up
    </button>
  );
}
