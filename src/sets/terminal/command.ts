/** `fibber hangman --set`. */
import { hostNamed } from "../../hangman/rules/hosts/all.ts";
import type { HangmanOptions } from "../../hangman/terminal/session.ts";
import { topicNamed } from "../modes/topic-list.ts";
import { TOPIC_ROUNDS } from "../modes/topics.ts";
import { playSet } from "./dialogue.ts";
import { loadSet, type SetOptions } from "./load.ts";

/** Plays a topic, or the set in a file. */
export async function playSetNamed(
  options: HangmanOptions & SetOptions & { readonly set: string; readonly name?: string },
): Promise<void> {
  const nameOrPath = options.set;
  const host = options.host === undefined ? undefined : hostNamed(options.host).name;
  const count = topicNamed(nameOrPath) && TOPIC_ROUNDS;
  await playSet({ set: await loadSet(nameOrPath, options), host, count }, options);
}
