/** How a deck is played. It is remembered, so that a deck that came as "You ask" stays so. */
import * as v from "valibot";
import { openQuickStore } from "../../../core/web/quick-store.ts";

const waySchema = v.picklist(["smart", "ask", "classic"]);
const ways = openQuickStore(waySchema, { isShared: true });

/** A mode in which a deck can be played or handed out. */
export type Way = v.InferOutput<typeof waySchema>;

/** How a deck was last set to be played. */
export function wayOf(deck: string): Way {
  return ways.peek(`settings/way/${deck}`) ?? "smart";
}

/** Remembers how a deck is played. */
export function keepWay(deck: string, way: Way): void {
  ways.change(`settings/way/${deck}`, () => way);
}

/** The address at which a deck is played in that way. */
export function addressOfGame(deck: string): string {
  return `#/twenty/${wayOf(deck)}/${encodeURIComponent(deck)}`;
}
