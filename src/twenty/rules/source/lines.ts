/** Reads single lines of a built-in deck's source. `docs/built-in-decks.md` gives the format. */
import { InputError } from "../../../core/errors.ts";
import { at } from "../../../core/lists.ts";
import { GRADES, SHARES } from "./grades.ts";
import { isMeasure, type MeasureRule, parseMeasure } from "./measures.ts";

/** How a question is worked out: from a measure, or from whether a trait has one of some values. */
export type Rule = MeasureRule | { readonly trait: string; readonly values: readonly string[] };

/** A question, and the short name by which items answer it. */
export interface Fact {
  readonly name: string;
  readonly question: string;
  readonly rule: Rule | undefined;
  /** The fact that the guesser must know before it asks this. */
  readonly after: string | undefined;
}

/** What one line of an item file says by itself, without the lines above it. */
export interface ItemLine {
  readonly name: string;
  readonly spoken: string;
  /** A line without a weight is only a group. */
  readonly weight: number | undefined;
  readonly emoji: string | undefined;
  readonly about: string | undefined;
  readonly aliases: readonly string[];
  readonly measures: ReadonlyMap<string, number>;
  /** Each fact that it names, with its share of yes. */
  readonly shares: readonly (readonly [fact: string, share: number])[];
  /** Each value that it states, such as `from=spain`. */
  readonly values: readonly { trait: string; value: string; share: number }[];
}

const EMOJI = /\S*(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3)\S*/u;

/** Reads `edible: Can you eat it?`, with an optional `[rule]` and `(after fact)`. */
export function parseFact(text: string): Fact {
  const [, name, question, rule, after] =
    /^([a-z\d-]+): +(.+?)(?: +\[(.*)\])?(?: +\(after (\S+)\))?$/.exec(text) ?? [];
  if (!name || !question) throw new InputError('expected "fact-name: Question?".');
  if (GRADES.includes(name)) throw new InputError(`"${name}" is a grade, so it cannot be a fact.`);
  return { name, question, rule: rule === undefined ? undefined : parseRule(rule), after };
}

/** Reads `size > 30cm` or `from = spain | portugal`. */
function parseRule(text: string): Rule {
  const [, name, sign, value] = /^([\w-]+) *([<>=]) *(\S.*)$/.exec(text.trim()) ?? [];
  if (!name || !sign || !value) {
    throw new InputError(`"${text}" is no rule, such as "size > 30cm".`);
  }
  if (sign === "=" && !isMeasure(name)) return { trait: name, values: listOf(value, "|") };
  return { measure: name, sign, threshold: parseMeasure(name, value) };
}

/** Reads `edible: Is it food? | Do people eat it?`. */
export function parseWordings(text: string): { fact: string; wordings: string[] } {
  const [, fact, rest] = /^([a-z\d-]+): +(.+)$/.exec(text) ?? [];
  if (!fact || !rest) throw new InputError('expected "fact-name: wording | wording".');
  return { fact, wordings: listOf(rest, "|") };
}

/** Reads `an apple *16 🍎 "about" (alias) size=8cm: round; mostly red`. */
export function parseItemLine(text: string): ItemLine {
  const [, start = "", facts = ""] = /^((?:"[^"]*"|[^:"])*)(?::(.*))?$/.exec(text) ?? [];
  let head = start;
  const take = (pattern: RegExp) => {
    const found = pattern.exec(head) ?? [];
    head = head.replace(pattern, "");
    return found;
  };
  const [, about] = take(/"([^"]*)"/);
  const [, aliases = ""] = take(/\(([^()]*)\)/);
  const [, weight] = take(/\*(\d*\.?\d+)(?!\S)/);
  const [emoji] = take(EMOJI);
  const measures = new Map<string, number>();
  while (/\w=\S/.test(head)) {
    const [, measure = "", value = ""] = take(/(\w+)=(\S+)/);
    measures.set(measure, parseMeasure(measure, value));
  }
  const spoken = head.trim();
  if (spoken === "" || /[*()[\]=;]| {2}/.test(spoken) || EMOJI.test(spoken)) {
    throw new InputError('expected NAME *WEIGHT EMOJI "about" (alias, alias) size=8cm: facts.');
  }
  const stated = listOf(facts, ";").flatMap(parseGroup);
  return {
    name: spoken.replace(/^(an?|the) /, ""),
    spoken,
    weight: weight === undefined ? undefined : Number(weight),
    emoji,
    about,
    aliases: listOf(aliases, ","),
    measures,
    shares: stated.filter(([word]) => !word.includes("=")),
    values: stated.flatMap(([word, share]) => {
      const [trait = "", value] = word.split("=");
      return value === undefined ? [] : [{ trait, value, share }];
    }),
  };
}

function parseGroup(group: string): [string, number][] {
  const words = group.split(/\s+/);
  const grade = Math.max(0, GRADES.indexOf(at(words, 0)));
  return words.slice(grade > 0 ? 1 : 0).map((fact) => [fact, at(SHARES, grade)]);
}

function listOf(text: string, separator: string): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter((part) => part !== "");
}
