/** `fibber hangman --set`. */
import { hostNamed } from "../../hangman/rules/hosts/all.ts";
import type { HangmanOptions } from "../../hangman/terminal/session.ts";
import { topicNamed } from "../modes/topic-list.ts";
import { TOPIC_ROUNDS } from "../modes/topics.ts";
import { playSet } from "./dialogue.ts";
import { loadSet } from "./load.ts";

/** Plays a topic, or the set in a file. */
export async function playSetNamed(nameOrPath: string, options: HangmanOptions): Promise<void> {
  const host = options.host === undefined ? undefined : hostNamed(options.host).name;
  const count = topicNamed(nameOrPath) && TOPIC_ROUNDS;
  await playSet({ set: await loadSet(nameOrPath, options), host, count }, options);
}
