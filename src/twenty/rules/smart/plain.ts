/**
 * The smart guesser with nothing tuned, to be read first. It keeps a probability for each item,
 * updates that by Bayes' rule, and asks whichever question is expected to tell it most.
 */
import { at, best } from "../../../core/lists.ts";
import type { Item } from "../deck.ts";
import { type Inquiry, LEANING, type Step, TURNS } from "../steps.ts";
import type { SmartSettings } from "./round.ts";

/** How often a player says the opposite of the deck. So no answer can rule an item out. */
const SLIP = 0.1;
/** It guesses once its favourite is this probable. */
const SURE = 0.5;

/** Where a round stands after some steps: `viewSmart(replaySmart(settings, steps))`, plainly. */
export function viewPlain({ deck, turns = TURNS }: SmartSettings, steps: readonly Step[]): Inquiry {
  const { items, questions } = deck;
  const sofar = { steps, turns: steps.length };
  const last = steps.at(-1);
  if (last && "item" in last && last.right) return { ...sofar, status: "guessed", item: last.item };

  // Bayes' rule: multiply each item's prior by the likelihood of every step, and rescale.
  const likelihood = (item: Item, step: Step) => {
    if ("item" in step) return step.item === item.name ? 0 : 1;
    const [yes, said] = [chanceOfYes(item, questions.indexOf(step.question)), LEANING[step.answer]];
    return said * yes + (1 - said) * (1 - yes);
  };
  const products = items.map((item) =>
    steps.reduce((p, s) => p * likelihood(item, s), item.weight),
  );
  const total = products.reduce((sum, product) => sum + product, 0);
  if (total === 0 || steps.length >= turns) return { ...sofar, status: "stumped" };
  const posterior = products.map((product) => product / total);

  const favourite = best([...items.keys()], (row) => [at(posterior, row)]);
  const asked = steps.flatMap((step) => ("question" in step ? [step.question] : []));
  const open = [...questions.keys()].filter((q) => !asked.includes(at(questions, q)));
  if (at(posterior, favourite) >= SURE || open.length === 0 || steps.length === turns - 1) {
    return { ...sofar, status: "guessing", item: at(items, favourite).name };
  }

  // A question's gain is how unsure its answer is, less how unsure it would be if we knew the item.
  const mean = (of: (item: Item) => number) =>
    items.reduce((sum, item, row) => sum + at(posterior, row) * of(item), 0);
  const gain = (q: number) =>
    entropy(mean((item) => chanceOfYes(item, q))) - mean((item) => entropy(chanceOfYes(item, q)));
  const question = best(open, (q) => [gain(q)]);
  return { ...sofar, status: "asking", question: at(questions, question) };
}

/** The chance that someone who thinks of an item says yes. An unknown cell could go either way. */
function chanceOfYes(item: Item, question: number): number {
  const cell = item.answers[question] ?? Number.NaN;
  return Number.isNaN(cell) ? 0.5 : SLIP + (1 - 2 * SLIP) * cell;
}

/** The uncertainty of a yes or no, in bits. */
function entropy(chance: number): number {
  return -chance * Math.log2(chance) - (1 - chance) * Math.log2(1 - chance);
}
