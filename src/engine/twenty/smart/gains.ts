/** How much each question would tell: the tuned inner loop of the guesser. */
import type { Belief } from "./belief.ts";
import type { Chances } from "./chances.ts";
import { CERTAIN } from "./reading.ts";

/** Items less likely than 1 in this many are sampled, so a turn reads at most this many rows. */
const SAMPLES = 512;

const ENTROPY = Float64Array.from({ length: CERTAIN + 1 }, (_, byte) => entropy(byte / CERTAIN));

/**
 * For each question, the bits that its answer is expected to give about the item: the doubt about
 * the answer, less the doubt that would remain if the item were known. Items count by their
 * chance to the power of `focus`: below 1 heeds outsiders more, and above 1 favourites.
 */
export function gainsOf(
  { columns, strict, loose }: Chances,
  belief: Belief,
  focus: number,
): Float64Array {
  const width = columns.length;
  const yes = new Float64Array(width);
  const noise = new Float64Array(width);
  let total = 0;
  let passed = 0.5 / SAMPLES;
  for (let row = 0; row < belief.items.length; row++) {
    const chance = belief.items[row] as number;
    if (chance < 1 / SAMPLES) {
      // Unlikely items pool their chances, and the one that fills the pool stands for them all.
      passed += chance;
      if (passed < 1 / SAMPLES) continue;
      passed -= 1 / SAMPLES;
    }
    const weight = Math.max(chance, 1 / SAMPLES) ** focus;
    total += weight;
    const share = Math.round(256 * (belief.strictness[row] as number));
    const strictYes = strict.row(row);
    const looseYes = loose === strict ? strictYes : loose.row(row);
    for (let q = 0; q < width; q++) {
      const ifStrict = share * (strictYes[q] as number);
      const byte = (ifStrict + (256 - share) * (looseYes[q] as number) + 128) >> 8;
      yes[q] = (yes[q] as number) + weight * byte;
      noise[q] = (noise[q] as number) + weight * (ENTROPY[byte] as number);
    }
  }
  return yes.map((sum, q) => entropy(sum / total / CERTAIN) - (noise[q] as number) / total);
}

/** The doubt in a yes or no, in bits. */
function entropy(chance: number): number {
  if (chance <= 0 || chance >= 1) return 0;
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
}
