/** Reads `wordings.txt`. `docs/you-ask.md` gives the format. */
import { InputError } from "../../../core/errors.ts";
import { all, any, type Claim, not } from "../claim.ts";
import type { WordingLine } from "../deck.ts";
import { type Trait, valueQuestion } from "../traits.ts";
import { eachLine, type SourceFile } from "./files.ts";
import type { Fact } from "./lines.ts";
import { traitWith } from "./stored.ts";

/** Reads lines such as `mammal or bird: warm blooded` and `hat [not real]: wear a hat`. */
export function readWordings(
  file: SourceFile,
  facts: readonly Fact[],
  traits: readonly Trait[],
  errors: string[],
): WordingLine[] {
  const questionOf = (term: string): string => {
    const [, only, name = "", value] = /^(only )?([^=]+)(?:=(.+))?$/.exec(term) ?? [];
    if (value) return valueQuestion(traitWith(traits, name, [value]), value, only !== undefined);
    const fact = facts.find((it) => it.name === term);
    if (!fact) throw new InputError(`"${term}" is not a fact in questions.txt.`);
    return fact.question;
  };
  const termOf = (term: string): Claim =>
    term.startsWith("not ") ? not(questionOf(term.slice(4))) : questionOf(term);
  const claimOf = (text: string) =>
    any(...text.split(" or ").map((side) => all(...side.split(" and ").map(termOf))));

  const lines: WordingLine[] = [];
  eachLine(file, errors, (written) => {
    for (const line of forEachValue(written, traits)) {
      const [, head, scope, rest] = /^([^:[]+?)(?: \[(.+)\])?: +(.+)$/.exec(line) ?? [];
      if (!head || !rest) throw new InputError('expected "fact-name: wording | wording".');
      const texts = rest.split(" | ");
      lines.push({ claim: claimOf(head), texts, ...(scope && { scope: claimOf(scope) }) });
    }
  });
  return lines;
}

/** `from=_: born in _` stands for one line for each word of each value. */
function forEachValue(line: string, traits: readonly Trait[]): string[] {
  const name = /([\w-]+)=_/.exec(line)?.[1];
  if (name === undefined) return [line];
  return traitWith(traits, name, []).values.flatMap((value) =>
    value.words.map((words) => line.replace("=_", `=${value.name}`).replaceAll("_", words)),
  );
}
