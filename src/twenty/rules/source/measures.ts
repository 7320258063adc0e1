/** Size, mass, year of birth and counts, and the questions that are worked out from them. */
import { InputError } from "../../../core/errors.ts";
import { series } from "../../../core/text/phrases.ts";

/** A question's rule, such as `size > 30cm`. The threshold is in metres, kilograms or years. */
export interface MeasureRule {
  readonly measure: string;
  readonly sign: string;
  readonly threshold: number;
}

/** How a measure is written, and where people feel a value to lie. */
interface Scale {
  readonly units: Readonly<Record<string, number>>;
  /** People judge by ratios, so this is a logarithm. Equal gaps on any scale are equally clear. */
  feel(value: number): number;
}

/** Years are felt by how long ago they were, counted from a year that is still to come. */
const LATER_YEAR = 2050;

const YEAR: Scale = {
  units: { "": 1 },
  feel: (year) => -5 * Math.log2(Math.max(1, LATER_YEAR - year)),
};

/** Nobody mistakes three legs for four, so counts lie far apart. */
const COUNT: Scale = { units: { "": 1 }, feel: (count) => 2 * count };

const SCALES = new Map<string, Scale>([
  ["size", { units: { mm: 0.001, cm: 0.01, m: 1, km: 1000 }, feel: Math.log2 }],
  ["mass", { units: { g: 0.001, kg: 1, t: 1000 }, feel: (kg) => Math.log2(kg) / 1.5 }],
  ["born", YEAR],
  ["died", YEAR],
  ["legs", COUNT],
  ["wheels", COUNT],
]);

/** The share of people who judge a comparison rightly, for a gap of at least so much. */
const CLEARNESS: readonly (readonly [gap: number, share: number])[] = [
  [1.2, 1],
  [0.65, 0.9],
  [0.25, 0.75],
  [0, 0.6],
];

/** The value of a measure as it is written, such as `30cm` for `size`. */
export function parseMeasure(measure: string, text: string): number {
  const scale = SCALES.get(measure);
  if (!scale) {
    throw new InputError(`"${measure}" is no measure. Use ${series([...SCALES.keys()], "or")}.`);
  }
  const [, number, unit = ""] = /^(-?\d*\.?\d+(?:e-?\d+)?)([a-z]*)$/.exec(text) ?? [];
  const value = Number(number) * (scale.units[unit] ?? Number.NaN);
  if (Number.isFinite(scale.feel(value))) return Number(value.toPrecision(6));
  const units = series(Object.keys(scale.units), "or");
  const wanted = units ? `a number above 0 with ${units}` : scale === COUNT ? "a number" : "a year";
  throw new InputError(`"${text}" is no value for ${measure}. Write ${wanted}.`);
}

/** Whether a name is that of a measure, such as `size`. */
export function isMeasure(name: string): boolean {
  return SCALES.has(name);
}

/** The share of people who would say that a value meets a rule. */
export function shareBy({ measure, sign, threshold }: MeasureRule, value: number): number {
  if (sign === "=" || (value === threshold && SCALES.get(measure) === COUNT)) {
    return Number(sign === "=" && value === threshold);
  }
  const { feel } = SCALES.get(measure) as Scale;
  const gap = (feel(value) - feel(threshold)) * (sign === ">" ? 1 : -1);
  const share = CLEARNESS.find(([least]) => Math.abs(gap) >= least)?.[1] ?? 0;
  return gap > 0 ? share : Math.round(100 * (1 - share)) / 100;
}
