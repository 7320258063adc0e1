/** The page of one set or big word list: play it, hand it out, change it or remove it. */
import type { JSX } from "preact";
import { titleOf } from "../../core/modes/resources.ts";
import { download } from "../../core/web/files.tsx";
import { LineForm } from "../../core/web/forms.tsx";
import { Page } from "../../core/web/page.tsx";
import { dropRound } from "../../core/web/rounds/stores.ts";
import type { StoredList } from "../../hangman/web/own-lists.ts";
import { titleFrom } from "../rules/set.ts";
import { setToCsv } from "../rules/write.ts";
import { HandOut } from "./hand-out.tsx";
import { playList, removeList, saveList } from "./lists.ts";
import { roundNameOf } from "./rounds.ts";
import { addressOf, ownSets, type StoredSet } from "./store.ts";

/** A set. */
export function SetPage({ id, set }: StoredSet): JSX.Element {
  const remove = async () => {
    await ownSets.change(id, () => undefined);
    dropRound(roundNameOf(set));
  };
  return (
    <Page title={set.title}>
      <div class="pair">
        <a class="button primary" href={addressOf("play", id)}>
          Play
        </a>
        <a class="button" href={addressOf("edit", id)}>
          Edit
        </a>
      </div>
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
