/** What the decks have learned: listed, undone and exported. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../engine/text/phrases.ts";
import { history, readLessons, remember } from "../storage/history.ts";
import { randomHex } from "../storage/saved.ts";
import { useShelf } from "../storage/shelf.ts";
import { clerk } from "./clerk.ts";
import { Export } from "./export.tsx";
import { openDeck, titleOf } from "./store.ts";

const PAGE = 10;

/** A section for each deck that has learned anything. */
export function Learned(): JSX.Element {
  const lessons = useShelf(history, () => readLessons()) ?? [];
  const [shown, setShown] = useState(PAGE);
  const sections = [...new Set(lessons.map(({ deck }) => deck))].map((name) => {
    const own = lessons.filter(({ deck }) => deck === name);
    const taught = async () =>
      clerk.teach(
        await openDeck(name),
        own.map(({ lesson }) => lesson),
      );
    return (
      <section key={name} class="card stack tight">
        <h2>What “{titleOf(name)}” has learned</h2>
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
                    {at.slice(0, 10)}
                  </span>
                </span>
                <button
                  type="button"
                  class="plain"
                  aria-label={`Forget this about ${lesson.item}`}
                  onClick={() => remember(randomHex(), [{ kind: "forget", lessons: [id] }])}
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
        <Export title={`${titleOf(name)}-learned`} deck={taught} />
      </section>
    );
  });
  return <>{sections}</>;
}
