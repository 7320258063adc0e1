/** `#/sets` takes in a set, a big word list or a deck. The addresses under it show the first two. */
import type { ComponentChildren, JSX } from "preact";
import { titleOf } from "../../core/modes/resources.ts";
import { count } from "../../core/text/phrases.ts";
import { useLoad, useStore } from "../../core/web/load.ts";
import type { ScreenProps } from "../../core/web/page.tsx";
import { Page, Problem } from "../../core/web/page.tsx";
import { ownLists } from "../../hangman/web/own-lists.ts";
import { arrive } from "./arrival.tsx";
import { SetEditor } from "./editor.tsx";
import { Intake } from "./intake.tsx";
import { sharedInPage } from "./one-file.ts";
import { ListPage, SetPage } from "./pages.tsx";
import { Playing } from "./playing.tsx";
import { addressOf, ownSets } from "./store.ts";

/** The player's own words. */
export function SetsScreen({ path: [part, id = ""] }: ScreenProps): JSX.Element | null {
  if (part === undefined) return <Overview />;
  return <Loaded load={() => screenOf(part, id)} />;
}

function Loaded({ load }: { load(): Promise<JSX.Element | undefined> }): JSX.Element | null {
  const { value, problem } = useLoad(load, []);
  if (!problem) return value ?? null;
  return (
    <Page title="Your words">
      <Problem text={problem} />
      <div class="row centred links">
        <a href="#/sets">See what is here</a>
      </div>
    </Page>
  );
}

async function screenOf(part: string, id: string): Promise<JSX.Element | undefined> {
  if (part === "inside") return arrive(found(sharedInPage()));
  if (part === "list") return <ListPage list={found(await ownLists.get(id))} />;
  const stored = found(await ownSets.get(id));
  if (part === "play") return <Playing set={stored.set} />;
  return part === "edit" ? <SetEditor {...stored} /> : <SetPage {...stored} />;
}

function found<Value>(value: Value | undefined): Value {
  if (value !== undefined) return value;
  throw new Error(
    "That is not kept in this browser. To pass words on, use their own link or QR code.",
  );
}

function Overview(): JSX.Element {
  const sets = useStore(ownSets, ownSets.all) ?? [];
  const lists =
    useStore(ownLists, async () => (await ownLists.all()).map(({ name }) => name)) ?? [];
  const rows = [
    ...sets
      .toSorted((a, b) => a.set.title.localeCompare(b.set.title, undefined, { numeric: true }))
      .map(({ id, set }) =>
        rowOf(addressOf("set", id), set.title, count(set.entries.length, "entry", "entries")),
      ),
    ...lists.map((name) => rowOf(addressOf("list", name), titleOf(name), "big word list")),
  ];
  return (
    <Page title="Your words">
      <Intake>
        {rows.length > 0 && <ul class="card checks own">{rows}</ul>}
        <div class="row centred links">
          <a href="#/hangman/topics">Play a topic</a>
          <a href="#/decks">Write or share a deck</a>
        </div>
      </Intake>
    </Page>
  );
}

function rowOf(address: string, title: string, about: ComponentChildren): JSX.Element {
  return (
    <li key={address}>
      <a href={address}>
        <b dir="auto">{title}</b> <span class="quiet">{about}</span>
      </a>
    </li>
  );
}
