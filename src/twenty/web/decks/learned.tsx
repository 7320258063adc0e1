/** What the decks have learned: listed, undone and exported. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../../../core/modes/resources.ts";
import { localDate } from "../../../core/text/dates.ts";
import { count } from "../../../core/text/phrases.ts";
import { history } from "../../../core/web/history.ts";
import { useStore } from "../../../core/web/load.ts";
import { Export } from "./export.tsx";
import { forgetLessons, readLessons } from "./lessons.ts";
import { openDeck } from "./store.ts";
import { deckWorker } from "./worker-client.ts";

const PAGE = 10;

/** A section for each deck that has learned anything. */
export function Learned({ titles }: { readonly titles: ReadonlyMap<string, string> }): JSX.Element {
  const lessons = useStore(history, () => readLessons()) ?? [];
  const [shown, setShown] = useState(PAGE);
  const sections = [...new Set(lessons.map(({ deck }) => deck))].map((name) => {
    const title = titles.get(name) ?? titleOf(name);
    const own = lessons.filter(({ deck }) => deck === name);
    const taught = async () =>
      deckWorker.teach(
        await openDeck(name),
        own.map(({ lesson }) => lesson),
      );
    return (
      <section key={name} class="card stack tight">
        <h2>What “{title}” has learned</h2>
        <ul class="checks">
          {own
            .slice(-shown)
            .toReversed()
            .map(({ id, at, lesson }) => (
              <li key={id}>
                <span>
                  <b>{lesson.item}</b>{" "}
                  <span class="quiet">
                    {lesson.contrast?.question ?? count(lesson.answers.length, "answer")},{" "}
                    {localDate(new Date(at))}
                  </span>
                </span>
                <button
                  type="button"
                  class="plain"
                  aria-label={`Forget this about ${lesson.item}`}
                  onClick={() => forgetLessons([id])}
                >
                  Forget
                </button>
              </li>
            ))}
        </ul>
        {own.length > shown && (
          <button type="button" onClick={() => setShown(shown + 5 * PAGE)}>
            Show earlier lessons
          </button>
        )}
        <Export title={`${title}-learned`} deck={taught} />
      </section>
    );
  });
  return <>{sections}</>;
}
