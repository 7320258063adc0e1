/** The settings dialog. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./page.tsx";

/** The corner button, and the dialog that it opens. `children` is given a way to close it. */
export function SettingsDialog({
  children,
}: {
  children(close: () => void): ComponentChildren;
}): JSX.Element {
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const [isOpen, setOpen] = useState(false);
  const close = () => dialog?.close();
  const open = () => {
    setOpen(true);
    dialog?.showModal();
  };
  return (
    <>
      <button type="button" class="icon" aria-label="Settings" onClick={open}>
        <Icon path="M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0" />
      </button>
      <dialog ref={setDialog} aria-label="Settings" onClose={() => setOpen(false)}>
        <div class="stack">
          <div class="row spread">
            <h2>Settings</h2>
            <button type="button" class="icon" aria-label="Close" onClick={close}>
              <Icon path="m6 6 12 12M18 6 6 18" />
            </button>
          </div>
          {isOpen && children(close)}
        </div>
      </dialog>
    </>
  );
}
