/** The page of one set, deck or big word list: play it, hand it out, change it or remove it. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { titleOf } from "../../core/modes/resources.ts";
import { baseAddress } from "../../core/web/base-address.ts";
import { download } from "../../core/web/files.tsx";
import { Choice, LineForm } from "../../core/web/forms.tsx";
import { LinkBox } from "../../core/web/link-box.tsx";
import { useAttempt, useLoad } from "../../core/web/load.ts";
import { Page, Problem } from "../../core/web/page.tsx";
import { dropRound } from "../../core/web/rounds/stores.ts";
import type { StoredList } from "../../hangman/web/own-lists.ts";
import { openDeck } from "../../twenty/web/decks/store.ts";
import { titleFrom } from "../rules/set.ts";
import { formatSharedLink, type Shared, type SharedDeck } from "../rules/shared.ts";
import { setToCsv } from "../rules/write.ts";
import { playList, removeList, saveList } from "./lists.ts";
import { downloadPage } from "./one-file.ts";
import { roundNameOf } from "./rounds.ts";
import { addressOf, ownSets, type StoredSet } from "./store.ts";

const DECK_MODES = [
  ["smart", "The fox guesses"],
  ["ask", "The player asks"],
  ["classic", "Classic"],
] as const;

/** A set. */
export function SetPage({ id, set }: StoredSet): JSX.Element {
  const remove = async () => {
    await ownSets.change(id, () => undefined);
    dropRound(roundNameOf(set));
  };
  return (
    <Page title={set.title}>
      <PlayOrEdit play={addressOf("play", id)} edit={addressOf("edit", id)} />
      <HandOut title={set.title} shared={{ kind: "set", set }} />
      <div class="row centred">
        <button
          type="button"
          class="plain"
          onClick={() => download(`${set.title}.csv`, [setToCsv(set)])}
        >
          Export as CSV
        </button>
        <RemoveButton title={set.title} remove={remove} />
      </div>
    </Page>
  );
}

/** A deck. Its editor exports and deletes it. */
export function DeckPage({ name }: { readonly name: string }): JSX.Element {
  const title = titleOf(name);
  const [mode, setMode] = useState<SharedDeck["mode"]>("smart");
  const { value: deck, problem } = useLoad(async () => {
    const { deckWorker } = await import("../../twenty/web/decks/worker-client.ts");
    return deckWorker.validate(await openDeck(name), title);
  }, []);
  const address = encodeURIComponent(name);
  return (
    <Page title={title}>
      <PlayOrEdit play={`#/twenty/${mode}/${address}`} edit={`#/decks/${address}`} />
      <Choice
        label="How it is played"
        value={mode}
        options={DECK_MODES}
        onChoose={(mode) => setMode(mode as SharedDeck["mode"])}
      />
      {deck && <HandOut key={mode} title={title} shared={{ kind: "deck", title, mode, deck }} />}
      <Problem text={problem} />
    </Page>
  );
}

/** A big word list. */
export function ListPage({ list: { name, bytes } }: { readonly list: StoredList }): JSX.Element {
  const rename = async (typed: string) => {
    const title = titleFrom(typed);
    const renamed = title && title !== titleOf(name) && (await saveList(title, bytes));
    if (!renamed) return;
    await removeList(name, renamed);
    location.replace(addressOf("list", renamed));
  };
  return (
    <Page title={titleOf(name)}>
      <button type="button" class="primary" onClick={() => playList(name)}>
        Play
      </button>
      <LineForm label="A new name" button="Rename" onSubmit={rename} />
      <div class="row centred">
        <RemoveButton title={titleOf(name)} remove={() => removeList(name)} />
      </div>
    </Page>
  );
}

function PlayOrEdit({ play, edit }: { play: string; edit: string }): JSX.Element {
  return (
    <div class="pair">
      <a class="button primary" href={play}>
        Play
      </a>
      <a class="button" href={edit}>
        Edit
      </a>
    </div>
  );
}

function HandOut({ title, shared }: { title: string; shared: Shared }): JSX.Element {
  const link = useMemo(() => formatSharedLink(shared, baseAddress()), []);
  const [problem, attempt] = useAttempt();
  return (
    <section class="card stack">
      <h2>Hand it out</h2>
      {link.ok ? (
        <LinkBox
          label={`The link to ${title}`}
          link={link.value}
          instead="If so, hand out the file below."
        />
      ) : (
        <p>{link.message}</p>
      )}
      <button type="button" onClick={() => attempt(() => downloadPage(title, shared))}>
        Save as one file that plays offline
      </button>
      <p class="quiet">
        The file does not run from Files on an iPad or iPhone. Send those the link.
      </p>
      <Problem text={problem} />
    </section>
  );
}

function RemoveButton({ title, remove }: { title: string; remove(): Promise<void> }): JSX.Element {
  const ask = async () => {
    if (!confirm(`Delete “${title}” for good?`)) return;
    await remove();
    location.replace("#/sets");
  };
  return (
    <button type="button" class="plain" onClick={ask}>
      Delete it
    </button>
  );
}
