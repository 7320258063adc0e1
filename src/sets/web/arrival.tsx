/** A set or a deck that has come in a link, or inside this page's own file. */

import type { JSX } from "preact";
import { useStore } from "../../core/web/load.ts";
import { keepDeck } from "../../twenty/web/decks/manage.ts";
import { addressOfGame, keepWay } from "../../twenty/web/decks/way.ts";
import type { WordSet } from "../rules/set.ts";
import type { Shared } from "../rules/shared.ts";
import { parseSharedLink } from "../rules/shared.ts";
import { Playing } from "./playing.tsx";
import { contentOf, ownSets, saveSet } from "./store.ts";
import { rememberLink } from "./way-back.tsx";

/** The screen for a set. A deck is kept at once, as that is where its game reads it, and has none. */
export async function arrive(shared: Shared): Promise<JSX.Element | undefined> {
  if (shared.kind === "set") {
    if (!location.hash.startsWith("#/")) rememberLink(shared.set.title);
    return <SharedSet set={shared.set} />;
  }
  const name = await keepDeck(shared.title, shared.deck);
  keepWay(name, shared.mode);
  location.replace(addressOfGame(name));
  return undefined;
}

function SharedSet({ set }: { set: WordSet }): JSX.Element {
  const isKept = useStore(ownSets, async () =>
    (await ownSets.all()).some((own) => contentOf(own.set) === contentOf(set)),
  );
  return (
    <Playing set={set}>
      <div class="row centred links quiet" role="status">
        {isKept && <a href="#/sets">Kept on this device</a>}
        {isKept === false && (
          <button type="button" class="plain" onClick={() => saveSet(set)}>
            Keep this set
          </button>
        )}
      </div>
    </Playing>
  );
}

/** The same for a link that holds one. Throws an `InputError` if the link is damaged. */
export function followSharedLink(pasted: string): ReturnType<typeof arrive> {
  return arrive(parseSharedLink(pasted));
}
