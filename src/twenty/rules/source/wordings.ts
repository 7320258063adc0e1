/** Reads `wordings.txt`. `docs/you-ask.md` gives the format. */
import { InputError } from "../../../core/errors.ts";
import { all, any, type Claim, not } from "../claim.ts";
import type { Item, WordingLine } from "../deck.ts";
import { type Trait, valueQuestion } from "../traits.ts";
import { eachLine, type SourceFile } from "./files.ts";
import type { Fact } from "./lines.ts";
import { traitWith } from "./stored.ts";

/** These words join the terms of a head, but not inside the braces of a list. */
const [OR, AND] = [/ or (?![^{]*})/, / and (?![^{]*})/];

/** What the head of a line may name. */
interface Names {
  readonly facts: readonly Fact[];
  readonly traits: readonly Trait[];
  readonly items: readonly Item[];
}

/** Reads lines such as `mammal or bird: warm blooded` and `hat [not real]: wear a hat`. */
export function readWordings(file: SourceFile, names: Names, errors: string[]): WordingLine[] {
  const known = new Set(names.items.flatMap(({ name, kinds = [] }) => [name, ...kinds]));
  const termOf = (term: string): Claim => {
    // Wrapped so, a fact is no longer a bare question, and the host never tells it.
    if (term.startsWith("(")) return { all: [termOf(term.slice(1, -1))] };
    if (term.startsWith("not ")) return not(termOf(term.slice(4)));
    if (!term.startsWith("{")) return questionOf(term, names);
    const among = term.slice(1, -1).split(", ");
    const strays = among.filter((name) => !known.has(name));
    if (strays.length > 0) throw new InputError(`no item or kind is called ${strays.join(", ")}.`);
    return { among };
  };
  const claimOf = (text: string) =>
    any(...text.split(OR).map((side) => all(...side.split(AND).map(termOf))));

  const lines: WordingLine[] = [];
  eachLine(file, errors, (written) => {
    for (const line of forEachValue(written, names.traits)) {
      const [, head, scope, rest] = /^([^:[]+?)(?: \[(.+)\])?: +(.+)$/.exec(line) ?? [];
      if (!head || !rest) throw new InputError('expected "fact-name: wording | wording".');
      const texts = rest.split(" | ");
      const [sure = "", perhaps] = head.split(" or perhaps ");
      const read = { claim: claimOf(sure), texts, ...(scope && { scope: claimOf(scope) }) };
      lines.push(...(perhaps ? withDoubt(read, claimOf(perhaps)) : [read]));
    }
  });
  return lines;
}

/** Splits `golf or perhaps real: play golf` into what is enough for a yes, and what a yes needs. */
function withDoubt(line: WordingLine, perhaps: Claim): WordingLine[] {
  if (line.texts.some((text) => /^[!>~]/.test(text)))
    throw new InputError('after "or perhaps", a wording is the same or narrower.');
  const enough = line.texts.map((text) =>
    text.startsWith("<") ? `~${text.slice(1)}` : `>${text}`,
  );
  const needed = line.texts.map((text) => text.replace(/^<?/, "<"));
  return [
    { ...line, texts: enough },
    { claim: any(line.claim, perhaps), texts: needed },
  ];
}

function questionOf(term: string, { facts, traits }: Names): string {
  const [, only, name = "", value] = /^(only )?([^=]+)(?:=(.+))?$/.exec(term) ?? [];
  if (value) return valueQuestion(traitWith(traits, name, [value]), value, only !== undefined);
  const fact = facts.find((it) => it.name === term);
  if (!fact) throw new InputError(`"${term}" is not a fact in questions.txt.`);
  return fact.question;
}

/** `from=_: born in _` stands for one line for each word of each value. */
function forEachValue(line: string, traits: readonly Trait[]): string[] {
  const name = /([\w-]+)=_/.exec(line)?.[1];
  if (name === undefined) return [line];
  return traitWith(traits, name, []).values.flatMap((value) =>
    value.words.map((words) => line.replaceAll("=_", `=${value.name}`).replaceAll("_", words)),
  );
}
