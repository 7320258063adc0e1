/** Builds a deck's table from its source: named facts, and items that inherit them by kind. */
import { InputError } from "../../../core/errors.ts";
import { type Deck, type Item, keyOf } from "../deck.ts";
import { type HeldValues, shareWithin, type Trait } from "../traits.ts";
import { eachBranch, eachLine, type SourceFile } from "./files.ts";
import { GRADES } from "./grades.ts";
import { JUDGED, type Judged, readJudged } from "./judged.ts";
import { type Fact, type ItemLine, parseFact, parseItemLine } from "./lines.ts";
import { shareBy } from "./measures.ts";
import { heldValues, readTraits, traitWith } from "./stored.ts";
import { readWordings } from "./wordings.ts";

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
  readonly held: Readonly<Record<string, HeldValues>>;
}

/** What the lines of items may name. */
interface Vocabulary {
  readonly facts: readonly Fact[];
  readonly traits: readonly Trait[];
  readonly judged: Judged;
}

const [QUESTIONS, WORDINGS] = ["questions.txt", "wordings.txt"];
const [TRAITS, FORMER] = ["traits.txt", "former.txt"];
const ROOT: Kind = { names: [], measures: new Map(), shares: new Map(), held: {} };

/** Compiles a deck's files. It goes on past an error, so that all of them are reported at once. */
export function compileDeck(files: readonly SourceFile[]): CompiledDeck {
  const errors: string[] = [];
  const named = (name: string) => files.find((file) => file.name === name) ?? { name, text: "" };
  const traits = readTraits(named(TRAITS), errors);
  const facts = readFacts(named(QUESTIONS), traits, errors);
  const judged = readJudged(named(JUDGED), facts, errors);
  const read = files
    .filter(({ name }) => ![QUESTIONS, WORDINGS, TRAITS, FORMER, JUDGED].includes(name))
    .flatMap((file) => readItems(file, { facts, traits, judged }, errors));
  const sources = withoutClashes(read, errors);
  const items = sources.map((source) => source.item);
  const wordings = readWordings(named(WORDINGS), { facts, traits, items }, errors);
  errors.push(...unjudged(sources, judged));
  const former = readFormer(named(FORMER), facts, items, errors);
  const after = facts.flatMap((fact) =>
    facts.filter(({ name }) => name === fact.after).map((first) => [fact.question, first.question]),
  );
  const deck = {
    questions: facts.map((fact) => fact.question),
    items,
    ...(wordings.length > 0 && { wordings }),
    ...(traits.length > 0 && { traits }),
    ...(after.length > 0 && { after: Object.fromEntries(after) }),
    ...(former.size > 0 && { former: Object.fromEntries(former) }),
  };
  return { deck, facts, sources, errors };
}

function readFacts(file: SourceFile, traits: readonly Trait[], errors: string[]): Fact[] {
  const facts: Fact[] = [];
  eachLine(file, errors, (line) => {
    const fact = parseFact(line);
    const same = facts.find(
      ({ name, question }) => name === fact.name || keyOf(question) === keyOf(fact.question),
    );
    if (same) throw new InputError(`this repeats "${same.name}: ${same.question}".`);
    if (fact.rule && "trait" in fact.rule) traitWith(traits, fact.rule.trait, fact.rule.values);
    if (fact.after && !facts.some(({ name }) => name === fact.after)) {
      throw new InputError(`"${fact.after}" is not a fact above this line.`);
    }
    facts.push(fact);
  });
  return facts;
}

/** Reads lines of `Old question? -> fact` and `old name -> present name`. */
function readFormer(
  file: SourceFile,
  facts: readonly Fact[],
  items: readonly Item[],
  errors: string[],
): Map<string, string> {
  const questions = new Map(facts.map((fact) => [fact.name, fact.question]));
  const names = new Map(items.map((item) => [item.name, item.name]));
  const inUse = new Set([...questions.values(), ...names.keys()].map(keyOf));
  const former = new Map<string, string>();
  eachLine(file, errors, (line) => {
    const [old = "", target = ""] = line.split(" -> ");
    const present = (old.endsWith("?") ? questions : names).get(target);
    if (!present) throw new InputError('expected "Old question? -> fact" or "old name -> item".');
    if (inUse.has(keyOf(old))) throw new InputError(`"${old}" is still in use.`);
    former.set(keyOf(old), present);
  });
  return former;
}

function readItems(file: SourceFile, vocabulary: Vocabulary, errors: string[]): SourceItem[] {
  const known = new Set(vocabulary.facts.map((fact) => fact.name));
  const sources: SourceItem[] = [];
  eachBranch(file, errors, ROOT, (text, parent, place) => {
    const line = parseItemLine(text);
    errors.push(
      ...misnamed(line, known, vocabulary.judged).map((message) => `${place}: ${message}`),
    );
    const kind = {
      names: [line.name, ...parent.names],
      measures: new Map([...parent.measures, ...line.measures]),
      shares: new Map([...parent.shares, ...line.shares]),
      held: heldValues(line, parent.held, vocabulary.traits),
    };
    if (line.weight !== undefined) sources.push({ place, ...itemOf(line, kind, vocabulary) });
    return kind;
  });
  return sources;
}

function misnamed({ shares }: ItemLine, known: ReadonlySet<string>, judged: Judged): string[] {
  return shares.flatMap(([fact], index) => {
    if (!known.has(fact)) return [unknown(fact)];
    if (judged.columns.has(fact)) return [`"${fact}" is judged in ${JUDGED}.`];
    const isRepeat = shares.findIndex(([other]) => other === fact) < index;
    return isRepeat ? [`"${fact}" is named twice.`] : [];
  });
}

/** Where the tree and the table of judged cells do not hold the same items. */
function unjudged(sources: readonly SourceItem[], { columns, rows }: Judged): string[] {
  const names = new Set(sources.map(({ item }) => item.name));
  const rowless = sources.filter(({ item }) => columns.size > 0 && !rows.has(item.name));
  const strays = [...rows.keys()].filter((name) => !names.has(name));
  return [
    ...rowless.map(({ item, place }) => `${place}: ${item.name} has no row in ${JUDGED}.`),
    ...strays.map((name) => `${JUDGED}: ${name} is not an item.`),
  ];
}

function unknown(fact: string): string {
  return GRADES.includes(fact)
    ? `put ";" before "${fact}".`
    : `"${fact}" is not a fact in ${QUESTIONS}.`;
}

function itemOf(
  line: ItemLine,
  { names, measures, shares, held }: Kind,
  { facts, traits, judged }: Vocabulary,
) {
  const unmeasured = new Set<string>();
  const answers = Float32Array.from(facts, ({ name, rule }) => {
    const share = judged.shareOf(line.name, name) ?? shares.get(name);
    if (share !== undefined || !rule) return share ?? 0;
    if ("trait" in rule) {
      return shareWithin(traitWith(traits, rule.trait, []), held[rule.trait] ?? {}, rule.values);
    }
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
    ...(Object.keys(held).length > 0 && { traits: held }),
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
