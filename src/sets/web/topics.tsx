/** `#/hangman/topics`: a topic in play, and the others a tap away. */

import type { JSX } from "preact";
import * as v from "valibot";
import { at } from "../../core/lists.ts";
import { useLoad } from "../../core/web/load.ts";
import { Page, Problem, type ScreenProps } from "../../core/web/page.tsx";
import { openQuickStore } from "../../core/web/quick-store.ts";
import { TABS } from "../../hangman/web/tabs.ts";
import { openDeck } from "../../twenty/web/decks/store.ts";
import { TOPICS, topicNamed } from "../modes/topic-list.ts";
import { setOfTopic, TOPIC_ROUNDS } from "../modes/topics.ts";
import { Playing } from "./playing.tsx";

const LAST_KEY = "settings/topic";
const lastTopic = openQuickStore(v.string());

/** The screen for the topic of a name, or else for the last one that was played. */
export function TopicScreen({ path: [, name] }: ScreenProps): JSX.Element {
  return (
    useLoad(() => topicScreen(name), []).value ?? (
      <Page title="Hangman" tabs={TABS} current="#/hangman/topics">
        {null}
      </Page>
    )
  );
}

async function topicScreen(name: string | undefined): Promise<JSX.Element> {
  const topic = topicNamed(name ?? lastTopic.peek(LAST_KEY) ?? "") ?? at(TOPICS, 0);
  const others = (
    <nav class="topics" aria-label="Topics">
      {TOPICS.map(({ name, title, emoji }) => (
        <a
          key={name}
          href={`#/hangman/topics/${name}`}
          aria-current={name === topic.name ? "page" : undefined}
        >
          <span aria-hidden="true">{emoji}</span>
          <span class="title">{title}</span>
        </a>
      ))}
    </nav>
  );
  try {
    const set = setOfTopic(topic, await openDeck(topic.deck));
    lastTopic.change(LAST_KEY, () => topic.name);
    return <Playing set={set} count={TOPIC_ROUNDS} topics={others} />;
  } catch (error) {
    return (
      <Page title="Hangman" tabs={TABS} current="#/hangman/topics">
        {others}
        <Problem text={(error as Error).message} />
      </Page>
    );
  }
}
