/** A clue as the player sees it. */
import type { SetEntry } from "./set.ts";

/** A shorter answer is found inside too many other words, as `ant` is in `plant`. */
const SHORTEST_TELLING = 4;
// Scripts without capitals, such as Chinese, may have no spaces between words either.
const LETTER_BEFORE = /[\p{Lu}\p{Ll}]$/u;
const LETTER_AFTER = /^(?![sS](?![\p{Lu}\p{Ll}]))[\p{Lu}\p{Ll}]/u;

/** An entry's clue, with a gap wherever it holds the answer. Nothing, if that leaves nothing. */
export function shownClue({ text, clue }: SetEntry): string | undefined {
  if (!clue?.toLowerCase().includes(text.toLowerCase())) return clue || undefined;
  const answer = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const shown = clue.replace(new RegExp(answer, "giu"), (found, start) => {
    const isInWord =
      LETTER_BEFORE.test(clue.slice(0, start)) ||
      LETTER_AFTER.test(clue.slice(start + found.length));
    return isInWord && text.length < SHORTEST_TELLING ? found : "…";
  });
  return /[\p{L}\p{N}\p{S}]/u.test(shown) ? shown : undefined;
}
