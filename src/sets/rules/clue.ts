/** A clue as the player sees it. */
import type { SetEntry } from "./set.ts";

/** A shorter answer is found inside too many other words, as `ant` is in `plant`. */
const SHORTEST_TELLING = 4;

/** An entry's clue, with a gap wherever it holds the answer. Nothing, if that leaves nothing. */
export function shownClue({ text, clue }: SetEntry): string | undefined {
  if (!clue?.toLowerCase().includes(text.toLowerCase())) return clue || undefined;
  const answer = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  // Scripts without capitals, such as Chinese, may have no spaces between words either.
  const word = `(?<![\\p{Lu}\\p{Ll}])${answer}(?=s?(?![\\p{Lu}\\p{Ll}]))`;
  const shown = clue.replace(
    new RegExp(text.length < SHORTEST_TELLING ? word : answer, "giu"),
    "…",
  );
  return /[\p{L}\p{N}\p{S}]/u.test(shown) ? shown : undefined;
}
