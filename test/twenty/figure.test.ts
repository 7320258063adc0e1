import { expect, test } from "vitest";
import { odds, replaySmart } from "../../src/twenty/rules/smart/round.ts";
import { DECK } from "../../src/twenty/web/figure-deck.ts";

test.each(DECK.items)(
  "the figure's experiment finds the $name despite a wrong first answer",
  (item) => {
    const steps = DECK.questions.map((question, column) => ({
      question,
      answer: (item.answers[column] === 1) !== (column === 0) ? "yes" : "no",
    }));
    const [first, second] = odds(replaySmart({ deck: DECK, seed: "figure" }, steps), 2);
    expect(first.item).toBe(item.name);
    expect(first.chance).toBeGreaterThan(2 * second.chance);
  },
);
