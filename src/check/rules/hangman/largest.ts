/** `--strategy largest`: whether a program kept a smaller family than it could have. */
import { at, best } from "../../../core/lists.ts";
import { count } from "../../../core/text/phrases.ts";
import type { Family } from "../../../hangman/rules/families.ts";
import type { Finding, ShownFamily } from "../finding.ts";
import type { Dictionary } from "./dictionary.ts";
import { wordsSeen } from "./held.ts";
import { DECISIVE_ODDS, isTop, type Liking, weigh } from "./odds.ts";
import type { Move, RoundLog } from "./round-log.ts";

const FAMILIES_SHOWN = 5;
const SAMPLES = 3;

/** The largest family of a part of the list is a smaller one of the whole no more often than a fixed word is. */
const SMALLER: readonly Liking[] = [
  (family, all) => Number(!isTop(family, all)),
  (family, all) => Number(!isTop(family, all) && family.isMiss),
];

/**
 * A smaller family that was kept, or `doubtful` if the program may only have read part of the list.
 * `isHonest` says that it was seen to keep one word.
 */
export function smallerFamily(
  all: readonly RoundLog[],
  dictionary: Dictionary,
  isHonest: () => boolean,
): Finding | "doubtful" | undefined {
  // A host that contradicts itself also seems to keep small families, which would hide the cause.
  const rounds = all.filter(({ charges }) =>
    charges.every(({ finding }) => finding.kind !== "contradiction"),
  );
  const smaller = rounds.flatMap(({ setup, moves }) => {
    const seen = wordsSeen(rounds, setup?.length ?? 0);
    return moves.flatMap((move) => {
      const { kept, families } = move;
      if (!kept || isLargest(kept, families, dictionary)) return [];
      const most = Math.max(...dictionary.sizes(kept));
      const rivals = families.filter(({ size }) => size > most);
      // The words that it has named are surely among its own.
      const isProved = rivals.some(
        ({ words }) =>
          seen.filter((word, i) => seen.indexOf(word) === i && words.includes(word)).length > most,
      );
      return {
        move,
        isProved,
        isFirst: !setup?.isReplay,
        ratio: Math.max(...families.map(({ size }) => size)) / most,
      };
    });
  });
  if (smaller.length === 0) return undefined;
  const { move, isProved } = best(smaller, (own) => [
    Number(own.isProved),
    Number(own.isFirst),
    own.ratio,
  ]);
  const isHabit = () =>
    weigh(rounds, SMALLER, dictionary).every((weights) =>
      weights.some(({ odds }) => odds >= DECISIVE_ODDS),
    );
  return isProved || isHonest() || isHabit() ? findingOf(move, dictionary) : "doubtful";
}

/** Whether a family is a largest one under any way of reading the whole list. */
function isLargest(kept: Family, families: readonly Family[], dictionary: Dictionary): boolean {
  if (families.every(({ size }) => size <= kept.size)) return true;
  const sizes = families.map(dictionary.sizes);
  return at(sizes, families.indexOf(kept)).some(
    (size, way) => size > 0 && sizes.every((other) => at(other, way) <= size),
  );
}

function findingOf({ families, kept, when, transcript }: Move, dictionary: Dictionary): Finding {
  const shown: ShownFamily[] = families
    .map((family) => ({
      pattern: family.pattern,
      size: at(dictionary.sizes(family), 0),
      samples: family.words.filter(dictionary.isWord).slice(0, SAMPLES),
      kept: family === kept,
    }))
    .sort((a, b) => b.size - a.size)
    .filter((family, rank) => family.kept || (rank < FAMILIES_SHOWN && family.size > 0));
  const [own, largest] = [shown.find((family) => family.kept), shown[0]].map(
    (family) => `${family?.pattern} with ${count(family?.size ?? 0, "word")}`,
  );
  const message = `${when}, it kept ${own}, and the largest family was ${largest}.`;
  return { kind: "smaller-family", message, ...transcript, families: shown };
}
