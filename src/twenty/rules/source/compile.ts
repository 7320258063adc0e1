/** Builds a deck's table from its source: named facts, and items that inherit them by kind. */
import { InputError } from "../../../core/errors.ts";
import { type Deck, type Item, keyOf } from "../deck.ts";
import { GRADES } from "./grades.ts";
import { type Fact, type ItemLine, parseFact, parseItemLine, parseWordings } from "./lines.ts";
import { shareBy } from "./measures.ts";

/** One file of a deck's folder, such as `questions.txt`. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** An item, with what a reviewer needs to know of its source. */
export interface SourceItem {
  readonly item: Item;
  /** Its file and line, such as `food.txt:12`. */
  readonly place: string;
  /** The measures that a rule wanted, and that it lacks. Those rules give no. */
  readonly unmeasured: readonly string[];
}

/** A deck, less whatever its `errors` spoil. */
export interface CompiledDeck {
  readonly deck: Deck;
  readonly facts: readonly Fact[];
  readonly sources: readonly SourceItem[];
  /** Each begins with its file and line. */
  readonly errors: readonly string[];
}

/** What a line hands down to the lines under it. */
interface Kind {
  readonly names: readonly string[];
  readonly measures: ReadonlyMap<string, number>;
  readonly shares: ReadonlyMap<string, number>;
}

const [QUESTIONS, WORDINGS] = ["questions.txt", "wordings.txt"];
const ROOT: Kind = { names: [], measures: new Map(), shares: new Map() };

/** Compiles a deck's files. It goes on past an error, so that all of them are reported at once. */
export function compileDeck(files: readonly SourceFile[]): CompiledDeck {
  const errors: string[] = [];
  const named = (name: string) => files.find((file) => file.name === name) ?? { name, text: "" };
  const facts = readFacts(named(QUESTIONS), errors);
  const wordings = readWordings(named(WORDINGS), facts, errors);
  const read = files
    .filter(({ name }) => name !== QUESTIONS && name !== WORDINGS)
    .flatMap((file) => readItems(file, facts, errors));
  const sources = withoutClashes(read, errors);
  const deck = {
    questions: facts.map((fact) => fact.question),
    items: sources.map((source) => source.item),
    ...(wordings.some((list) => list.length > 0) && { wordings }),
  };
  return { deck, facts, sources, errors };
}

function eachLine(
  { name, text }: SourceFile,
  errors: string[],
  read: (line: string, place: string) => void,
): void {
  text.split("\n").forEach((line, index) => {
    if (/^\s*(#|$)/.test(line)) return;
    const place = `${name}:${index + 1}`;
    try {
      read(line.trimEnd(), place);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(`${place}: ${error.message}`);
    }
  });
}

function readFacts(file: SourceFile, errors: string[]): Fact[] {
  const facts: Fact[] = [];
  eachLine(file, errors, (line) => {
    const fact = parseFact(line);
    const same = facts.find(
      ({ name, question }) => name === fact.name || keyOf(question) === keyOf(fact.question),
    );
    if (same) throw new InputError(`this repeats "${same.name}: ${same.question}".`);
    facts.push(fact);
  });
  return facts;
}

function readWordings(file: SourceFile, facts: readonly Fact[], errors: string[]): string[][] {
  const lists = new Map(facts.map((fact) => [fact.name, [] as string[]]));
  eachLine(file, errors, (line) => {
    const { fact, wordings } = parseWordings(line);
    const list = lists.get(fact);
    if (!list) throw new InputError(unknown(fact));
    list.push(...wordings);
  });
  return [...lists.values()];
}

function readItems(file: SourceFile, facts: readonly Fact[], errors: string[]): SourceItem[] {
  const known = new Set(facts.map((fact) => fact.name));
  const sources: SourceItem[] = [];
  const above = [ROOT];
  eachLine(file, errors, (text, place) => {
    const depth = text.search(/[^ ]/) / 2;
    const parent = above[depth];
    if (!parent || /^ *\t/.test(text)) {
      throw new InputError("indent a line by two spaces more than its kind.");
    }
    // If this line cannot be read, those under it can still be checked.
    above.splice(depth + 1, above.length, parent);
    const line = parseItemLine(text.trim());
    errors.push(...misnamed(line, known).map((message) => `${place}: ${message}`));
    const kind = {
      names: [line.name, ...parent.names],
      measures: new Map([...parent.measures, ...line.measures]),
      shares: new Map([...parent.shares, ...line.shares]),
    };
    above[depth + 1] = kind;
    if (line.weight !== undefined) sources.push({ place, ...itemOf(line, kind, facts) });
  });
  return sources;
}

function misnamed({ shares }: ItemLine, known: ReadonlySet<string>): string[] {
  return shares.flatMap(([fact], index) => {
    if (!known.has(fact)) return [unknown(fact)];
    const isRepeat = shares.findIndex(([other]) => other === fact) < index;
    return isRepeat ? [`"${fact}" is named twice.`] : [];
  });
}

function unknown(fact: string): string {
  return GRADES.includes(fact)
    ? `put ";" before "${fact}".`
    : `"${fact}" is not a fact in ${QUESTIONS}.`;
}

function itemOf(line: ItemLine, { names, measures, shares }: Kind, facts: readonly Fact[]) {
  const unmeasured = new Set<string>();
  const answers = Float32Array.from(facts, ({ name, rule }) => {
    const share = shares.get(name);
    if (share !== undefined || !rule) return share ?? 0;
    const value = measures.get(rule.measure);
    if (value === undefined) unmeasured.add(rule.measure);
    return value === undefined ? 0 : shareBy(rule, value);
  });
  const { name, spoken, aliases, weight = 1, about, emoji } = line;
  const item: Item = {
    name,
    aliases,
    weight,
    answers,
    spoken,
    kinds: names.slice(1),
    ...(about && { about }),
    ...(emoji && { emoji }),
    ...Object.fromEntries(measures),
  };
  return { item, unmeasured: [...unmeasured] };
}

/** A name or alias means one item. Of two items with one name, the first is kept. */
function withoutClashes(sources: readonly SourceItem[], errors: string[]): SourceItem[] {
  const owners = new Map<string, SourceItem>();
  const claim = (name: string, source: SourceItem) => {
    const owner = owners.get(keyOf(name));
    if (owner) {
      errors.push(`${source.place}: "${name}" already means ${owner.item.name} (${owner.place}).`);
    } else owners.set(keyOf(name), source);
    return !owner;
  };
  const kept = sources.filter((source) => claim(source.item.name, source));
  for (const source of kept) for (const alias of source.item.aliases) claim(alias, source);
  return kept;
}
