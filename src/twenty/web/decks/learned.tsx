/** What the decks have learned: listed, undone and exported. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../../core/history/entries.ts";
import { titleOf } from "../../../core/modes/resources.ts";
import { localDate } from "../../../core/text/dates.ts";
import { count } from "../../../core/text/phrases.ts";
import { history } from "../../../core/web/history.ts";
import { useStore } from "../../../core/web/load.ts";
import { builtInDeck } from "../../rules/built-in.ts";
import type { Deck } from "../../rules/deck.ts";
import type { Lesson, LessonEntry } from "../../rules/entries.ts";
import { lessonsAbout } from "../../rules/lessons.ts";
import { Export } from "./export.tsx";
import { forgetLessons, readLessons } from "./lessons.ts";
import { deckTitle, openDeck, ownDecks } from "./store.ts";
import { deckWorker } from "./worker-client.ts";

const PAGE = 10;

interface LessonsProps {
  readonly title: string;
  readonly lessons: readonly Entry<LessonEntry>[];
  /** The name of their deck, unless it has been deleted or replaced. */
  readonly name?: string;
}

/** A section for each deck that has learned anything. */
export function Learned(): JSX.Element {
  const all = useStore(history, readLessons) ?? [];
  const stored = useStore(ownDecks, ownDecks.all);
  const sections = [...new Set(all.map(({ deck }) => deck))].map((name) => {
    const named = all.filter(({ deck }) => deck === name);
    if (builtInDeck(name)) return <Lessons key={name} name={name} title={name} lessons={named} />;
    const own = stored?.find((deck) => deck.name === name);
    const reaching = new Set(own ? lessonsAbout(name, own.deck, named) : []);
    const others = named.filter((lesson) => !reaching.has(lesson));
    return [
      own && <Lessons key={name} name={name} title={deckTitle(own)} lessons={[...reaching]} />,
      <Lessons key={`other ${name}`} title={titleOf(name)} lessons={others} />,
    ];
  });
  return <>{stored && sections}</>;
}

/** The section for one of the player's decks. */
export function LearnedBy({
  name,
  title,
  deck,
}: {
  name: string;
  title: string;
  deck: Deck;
}): JSX.Element {
  const lessons = lessonsAbout(name, deck, useStore(history, readLessons) ?? []);
  return <Lessons name={name} title={title} lessons={lessons} />;
}

function Lessons({ name, title, lessons }: LessonsProps): JSX.Element | null {
  const [shown, setShown] = useState(PAGE);
  if (lessons.length === 0) return null;
  const taught = async (name: string) =>
    deckWorker.teach(
      await openDeck(name),
      lessons.map(({ lesson }) => lesson),
    );
  return (
    <section class="card stack tight">
      <h2>
        {name ? `What “${title}” has learned` : `Lessons of a deck “${title}” that is not here`}
      </h2>
      <ul class="checks lessons">
        {lessons
          .slice(-shown)
          .toReversed()
          .map((entry) => (
            <li key={entry.id}>
              <span>
                <b>{entry.lesson.item}</b>{" "}
                <span class="quiet">
                  {summaryOf(entry.lesson)} · {localDate(new Date(entry.at))}
                </span>
              </span>
              <button
                type="button"
                class="plain"
                aria-label={`Forget this about ${entry.lesson.item}`}
                onClick={() => forgetLessons([entry])}
              >
                Forget
              </button>
            </li>
          ))}
      </ul>
      {lessons.length > shown && (
        <button type="button" onClick={() => setShown(shown + 5 * PAGE)}>
          Show earlier lessons
        </button>
      )}
      {name && (
        <Export
          label="Export with its lessons as"
          title={`${title}-learned`}
          deck={() => taught(name)}
        />
      )}
    </section>
  );
}

function summaryOf({ known, answers, contrast }: Lesson): string {
  return [
    known === false && "new item",
    count(answers.length, "answer"),
    contrast && `${contrast.question} ${contrast.answer}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
