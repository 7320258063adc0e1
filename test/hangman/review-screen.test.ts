import { expect, test } from "vitest";
import { start } from "../../src/app/library/play.ts";
import { loadWords } from "../../src/hangman/node/words.ts";
import { renderHangman } from "../../src/hangman/terminal/screen.ts";

test("the terminal's review of a long round fits two screens, with a line for every guess", () => {
  const lists = { english: loadWords() };
  let round = start("hangman", { seed: "a", length: 3, misses: 20 }, { lists });
  for (const text of "zqxjkvwfyhbgmcdplnrt")
    round = round.play({ type: "guess", text }).value ?? round;
  round = round.play({ type: "giveUp" }).value ?? round;
  const { review } = round.play({ type: "review" }).value.view;
  const text = renderHangman({ event: "review", ...review });
  expect(review.turns.length).toBeGreaterThan(15);
  expect(text.split("\n").length).toBeLessThan(48);
  for (const [i, { guess }] of review.turns.entries()) expect(text).toContain(`${i + 1}. ${guess}`);
  expect(text).toContain("Dodged");
});
