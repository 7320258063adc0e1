/** What was read, as a big word list or a deck, with the button that keeps it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count, grouped } from "../../core/text/phrases.ts";
import { Field } from "../../core/web/forms.tsx";
import { useLoad } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { parseWordList } from "../../hangman/rules/word-list.ts";
import { keepDeck } from "../../twenty/web/decks/manage.ts";
import { addressOfDeck } from "../../twenty/web/decks/store.ts";
import { type Brought, titleOfFile } from "../modes/intake.ts";
import { titleFrom } from "../rules/set.ts";
import { playList, saveList } from "./lists.ts";

const ROWS_SHOWN = 200;

function Remarks({ remarks }: { remarks: readonly string[] }): JSX.Element {
  const more = remarks.length - ROWS_SHOWN;
  return (
    <ul class="problem quiet" hidden={remarks.length === 0}>
      {remarks.slice(0, ROWS_SHOWN).map((remark) => (
        <li key={remark}>{remark}</li>
      ))}
      {more > 0 && <li>And {grouped(more)} more.</li>}
    </ul>
  );
}

/** A big word list's first words. */
export function ListPreview({ name, bytes, onKept }: Brought & { onKept(): void }): JSX.Element {
  const { value, problem } = useLoad(async () => {
    const { lengths, words, notices = [] } = parseWordList(bytes, name);
    const sample = lengths.slice(0, 4).flatMap((length) => words(length).slice(0, 3));
    return { about: `Words such as ${sample.join(", ")}.`, notices };
  }, [bytes]);
  const keep = async (title: string) => {
    const saved = await saveList(title, bytes);
    if (!saved) return;
    onKept();
    playList(saved);
  };
  return value ? (
    <Named title={name} {...value} button="Save and play" keep={keep} />
  ) : (
    <Problem text={problem} />
  );
}

/** A deck's size. Saving it leads to the Decks screen. */
export function DeckPreview({ name, bytes, onKept }: Brought & { onKept(): void }): JSX.Element {
  const { value, problem } = useLoad(async () => {
    const { deckWorker } = await import("../../twenty/web/decks/worker-client.ts");
    return deckWorker.readDeck(bytes, name);
  }, [bytes]);
  if (!value) return <Problem text={problem} />;
  const { deck, warnings } = value;
  const names = deck.items.slice(0, 3).map((item) => item.name);
  const about = `${count(deck.questions.length, "question")} about ${count(deck.items.length, "item")}, such as ${names.join(", ")}.`;
  const keep = async (title: string) => {
    const kept = await keepDeck(title, deck);
    onKept();
    location.assign(addressOfDeck(kept));
  };
  return (
    <Named
      title={titleOfFile(name)}
      about={about}
      notices={warnings}
      button="Save the deck"
      keep={keep}
    />
  );
}

interface NamedProps {
  readonly title: string;
  readonly about: string;
  readonly notices: readonly string[];
  readonly button: string;
  keep(title: string): Promise<void>;
}

function Named({ about, notices, button, keep, ...props }: NamedProps): JSX.Element {
  const [title, setTitle] = useState(props.title);
  return (
    <>
      <p>{about}</p>
      <Remarks remarks={notices} />
      <Field label="Name" value={title} onText={setTitle} />
      <button type="button" class="primary" onClick={() => keep(titleFrom(title) || props.title)}>
        {button}
      </button>
    </>
  );
}
