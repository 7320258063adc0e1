/** A field for an item's name or a question. Half a name must not take another's lessons. */
import { useEffect, useRef, useState } from "preact/hooks";

interface NameField {
  readonly value: string;
  onInput(event: { readonly currentTarget: { readonly value: string } }): void;
  onKeyDown(event: KeyboardEvent): void;
  onBlur(): void;
}

/** The props of a field that calls `rename` once: at Enter, or when it or the screen is left. */
export function useNameField(name: string, rename: (from: string, to: string) => void): NameField {
  const [shown, show] = useState<string>();
  const pending = useRef<(() => void) | undefined>(undefined);
  const from = useRef(name);
  const finish = () => {
    const commit = pending.current;
    pending.current = undefined;
    commit?.();
    show(undefined);
  };
  useEffect(() => {
    // A page that is closing cannot wait for the store, so the browser asks first.
    const ask = (event: Event) => pending.current && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => {
      removeEventListener("beforeunload", ask);
      finish();
    };
  }, []);
  return {
    value: shown ?? name,
    onInput({ currentTarget: { value } }) {
      // Another tab may move the rows, so the name is noted when typing begins.
      if (!pending.current) from.current = name;
      pending.current = () => rename(from.current, value);
      show(value);
    },
    onKeyDown(event) {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      finish();
    },
    onBlur: finish,
  };
}
