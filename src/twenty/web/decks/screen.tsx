/** `#/decks` lists the decks, and `#/decks/NAME` edits one. */

import type { JSX } from "preact";
import { LIMITS } from "../../../core/limits.ts";
import { bytesOf, FileButton } from "../../../core/web/files.tsx";
import { LineForm } from "../../../core/web/forms.tsx";
import { useAttempt, useStore } from "../../../core/web/load.ts";
import { notify } from "../../../core/web/notices.tsx";
import { Page, Problem } from "../../../core/web/page.tsx";
import { builtInDeck } from "../../rules/built-in.ts";
import type { Deck } from "../../rules/deck.ts";
import { Editor } from "./editor.tsx";
import { Learned } from "./learned.tsx";
import { addDeck } from "./manage.ts";
import { addressOfDeck, deckTitles, openDeck, ownDecks } from "./store.ts";
import { addressOfGame } from "./way.ts";
import type { HandOutDeck } from "./ways-to-play.tsx";
import { deckWorker } from "./worker-client.ts";
import "./decks.css";

/** The list of decks, or the page of the one with a `name`. */
export function Decks({
  name,
  handOut,
}: {
  readonly name?: string;
  readonly handOut: HandOutDeck;
}): JSX.Element {
  return name ? <Editor name={name} handOut={handOut} /> : <Overview />;
}

function Overview(): JSX.Element {
  const titles = useStore(ownDecks, deckTitles) ?? new Map<string, string>();
  const [problem, attempt] = useAttempt();
  const importFile = async (file: File) => {
    const { deck, warnings } = await deckWorker.readDeck(
      await bytesOf(file, LIMITS.deckBytes, "a deck"),
      file.name,
    );
    if (warnings.length > 0) notify(warnings.join(" "));
    await create(file.name, deck);
  };
  return (
    <Page title="Decks">
      <ul class="card checks">
        {[...titles].map(([name, title]) => (
          <li key={name}>
            <b dir="auto">{title}</b>
            <span class="row">
              <a class="button" href={addressOfGame(name)} aria-label={`Play ${title}`}>
                Play
              </a>
              {builtInDeck(name) ? (
                <button
                  type="button"
                  aria-label={`Edit a copy of ${name}`}
                  onClick={() => attempt(() => copy(name))}
                >
                  Edit a copy
                </button>
              ) : (
                <a class="button" href={addressOfDeck(name)} aria-label={`Edit or share ${title}`}>
                  Edit or share
                </a>
              )}
            </span>
          </li>
        ))}
      </ul>
      <section class="card stack">
        <h2>Make your own Twenty Questions</h2>
        <LineForm
          label="Name of a new deck"
          button="Create"
          onSubmit={(title) => attempt(() => create(title, { questions: [], items: [] }))}
        />
        <p class="quiet">
          Or bring a spreadsheet: one row for each item, with its name first, and one column for
          each question. Excel, CSV, TSV and the classic text format all work.
        </p>
        <FileButton label="Import a deck" onFile={(file) => attempt(() => importFile(file))} />
        <Problem text={problem} />
      </section>
      <Learned />
    </Page>
  );
}

async function create(title: string, deck: Deck): Promise<void> {
  const name = await addDeck(title, deck);
  if (name) location.assign(addressOfDeck(name));
}

async function copy(builtIn: string): Promise<void> {
  const deck = await openDeck(builtIn);
  for (const loss of await deckWorker.builtInLosses(deck)) notify(loss);
  await create(`my ${builtIn}`, await deckWorker.validate(deck, builtIn));
}
