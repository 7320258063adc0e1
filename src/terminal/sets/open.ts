/** `fibber open`, for a set or a deck. */
import { startMode } from "../../play/round.ts";
import { parseSharedLink, type SharedDeck } from "../../play/sets/sharing.ts";
import { classic } from "../../play/twenty/classic.ts";
import { twenty } from "../../play/twenty/smart.ts";
import { type GameOptions, openTalk, playRounds } from "../io/talk.ts";
import { readPast, recorder } from "../store/recorder.ts";
import { beAsked } from "../twenty/asking.ts";
import { interview, sayEnd } from "../twenty/dialogue.ts";
import { renderTwenty } from "../twenty/events.ts";
import { historyName } from "../twenty/open-deck.ts";
import { teach } from "../twenty/teaching.ts";
import { playSet } from "./dialogue.ts";

/** Plays what a link holds. */
export async function playShared(pasted: string, options: GameOptions): Promise<void> {
  const shared = parseSharedLink(pasted);
  await (shared.kind === "set" ? playSet({ set: shared.set }, options) : playDeck(shared, options));
}

async function playDeck(
  { title, mode, ...shared }: SharedDeck,
  options: GameOptions,
): Promise<void> {
  // Its lessons are kept apart from those of the player's own file of that name.
  const deck = historyName(`${title} (shared)`);
  const resources = { decks: { [deck]: shared.deck }, history: await readPast(twenty.name) };
  const talk = await openTalk(options.json, renderTwenty);
  await playRounds(talk, options.seed, async (seed) => {
    const log = recorder(resources.history);
    if (mode === "ask") return beAsked(talk, { seed, deck }, resources, log);
    if (mode === "classic") {
      const start = startMode(classic, { seed, deck }, resources);
      return sayEnd(talk, mode, (await interview(talk, mode, start, log)).view);
    }
    const turns = talk.interactive ? undefined : 20;
    const round = await interview(
      talk,
      mode,
      startMode(twenty, { seed, deck, turns }, resources),
      log,
    );
    await teach(talk, round, log, async () => deck);
    sayEnd(talk, mode, round.view);
  });
}
