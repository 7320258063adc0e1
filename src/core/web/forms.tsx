/** Text fields, choices and one-line forms. */
import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";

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
      // Preact turns the lower-case attribute's "off" into "on".
      autoCorrect="off"
      spellcheck={false}
      // One more than the longest link, so that a longer one is refused and not cut.
      maxLength={65_537}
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
