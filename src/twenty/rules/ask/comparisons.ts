/** Questions that are worked out from an item's size or mass. */
import { type Deck, spokenName } from "../deck.ts";
import { findItem } from "../names.ts";
import { shareBy } from "../source/measures.ts";
import type { Query } from "./query.ts";

/** A comparison, and how what was asked stands to it: whatever fits in a car must be smaller. */
export interface Comparison extends Query {
  readonly relation: "same" | "narrower";
  /** If a height was asked: a length, in words, that the other thing's height is sure to reach. */
  readonly leastHeight?: string;
}

type Measure = "size" | "mass";
type Yardstick = readonly [spoken: string, metres: number, kilograms: number];

/** What people measure against, for decks that do not hold it. The key is a pattern. */
const YARDSTICKS: Readonly<Record<string, Yardstick>> = {
  "me|you|us|i am|(human )?(person|being)|people|humans?|man|woman|dad|mum|mom|father|mother|adult|grown up":
    ["a person", 1.7, 70],
  "child|kid": ["a child", 1.2, 25],
  baby: ["a baby", 0.5, 4],
  "(human )?(hand|palm)": ["a hand", 0.18, 0.4],
  fist: ["a fist", 0.1, 0.4],
  "finger|thumb": ["a finger", 0.07, 0.02],
  "coin|penny|quarter": ["a coin", 0.025, 0.006],
  "golf ball": ["a golf ball", 0.043, 0.046],
  "tennis ball|baseball|apple": ["a tennis ball", 0.07, 0.06],
  "(cell |mobile |smart ?)?phone": ["a phone", 0.15, 0.2],
  "football|soccer ball|basketball": ["a football", 0.23, 0.45],
  "bread ?(box|bin)": ["a breadbox", 0.4, 2],
  "loaf( of bread)?": ["a loaf of bread", 0.3, 0.8],
  "bag of (sugar|flour)": ["a bag of sugar", 0.16, 1],
  "shoe ?box": ["a shoebox", 0.33, 0.3],
  "backpack|rucksack|bag": ["a backpack", 0.45, 1],
  microwave: ["a microwave", 0.55, 13],
  "pea|grain of rice": ["a pea", 0.008, 0.0002],
  "grape|marble": ["a grape", 0.02, 0.005],
  egg: ["an egg", 0.06, 0.06],
  "cup|mug": ["a cup", 0.1, 0.3],
  "pencil|pen": ["a pencil", 0.18, 0.006],
  shoe: ["a shoe", 0.28, 0.35],
  brick: ["a brick", 0.22, 2.5],
  watermelon: ["a watermelon", 0.35, 6],
  "tv|television": ["a television", 1, 12],
  bed: ["a bed", 2, 50],
  tree: ["a tree", 12, 3000],
  "(air|aero)?plane": ["a plane", 40, 50_000],
  "rat|hamster|squirrel": ["a rat", 0.2, 0.3],
  chicken: ["a chicken", 0.45, 2.5],
  "sheep|goat": ["a sheep", 1.2, 70],
  "lion|tiger|bear": ["a lion", 2.1, 190],
  whale: ["a whale", 15, 40_000],
  door: ["a door", 2, 20],
  "laptop|computer": ["a laptop", 0.35, 1.5],
  book: ["a book", 0.22, 0.4],
  table: ["a table", 1.4, 25],
  "bike|bicycle": ["a bicycle", 1.75, 12],
  chair: ["a chair", 0.9, 6],
  "fridge|refrigerator": ["a fridge", 1.8, 70],
  "sofa|couch": ["a sofa", 2, 50],
  car: ["a car", 4.5, 1400],
  "truck|lorry": ["a truck", 8, 8000],
  "(school )?bus": ["a bus", 12, 12_000],
  house: ["a house", 15, 100_000],
  "ant|insect|bug": ["an ant", 0.006, 0.000004],
  mouse: ["a mouse", 0.08, 0.02],
  rabbit: ["a rabbit", 0.38, 2],
  "(house )?cat": ["a cat", 0.46, 4],
  dog: ["a dog", 0.8, 20],
  cow: ["a cow", 2.4, 600],
  horse: ["a horse", 2.4, 500],
  elephant: ["an elephant", 6, 5000],
};

const UNITS: readonly (readonly [
  pattern: RegExp,
  name: string,
  measure: Measure,
  times: number,
])[] = [
  [/^(mm|millimet(er|re)s?)$/, "mm", "size", 0.001],
  [/^(cm|centimet(er|re)s?)$/, "cm", "size", 0.01],
  [/^(m|met(er|re)s?)$/, "m", "size", 1],
  [/^(km|kilomet(er|re)s?)$/, "km", "size", 1000],
  [/^(in|inch(es)?)$/, "in", "size", 0.0254],
  [/^(ft|foot|feet)$/, "ft", "size", 0.3048],
  [/^(g|grams?)$/, "g", "mass", 0.001],
  [/^(kgs?|kilos?|kilograms?)$/, "kg", "mass", 1],
  [/^(lbs?|pounds?)$/, "lb", "mass", 0.4536],
  [/^(t|tons?|tonnes?)$/, "t", "mass", 1000],
];

