/** The one way in for words: pasted or from a file, with a preview of the kind that fits. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../core/limits.ts";
import { bytesOf, FileButton } from "../../core/web/files.tsx";
import { Choice } from "../../core/web/forms.tsx";
import { useAttempt, useLoad } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { type Brought, examine, type Kind } from "../modes/reading.ts";
import { entriesToText } from "../rules/write.ts";
import { DeckPreview, ListPreview, SetPreview } from "./previews.tsx";
import type { StoredSet } from "./store.ts";

interface IntakeProps {
  /** The set that is being edited. */
  readonly stored?: StoredSet;
  /** What is shown until there is something to preview. */
  readonly children?: ComponentChildren;
}

const KINDS: readonly (readonly [Kind, string])[] = [
  ["set", "A set: each entry once"],
  ["list", "A big word list, against the fox"],
  ["deck", "A deck for Twenty Questions"],
];

/** A box to paste in, a file button, and what was read. */
export function Intake({ stored, children }: IntakeProps): JSX.Element {
  const [text, setText] = useState(() => (stored ? entriesToText(stored.set.entries) : ""));
  const [file, setFile] = useState<Brought>();
  const [chosen, choose] = useState<Kind | undefined>(stored && "set");
  const [problem, attempt] = useAttempt();
  const { value } = useLoad(async () => {
    const brought = file ?? { name: "My words", bytes: new TextEncoder().encode(text) };
    return file || text.trim() ? { brought, ...(await examine(brought)) } : undefined;
  }, [text, file]);
  const takeFile = async (file: File) => {
    setFile({ name: file.name, bytes: await bytesOf(file, LIMITS.deckBytes, "a file") });
    setText("");
    choose(stored && "set");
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
          rows={stored ? 10 : 5}
          spellcheck={false}
          autocapitalize="off"
          autoCorrect="off"
          placeholder={
            file ? `Read from ${file.name}` : "otter - swims well\nice cream - cold and sweet"
          }
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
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
          {!stored && (
            <Choice
              label="Play it as"
              value={kind ?? ""}
              options={KINDS}
              onChoose={(kind) => choose(kind as Kind)}
            />
          )}
          {kind === "list" && <ListPreview {...value.brought} />}
          {kind === "deck" && <DeckPreview {...value.brought} />}
          {kind === "set" && value.source && <SetPreview source={value.source} stored={stored} />}
          {kind === "set" && <Problem text={value.problem} />}
        </section>
      ) : (
        children
      )}
    </>
  );
}
