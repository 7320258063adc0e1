/** Which of a guess's families are worst for the player. */
import { best } from "../../lists.ts";
import type { Family } from "../families.ts";
import { Analysis } from "./analysis.ts";

/** The families that a host can do no better than. */
export interface Winners {
  /** At least one, all equally good. */
  readonly families: readonly Family[];
  /** False if the budget ran out, and they only look best. */
  readonly exact: boolean;
  /** The steps that it took. */
  readonly steps: number;
}

/** The steps for one move: for proof, and then for an estimate if the proof fell short. */
const PROOF_STEPS = 70_000_000;
const ESTIMATE_STEPS = 15_000_000;

interface Contender {
  readonly family: Family;
  /** 1 if keeping the family is itself a miss. */
  readonly miss: number;
  readonly analysis: Analysis;
}

/**
 * The families that force the most misses, counting this one, up to the misses left.
 *
 * It is a high jump: the bar rises a miss at a time, and a family that cannot force so many drops
 * out. The last one standing has won without its own value, the dearest, ever being found.
 */
export function hardestFamilies(families: readonly Family[], missesLeft: number): Winners {
  // Small families go first, so that a large one cannot use up their budget.
  const field = families
    .toSorted((a, b) => a.size - b.size)
    .map((family) => ({
      family,
      miss: family.revealed === 0 ? 1 : 0,
      analysis: new Analysis(family.words, family.pattern),
    }));
  const budget = { steps: PROOF_STEPS };
  let standing = field;
  for (let bar = 1; bar <= missesLeft && standing.length > 1; bar++) {
    const cleared = standing.filter(
      ({ analysis, miss }) => !analysis.canWin(bar - miss - 1, budget),
    );
    if (cleared.length === 0) break;
    standing = cleared;
  }
  const proven = provenBest(field, missesLeft);
  const steps = PROOF_STEPS - budget.steps;
  if (proven.length > 0) return { families: proven, exact: true, steps };
  return { families: [likeliestBest(standing)], exact: false, steps: steps + ESTIMATE_STEPS };
}

/** The families that force no fewer misses than any other one can. */
function provenBest(field: readonly Contender[], missesLeft: number): Family[] {
  const ceiling = ({ analysis, miss }: Contender) => Math.min(missesLeft, analysis.atMost + miss);
  const [first, second] = field.toSorted((a, b) => ceiling(b) - ceiling(a));
  return field
    .filter((contender) => {
      const rival = contender === first ? second : first;
      return !rival || contender.analysis.atLeast + contender.miss >= ceiling(rival);
    })
    .map(({ family }) => family);
}

/** The family that costs a good player most. Its upper bound is seldom far from the truth. */
function likeliestBest(standing: readonly Contender[]): Family {
  const words = standing.reduce((sum, { family }) => sum + family.size, 0);
  return best(standing, ({ family, miss, analysis }) => {
    if (standing.length > 1) analysis.tighten({ steps: (ESTIMATE_STEPS * family.size) / words });
    return [analysis.atMost + miss, analysis.atLeast + miss, family.size];
  }).family;
}
