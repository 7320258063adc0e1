/** What both sides of a sealed round have: its code, a name, and a way to remove it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SettingsDialog } from "../../core/web/dialog.tsx";
import { Field } from "../../core/web/forms.tsx";
import { useAttempt } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import "./friends.css";

/** The code that both players compare, under the player's own name for the round. */
export function SealCode({ code, title }: { code: string; title?: string }): JSX.Element {
  return (
    <>
      {title && <h2 class="centred">{title}</h2>}
      <p class="seal-code">{code}</p>
    </>
  );
}

interface RoundSettingsProps {
  readonly title?: string;
  /** What to ask before removing. */
  readonly warning: string;
  rename(title: string | undefined): Promise<unknown>;
  remove(): Promise<void>;
}

/** The corner button that names or removes a sealed round. */
export function RoundSettings(props: RoundSettingsProps): JSX.Element {
  return <SettingsDialog>{(close) => <Form {...props} close={close} />}</SettingsDialog>;
}

function Form(props: RoundSettingsProps & { close(): void }): JSX.Element {
  const [title, setTitle] = useState(props.title ?? "");
  const [problem, attempt] = useAttempt();
  const save = async (event: Event) => {
    event.preventDefault();
    await props.rename(title.trim() || undefined);
    props.close();
  };
  const remove = async () => {
    if (!confirm(props.warning)) return;
    await props.remove();
    location.replace("#/friends/seal");
  };
  return (
    <form class="stack" onSubmit={save}>
      <Field label="A name for this round" placeholder="With Sam" value={title} onText={setTitle} />
      <Problem text={problem} />
      <div class="row spread">
        <button type="submit" class="primary">
          Save
        </button>
        <button type="button" class="plain" onClick={() => attempt(remove)}>
          Remove this round
        </button>
      </div>
    </form>
  );
}
