/** Reads `traits.txt`, and the values that items state, such as `from=spain`. */
import { InputError } from "../../../core/errors.ts";
import type { HeldValues, Trait, TraitValue } from "../traits.ts";
import { eachBranch, type SourceFile } from "./files.ts";
import { type ItemLine, parseWordings } from "./lines.ts";

/** An unindented line is a trait, and the lines under it are a tree of its values. */
export function readTraits(file: SourceFile, errors: string[]): Trait[] {
  const traits: (Trait & { values: TraitValue[] })[] = [];
  eachBranch<readonly string[]>(file, errors, [], (line, above) => {
    const { fact: name, wordings } = parseWordings(line);
    const values = above.length > 0 ? traits.at(-1)?.values : undefined;
    if ((values ?? traits).some((other) => other.name === name)) {
      throw new InputError(`"${name}" is listed twice.`);
    }
    if (values) values.push({ name, words: wordings, within: above.slice(0, -1) });
    else if (wordings.every((text) => text.includes("_"))) {
      traits.push({ name, wordings, values: [] });
    } else throw new InputError('each wording of a trait needs "_" in place of the value.');
    return [name, ...above];
  });
  return traits;
}

/** The trait of a name. It must have all of these values. */
export function traitWith(
  traits: readonly Trait[],
  name: string,
  values: readonly string[],
): Trait {
  const trait = traits.find((other) => other.name === name);
  if (!trait) throw new InputError(`"${name}" is not a trait in traits.txt.`);
  const stray = values.find((value) => !trait.values.some((other) => other.name === value));
  if (stray !== undefined) throw new InputError(`"${stray}" is no value of ${name} in traits.txt.`);
  return trait;
}

/** An item's values: those of its kind, except for each trait that its own line names. */
export function heldValues(
  line: ItemLine,
  inherited: Readonly<Record<string, HeldValues>>,
  traits: readonly Trait[],
): Record<string, HeldValues> {
  const own: Record<string, HeldValues> = {};
  for (const { trait, value, share } of line.values) {
    traitWith(traits, trait, [value]);
    own[trait] = { ...own[trait], ...(share > 0 && { [value]: share }) };
  }
  const held = Object.entries({ ...inherited, ...own });
  return Object.fromEntries(held.filter(([, values]) => Object.keys(values).length > 0));
}