const MORE = "bigger|larger|longer|taller|heavier|more|over|at least";
const LESS = "smaller|tinier|shorter|lighter|less|under|at most";
/** A size is the longest way across. For these it is the height, and the rest may be far lower. */
const UPRIGHT = /^a (person|human|child|door|tree|fridge|chair|giraffe)$/;
const LOWEST = 1 / 3;
const COMPARISON = new RegExp(
  `^(?:(?:is|does|can) it )?(?:(?:usually|generally|typically|much|any|way|a lot|a bit|physically|get|grow|(weighs?)) )*(?:(${MORE})|(${LESS}))(?: in size)?(?: than)? (.+)$`,
);
const SAME_SIZE =
  /^(?:is it )?(?:about |roughly |around )?(?:(?:the )?(?:same )?size (?:of|as)|as (?:big|large|small) as|similar in size to) (.+)$/;
const FITS =
  /^(?:\w+ (?:it|you|i) )?(?:small enough to )?fit (?:it )?(?:in|into|inside)(?: of)? (.+)$/;
const PADDING =
  /\b(an?|the|my|your|average|typical|normal|regular|standard|sized?|adult(?= )|full grown) /g;

/** Reads "is it smaller than a fox" and its like. It reads its own wording back, too. */
export function comparisonOf(deck: Deck, clause: string): Comparison | undefined {
  const like = SAME_SIZE.exec(clause)?.[1];
  if (like) return sameSizeAs(deck, like);
  const holder = FITS.exec(clause)?.[1];
  if (holder) {
    const smaller = comparisonOf(deck, `smaller than ${holder}`);
    // Much that is smaller than a car would not go into one.
    const relation = /box|bag|pack|case|microwave/.test(holder) ? "same" : "narrower";
    return smaller && { ...smaller, relation };
  }
  const [, weighs, more, less, other] = COMPARISON.exec(clause) ?? [];
  if (!other) return undefined;
  const word = more ?? less ?? "";
  const amount = amountOf(other.replace(/ (long|tall|high|big|in (length|size|weight))$/, ""));
  if (!amount && !weighs && /^(more|over|less|under|at .*)$/.test(word)) return undefined;
  const measure = amount?.measure ?? (weighs || /^(heavier|lighter)$/.test(word) ? "mass" : "size");
  const isHeight = /^(taller|shorter)$/.test(word) || / (tall|high)$/.test(other);
  const mark = amount ?? markOf(deck, other, measure);
  if (!mark || !hasMeasure(deck, measure)) return undefined;
  const adjectives = measure === "size" ? ["smaller", "bigger"] : ["lighter", "heavier"];
  const rule = { measure, sign: more === undefined ? "<" : ">", threshold: mark.value };
  const isUpright = amount !== undefined || UPRIGHT.test(mark.spoken);
  const leastHeight = isUpright ? mark.spoken : `${(mark.value * LOWEST).toFixed(3)} m`;
  return {
    question: `Is it ${adjectives[Number(rule.sign === ">")]} than ${mark.spoken}?`,
    relation: "same",
    leastHeight: isHeight ? leastHeight : undefined,
    share(item) {
      const value = item[measure];
      return value === undefined || value === mark.value ? 0 : shareBy(rule, value);
    },
  };
}

function sameSizeAs(deck: Deck, other: string): Comparison | undefined {
  const mark = hasMeasure(deck, "size") && markOf(deck, other, "size");
  if (!mark) return undefined;
  return {
    question: `Is it about the size of ${mark.spoken}?`,
    relation: "same",
    share({ size = 0 }) {
      const doublings = Math.abs(Math.log2(size / mark.value));
      return doublings < 0.5 ? 1 : doublings < 0.8 ? 0.6 : 0;
    },
  };
}

function hasMeasure(deck: Deck, measure: Measure): boolean {
  return deck.items.some((item) => item[measure] !== undefined);
}

function amountOf(text: string): { spoken: string; value: number; measure: Measure } | undefined {
  const [, number = "", word = ""] = /^(\d+(?:\.\d+)?|an? |one ) ?([a-z]+)$/.exec(text) ?? [];
  const [, name, measure, times] = UNITS.find(([pattern]) => pattern.test(word)) ?? [];
  const many = /\d/.test(number) ? Number(number) : 1;
  return measure && times && many > 0
    ? { spoken: `${many} ${name}`, value: many * times, measure }
    : undefined;
}

function markOf(
  deck: Deck,
  typed: string,
  measure: Measure,
): { spoken: string; value: number } | undefined {
  const name = typed.replace(PADDING, "");
  const found = [typed, name].map((text) => findItem(deck, text)).find((match) => match?.exact);
  const value = found?.item[measure];
  if (found && value) return { spoken: spokenName(found.item), value };
  const [, stick] =
    Object.entries(YARDSTICKS).find(([names]) => new RegExp(`^(${names})$`).test(name)) ?? [];
  if (!stick) return undefined;
  const [spoken, metres, kilograms] = stick;
  // The deck's own item of that name comes first, or the question would not read back the same.
  const own = findItem(deck, spoken);
  const owned = own?.exact ? own.item[measure] : undefined;
  return { spoken, value: owned ?? (measure === "size" ? metres : kilograms) };
}
