/** How much each question would tell: the tuned inner loop of the guesser. */
import type { Belief } from "./belief.ts";
import { CERTAIN, type Chances } from "./chances.ts";

/** Items less likely than 1 in this many are sampled, so a turn reads at most this many rows. */
const SAMPLES = 1024;

const ENTROPY = Float64Array.from({ length: CERTAIN + 1 }, (_, byte) => entropy(byte / CERTAIN));

/**
 * For each question, the bits that its answer is expected to give about the item: the doubt about
 * the answer, less the doubt that would remain if the item were known.
 */
export function gainsOf({ columns, strict, loose }: Chances, belief: Belief): Float64Array {
  const width = columns.length;
  const yes = new Float64Array(width);
  const noise = new Float64Array(width);
  let total = 0;
  let passed = 0.5 / SAMPLES;
  for (let row = 0, start = 0; row < belief.items.length; row++, start += width) {
    let weight = belief.items[row] as number;
    if (weight < 1 / SAMPLES) {
      // Unlikely items pool their chances, and the one that fills the pool stands for them all.
      passed += weight;
      if (passed < 1 / SAMPLES) continue;
      weight = 1 / SAMPLES;
      passed -= weight;
    }
    total += weight;
    const share = Math.round(256 * (belief.strictness[row] as number));
    for (let q = 0; q < width; q++) {
      const ifStrict = share * (strict[start + q] as number);
      const byte = (ifStrict + (256 - share) * (loose[start + q] as number) + 128) >> 8;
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
