/** The page of a player's deck. Every change is saved as it is made, and twins show as they arise. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { unwrap } from "../../../core/errors.ts";
import { count, series } from "../../../core/text/phrases.ts";
import { LineForm } from "../../../core/web/forms.tsx";
import { useAttempt, useLoad, useStore } from "../../../core/web/load.ts";
import { Page, Problem, useInView } from "../../../core/web/page.tsx";
import type { Deck } from "../../rules/deck.ts";
import {
  addItem,
  addQuestion,
  changeText,
  type Edit,
  readNewText,
  type TextChange,
} from "../../rules/edits.ts";
import { Export } from "./export.tsx";
import { Grid } from "./grid.tsx";
import { LearnedBy } from "./learned.tsx";
import { reviseLessons } from "./lessons.ts";
import { deleteDeck, renameDeck } from "./manage.ts";
import { deckTitle, ownDecks } from "./store.ts";
import { type HandOutDeck, WaysToPlay } from "./ways-to-play.tsx";
import { deckWorker } from "./worker-client.ts";

const TWINS_SHOWN = 5;

/** The editor for one of the player's decks. */
export function Editor({
  name,
  handOut,
}: {
  readonly name: string;
  readonly handOut: HandOutDeck;
}): JSX.Element {
  const record = useStore(ownDecks, async () => (await ownDecks.get(name)) ?? null);
  const stored = record ? record.deck : record;
  const title = deckTitle(record ?? { name });
  const [deck, setDeck] = useState<Deck>();
  const unsaved = useRef(0);
  // Storage lags behind typing, so it is believed only when it has caught up.
  useEffect(() => {
    if (!stored || unsaved.current > 0) return;
    // Another tab has moved the rows, so the field under the cursor is now a different one.
    const isMoved =
      deck &&
      (stored.items.length < deck.items.length || stored.questions.length < deck.questions.length);
    if (isMoved) document.querySelector<HTMLElement>(".grid :focus")?.blur();
    setDeck(stored);
  }, [stored]);
  const edit = async (change: Edit) => {
    setDeck((deck) => deck && change(deck));
    unsaved.current++;
    // The change is applied to what is stored, so that another tab's changes are kept too.
    await ownDecks.change(name, (old) => old && { ...old, deck: change(old.deck) });
    unsaved.current--;
  };
  return (
    <Page
      title={title}
      wide
      corner={
        <a class="button plain" href="#/decks">
          Decks
        </a>
      }
    >
      {stored === null && <Problem text="This browser has no such deck." />}
      {stored && deck && (
        <Workbench name={name} title={title} deck={deck} edit={edit} handOut={handOut} />
      )}
    </Page>
  );
}

function Workbench({
  name,
  title,
  deck,
  edit,
  handOut,
}: {
  name: string;
  title: string;
  deck: Deck;
  edit(change: Edit): void;
  handOut: HandOutDeck;
}): JSX.Element {
  const isStarted = deck.items.length > 0 && deck.questions.length > 0;
  const { value: twins = [], problem } = useLoad(
    async () => (isStarted ? deckWorker.twinsOf(deck, title) : []),
    [deck],
  );
  const [checked, setChecked] = useState<{ deck: Deck; text: string }>();
  const [failure, attempt] = useAttempt();
  const check = async () => {
    const { turns, useless } = await deckWorker.checkDeck(await deckWorker.validate(deck, title));
    const notes = useless.map(({ question, why }) => `“${question}” is useless (${why}).`);
    setChecked({
      deck,
      text: [`A round takes about ${turns.toFixed(1)} turns.`, ...notes].join(" "),
    });
  };
  const remove = async () => {
    if (await deleteDeck(name, title, deck)) location.replace("#/decks");
  };
  const rename = () => {
    const typed = prompt("The deck’s new name", title)?.trim();
    return typed && renameDeck(name, typed);
  };
  const [refusal, attemptText] = useAttempt();
  const add = (of: TextChange["of"], typed: string) =>
    attemptText(() =>
      edit((of === "item" ? addItem : addQuestion)(unwrap(readNewText(deck, of, typed)))),
    );
  const retext = ({ of, from, to }: TextChange) =>
    attemptText(() => {
      const change = {
        of,
        from,
        to: to === undefined ? to : unwrap(readNewText(deck, of, to, from)),
      };
      if (change.to === from) return;
      edit(changeText(change));
      return reviseLessons(name, deck, change);
    });
  const findings = useInView<HTMLParagraphElement>(checked);
  return (
    <>
      <WaysToPlay name={name} title={title} deck={deck} handOut={handOut} />
      <div class="card stack tight" role="status">
        <p>
          <b>
            {count(deck.items.length, "item")} and {count(deck.questions.length, "question")}.
          </b>{" "}
          {!isStarted
            ? "Add some of each below."
            : (problem ??
              (twins.length === 0
                ? "No twins: each item has its own answers."
                : "Twins need a question that tells them apart."))}
        </p>
        {twins.slice(0, TWINS_SHOWN).map((names) => (
          <p key={names[0]} class="bad">
            Twins: {series(names.slice(0, 20), "and")}
          </p>
        ))}
        {twins.length > TWINS_SHOWN && (
          <p class="bad">There are {twins.length - TWINS_SHOWN} more sets.</p>
        )}
      </div>
      <div class="pair">
        <LineForm label="New item" button="Add item" onSubmit={(text) => add("item", text)} />
        <LineForm
          label="New question"
          button="Add question"
          onSubmit={(text) => add("question", text)}
        />
      </div>
      <Problem text={refusal} />
      {deck.items.length + deck.questions.length > 0 && (
        <Grid deck={deck} twins={new Set(twins.flat())} edit={edit} retext={retext} />
      )}
      <div class="row">
        <button type="button" onClick={() => attempt(check)}>
          Check it
        </button>
        <button type="button" class="plain" onClick={() => attempt(rename)}>
          Rename it
        </button>
        <button type="button" class="plain" onClick={remove}>
          Delete it
        </button>
      </div>
      <p ref={findings} role="status" hidden={checked?.deck !== deck}>
        {checked?.text}
      </p>
      <Problem text={failure} />
      <Export title={title} deck={() => deckWorker.validate(deck, title)} />
      <LearnedBy name={name} title={title} deck={deck} />
    </>
  );
}
