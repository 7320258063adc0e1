/** Messages about the app itself, which stay until they are dismissed. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Action {
  readonly label: string;
  run(): void;
}

const notices = new Map<string, Action | undefined>();
const dismissed = new Set<string>();
let redraw = () => {};

/** Shows a notice. Each text is shown once in a visit. */
export function notify(text: string, action?: Action): void {
  if (dismissed.has(text)) return;
  notices.set(text, action);
  redraw();
}

/** Shows a notice about the screen that is open, and takes it down with that screen. */
export function notifyHere(text: string): void {
  dismissed.delete(text);
  notify(text);
  addEventListener("hashchange", () => notices.delete(text) && redraw(), { once: true });
}

/** The notices, under the screen. */
export function Notices(): JSX.Element {
  const [, setChanges] = useState(0);
  redraw = () => setChanges((changes) => changes + 1);
  const dismiss = (text: string) => {
    dismissed.add(text);
    notices.delete(text);
    redraw();
  };
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {[...notices].map(([text, action]) => (
        <div key={text} class="card row">
          <p>{text}</p>
          {action && (
            <button type="button" class="primary" onClick={action.run}>
              {action.label}
            </button>
          )}
          <button type="button" onClick={() => dismiss(text)}>
            Dismiss
          </button>
        </div>
      ))}
    </aside>
  );
}
