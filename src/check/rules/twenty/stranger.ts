/** An item that is not in the deck, to see whether a guessing game can be stumped. */
import { type Deck, type Item, saysYes } from "../../../twenty/rules/deck.ts";

/** An item whose answers, taken in order, rule out two or more rows at once and leave none. */
export function strangerTo({ items, questions }: Deck): Item | undefined {
  const groups: (readonly Item[])[] = [items];
  for (const index of questions.keys())
    for (const group of groups.splice(0)) {
      const parts = [true, false].map((yes) =>
        group.filter((item) => saysYes(item, index) === yes),
      );
      const [like] = group;
      if (like && group.length > 1 && parts.some((part) => part.length === 0)) {
        const answers = Array.from(like.answers).with(index, saysYes(like, index) ? 0 : 1);
        return { ...like, name: "something else", aliases: [], answers };
      }
      groups.push(...parts.filter((part) => part.length > 1));
    }
  return undefined;
}
