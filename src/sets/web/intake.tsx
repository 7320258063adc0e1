/** The one way in for words: pasted or from a file, with a preview of the kind that fits. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../core/limits.ts";
import { bytesOf, FileButton } from "../../core/web/files.tsx";
import { Choice } from "../../core/web/forms.tsx";
import { useAttempt, useLoad } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { type Brought, examine, type Kind, rowsAfterEdit } from "../modes/intake.ts";
import { NO_DRAFT, useDraft } from "./draft.ts";
import { DeckPreview, ListPreview } from "./previews.tsx";
import { SetPreview } from "./set-preview.tsx";

interface IntakeProps {
  /** What is shown until there is something to preview. */
  readonly children?: ComponentChildren;
}

/** A longer text was pasted, not typed, and would fill the storage. */
const LONGEST_DRAFT = 200_000;

const KINDS: readonly (readonly [Kind, string])[] = [
  ["set", "A set: each entry once"],
  ["list", "A big word list, against the fox"],
  ["deck", "A deck for Twenty Questions"],
];

/** A box to paste in, a file button, and what was read. */
export function Intake({ children }: IntakeProps): JSX.Element {
  const [draft, change] = useDraft();
  const [text, setText] = useState(draft.text);
  const [file, setFile] = useState<Brought>();
  const [chosen, choose] = useState<Kind>();
  const [problem, attempt] = useAttempt();
  const { value } = useLoad(async () => {
    const brought = file ?? { name: "My words", bytes: new TextEncoder().encode(text) };
    return file || text.trim() ? { brought, ...(await examine(brought)) } : undefined;
  }, [text, file]);
  const takeFile = async (file: File) => {
    setFile({ name: file.name, bytes: await bytesOf(file, LIMITS.deckBytes, "a file") });
    setText("");
    change(NO_DRAFT);
    choose(undefined);
  };
  const kind = chosen ?? value?.kind;
  return (
    <>
      <div class="field">
        <label for="words">Paste a word or phrase on each line</label>
        <textarea
          id="words"
          class="words"
          dir="auto"
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          autoCorrect="off"
          placeholder={
            file ? `Read from ${file.name}` : "otter - swims well\nice cream - cold and sweet"
          }
          value={text}
          onInput={(event) => {
            const typed = event.currentTarget.value;
            const toggled = rowsAfterEdit(draft.chosen.toggled ?? [], text, typed);
            const chosen = { ...draft.chosen, toggled };
            const kept = typed.length <= LONGEST_DRAFT ? typed : "";
            // Choices that were made for a file do not suit pasted text.
            change(text && typed ? { text: kept, chosen } : { ...NO_DRAFT, text: kept });
            setText(typed);
            setFile(undefined);
          }}
        />
      </div>
      {text === "" && (
        <FileButton label="Or choose a file" onFile={(file) => attempt(() => takeFile(file))} />
      )}
      <Problem text={problem} />
      {value ? (
        <section class="card stack" key={file}>
          <Choice
            label="Play it as"
            value={kind ?? ""}
            options={KINDS}
            onChoose={(kind) => choose(kind as Kind)}
          />
          {kind === "list" && <ListPreview {...value.brought} onKept={() => change(NO_DRAFT)} />}
          {kind === "deck" && <DeckPreview {...value.brought} onKept={() => change(NO_DRAFT)} />}
          {kind === "set" && value.source && (
            <SetPreview source={value.source} draft={draft} onChange={change} />
          )}
          {kind === "set" && <Problem text={value.problem} />}
        </section>
      ) : (
        children
      )}
    </>
  );
}
