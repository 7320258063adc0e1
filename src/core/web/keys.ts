/** The physical keyboard. */
import { useLayoutEffect } from "preact/hooks";

/** Hears single characters that are typed outside any field or dialog. */
export function useKeys(onKey: (key: string) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const isBusy = (event.target as Element).closest?.("input, textarea, select, dialog");
      // AltGr reports itself as Ctrl and Alt, and types real letters.
      const isShortcut =
        (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
      if (!isBusy && !isShortcut && !event.repeat && /^\S$/u.test(event.key)) onKey(event.key);
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  }, [onKey]);
}
