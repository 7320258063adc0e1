/** What was read, as a set, a big word list or a deck, with the button that keeps it. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LIMITS } from "../../core/limits.ts";
import { count, grouped, quoted } from "../../core/text/phrases.ts";
import { Choice, Field, Toggle } from "../../core/web/forms.tsx";
import { messageOf, useLoad } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { LANGUAGES } from "../../hangman/rules/language.ts";
import { parseWordList } from "../../hangman/rules/word-list.ts";
import { type Brought, type Reading, type Source, setOf, titleOfFile } from "../modes/reading.ts";
import type { WordSet } from "../modes/set.ts";
import { languageName } from "../rules/headings.ts";
import { readSet } from "../rules/read.ts";
import { SET_MISSES, titleFrom } from "../rules/set.ts";
import { keepDeck } from "./decks.ts";
import { playList, saveList } from "./lists.ts";
import { forgetRound } from "./playing.tsx";
import { addressOf, type StoredSet, saveSet } from "./store.ts";

const ROWS_SHOWN = 200;

/** A set's name, language and entries, and what was skipped. */
export function SetPreview({
  source,
  stored,
}: {
  source: Source;
  stored?: StoredSet;
}): JSX.Element {
  const [swap, setSwap] = useState(false);
  const [chosen, setChosen] = useState<Partial<WordSet>>(stored?.set ?? {});
  const reading = useMemo(() => {
    try {
      return readSet(source, swap);
    } catch (error) {
      return messageOf(error);
    }
  }, [source, swap]);
  if (typeof reading === "string") return <Problem text={reading} />;
  const read = setOf(reading, source.name, navigator.languages);
  const set = { ...read, ...chosen, entries: read.entries };
  const choose = (change: Partial<WordSet>) => setChosen({ ...chosen, ...change });
  const languages = [...new Set([set.language, ...LANGUAGES])]
    .map((tag) => [tag, languageName(tag)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  const save = async () => {
    const id = await saveSet({ ...set, title: titleFrom(set.title) || read.title }, stored?.id);
    if (stored) forgetRound(stored.set);
    location.assign(addressOf("set", id));
  };
  return (
    <>
      <div class="pair">
        <Field label="Name" value={set.title} onText={(title) => choose({ title })} />
        <Choice
          label="Language"
          value={set.language}
          options={languages}
          onChoose={(language) => choose({ language })}
        />
      </div>
      <div class="row spread">
        <button type="button" class="primary" disabled={set.entries.length === 0} onClick={save}>
          Save {count(set.entries.length, "entry", "entries")}
        </button>
        {(swap || set.entries.some(({ clue }) => clue)) && (
          <button type="button" onClick={() => setSwap(!swap)}>
            Swap the columns
          </button>
        )}
      </div>
      <Entries {...reading} />
      <details>
        <summary>Misses and picture</summary>
        <Choice
          label="Misses"
          value={`${set.misses ?? SET_MISSES}`}
          options={Array.from(
            { length: LIMITS.misses },
            (_, i) => [`${i + 1}`, `${i + 1}`] as const,
          )}
          onChoose={(misses) => choose({ misses: Number(misses) })}
        />
        <Toggle
          label="Balloons, not gallows"
          on={!set.gallows}
          onToggle={(on) => choose({ gallows: !on || undefined })}
        />
      </details>
    </>
  );
}

function Entries({ entries, skipped, notices }: Reading): JSX.Element {
  const skips = skipped.map(
    ({ row, text, reason }) => `Row ${row}: skipped ${quoted(text)}, as ${reason}.`,
  );
  return (
    <>
      <Remarks remarks={[...notices, ...skips]} />
      <table class="preview" hidden={entries.length === 0}>
        <thead>
          <tr>
            <th>To guess</th>
            <th>Clue</th>
          </tr>
        </thead>
        <tbody>
          {entries.slice(0, ROWS_SHOWN).map(({ text, clue }) => (
            <tr key={text}>
              <td dir="auto">{text}</td>
              <td dir="auto">{clue}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {entries.length > ROWS_SHOWN && (
        <p class="quiet">And {grouped(entries.length - ROWS_SHOWN)} more.</p>
      )}
    </>
  );
}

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
export function ListPreview({ name, bytes }: Brought): JSX.Element {
  const { value, problem } = useLoad(async () => {
    const { lengths, words, notices = [] } = parseWordList(bytes, name);
    const sample = lengths.slice(0, 4).flatMap((length) => words(length).slice(0, 3));
    return { about: `Words such as ${sample.join(", ")}.`, notices };
  }, [bytes]);
  const keep = async (title: string) => {
    const saved = await saveList(title, bytes);
    if (saved) playList(saved);
  };
  return value ? (
    <Named title={name} {...value} button="Save and play" keep={keep} />
  ) : (
    <Problem text={problem} />
  );
}

/** A deck's size. */
export function DeckPreview({ name, bytes }: Brought): JSX.Element {
  const { value, problem } = useLoad(async () => {
    const { deckWorker } = await import("../../twenty/web/decks/worker-client.ts");
    return deckWorker.readDeck(bytes, name);
  }, [bytes]);
  if (!value) return <Problem text={problem} />;
  const { deck, warnings } = value;
  const names = deck.items.slice(0, 3).map((item) => item.name);
  const about = `${count(deck.questions.length, "question")} about ${count(deck.items.length, "item")}, such as ${names.join(", ")}.`;
  const keep = async (title: string) =>
    location.assign(addressOf("deck", await keepDeck(title, deck)));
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
