/** Questions about the letters of the item's name. */
import { series } from "../../../core/text/phrases.ts";
import type { Item } from "../deck.ts";
import type { Query } from "./query.ts";
import { numberOf, wordsOf } from "./words.ts";

const NAME = "(?:it|(?:(?:its|his|her|their|the|it) )?(?:(first|last|sur|family) ?)?(?:name|word))";
const EDGE = new RegExp(
  `^(?:(?:does|do|is|did) )?(?:${NAME} )?(start|begin|end)(?:s|n?ing)? (?:with|in|w|by|on) (.+)$`,
);
const ORDINAL = new RegExp(
  `^(?:is (?:it )?)?(?:the |its |their |his |her )?(first|1st|last) letter (?:(?:of|in) ${NAME} )?(?:is )?(.+)$`,
);
const HOLDS = new RegExp(
  `^(?:does ${NAME} (?:have|contain)|is there) (?:the letter|a letter|an?) (\\p{L})(?: in ${NAME})?$`,
  "u",
);
const LENGTH = new RegExp(
  `^(?:is|does) ${NAME} (?:have )?(more than |over |longer than |fewer than |less than |under |shorter than )?(?:just |only |exactly )?(\\w+) (letter|word)s?(?: long| in ${NAME})?$`,
);

/** Reads "does it start with b" and its like. It reads its own wording back, too. */
export function letterQuery(clause: string): Query | undefined {
  const edge = EDGE.exec(clause);
  if (edge) return edgeQuery(edge[2] === "end", edge[1], edge[3]);
  const ordinal = ORDINAL.exec(clause);
  if (ordinal) return edgeQuery(ordinal[1] === "last", ordinal[2], ordinal[3]);
  const letter = HOLDS.exec(clause)?.[2];
  if (letter) {
    return {
      question: `Does its name contain the letter ${letter.toUpperCase()}?`,
      share: ({ name }) => Number(wordsOf(name).includes(letter)),
    };
  }
  const [, part, bound, number = "", unit = ""] = LENGTH.exec(clause) ?? [];
  const size = numberOf(number);
  return size > 0 && !part ? lengthQuery(bound, size, unit) : undefined;
}

function edgeQuery(isEnd: boolean, part: string | undefined, typed = ""): Query | undefined {
  const letters = lettersOf(typed.replace(/^(?:(?:the|an?|any) )?letters? |^an? (?=\S+$)/, ""));
  if (!letters) return undefined;
  const isSurname = part !== undefined && part !== "first";
  const which = isSurname ? "last name" : part && isEnd ? "first name" : "name";
  const letterOf = ({ name }: Item) => {
    const words = wordsOf(name).split(" ");
    const word = words.at(which === "last name" || (which === "name" && isEnd) ? -1 : 0) ?? "";
    return [...word].at(isEnd ? -1 : 0) ?? "";
  };
  return {
    question: `Does its ${which} ${isEnd ? "end" : "start"} with ${letters.text}?`,
    share: (item) => Number(letters.pattern.test(letterOf(item))),
  };
}

function lettersOf(typed: string): { text: string; pattern: RegExp } | undefined {
  if (typed === "vowel") return { text: "a vowel", pattern: /[aeiou]/ };
  if (typed === "consonant") return { text: "a consonant", pattern: /[^aeiou\d]/ };
  const range = typed
    .replace(/^(in )?the first half of the alphabet$/, "a to m")
    .replace(/^(in )?the (second|last) half of the alphabet$/, "n to z")
    .replace(/^between (.) and /, "$1 to ");
  const ends = /^(?:from |between )?([a-z]) (?:to |through |thru )?([a-z])$/.exec(range);
  if (ends) {
    const [from = "", to = ""] = ends.slice(1).sort();
    const text = `a letter from ${from.toUpperCase()} to ${to.toUpperCase()}`;
    return { text, pattern: new RegExp(`[${from}-${to}]`) };
  }
  const letters = typed.split(" ").filter((word) => word !== "or");
  if (!letters.every((letter) => /^\p{L}$/u.test(letter))) return undefined;
  const capitals = letters.map((letter) => letter.toUpperCase());
  return { text: series(capitals, "or"), pattern: new RegExp(`[${letters.join("")}]`, "u") };
}

function lengthQuery(bound: string | undefined, size: number, unit: string): Query {
  const sign = bound === undefined ? 0 : /^(more|over|longer)/.test(bound) ? 1 : -1;
  const lengthOf = (name: string) =>
    unit === "word" ? name.split(" ").length : [...wordsOf(name).replaceAll(" ", "")].length;
  const than = ["fewer than ", "", "more than "][sign + 1];
  return {
    question: `Does its name have ${than}${size} ${unit}${size === 1 ? "" : "s"}?`,
    share: ({ name }) => Number(Math.sign(lengthOf(name) - size) === sign),
  };
}
