/** Forms, file pickers, downloads and the settings dialog. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { checkSize } from "../../engine/limits.ts";
import { Icon } from "./page.tsx";

interface LineFormProps {
  readonly label: string;
  readonly button: string;
  /** Takes the focus when it appears. */
  readonly focused?: boolean;
  onSubmit(text: string): unknown;
}

/** One field and one button. */
export function LineForm({ label, button, focused, onSubmit }: LineFormProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState("");
  useEffect(() => {
    if (focused) document.getElementById(id)?.focus();
  }, [focused, id]);
  const submit = (event: Event) => {
    event.preventDefault();
    if (text.trim() !== "") onSubmit(text);
    setText("");
  };
  return (
    <form class="line-form" onSubmit={submit}>
      <label for={id}>{label}</label>
      <TextInput id={id} value={text} onText={setText} />
      <button type="submit">{button}</button>
    </form>
  );
}

interface TextInputProps {
  readonly value: string;
  readonly id?: string;
  readonly name?: string;
  readonly placeholder?: string;
  onText(text: string): void;
}

/** A field that a phone leaves alone: a capital or a correction would change a word's hash. */
export function TextInput({ onText, name, ...rest }: TextInputProps): JSX.Element {
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      maxLength={8193}
      aria-label={name}
      onInput={(event) => onText(event.currentTarget.value)}
      {...rest}
    />
  );
}

/** A text field under its label. */
export function Field({
  label,
  ...input
}: TextInputProps & { readonly label: string }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <TextInput id={id} {...input} />
    </div>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  onChoose(value: string): void;
}

/** A drop-down list under its label. */
export function Choice({ label, value, options, onChoose }: ChoiceProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A checkbox with its label. */
export function Toggle(props: {
  readonly label: string;
  readonly on: boolean;
  onToggle(on: boolean): void;
}): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onToggle(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** A button that asks for a file. */
export function FileButton({
  label,
  onFile,
}: {
  readonly label: string;
  onFile(file: File): void;
}): JSX.Element {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Otherwise choosing the same file again, after mending it, would do nothing.
    input.value = "";
  };
  return (
    <label class="button file">
      {label}
      <input type="file" onChange={choose} />
    </label>
  );
}

/** A chosen file's bytes, if it is within its limit. */
export async function bytesOf(file: File, limit: number, kind: string): Promise<Uint8Array> {
  checkSize(file.name, file.size, limit, kind);
  return new Uint8Array(await file.arrayBuffer());
}

/** Hands the player a file. */
export function download(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
