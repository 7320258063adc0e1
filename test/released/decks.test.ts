/** What the first release stored about its built-in decks, opened against today's. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { resume, start } from "../../src/app/library/play.ts";
import { unwrap } from "../../src/core/errors.ts";
import { readLink } from "../../src/friends/rules/link.ts";
import { loadDeck } from "../../src/twenty/node/decks.ts";
import { keyOf } from "../../src/twenty/rules/deck.ts";
import { differences, teach } from "../../src/twenty/rules/learning.ts";
import { lessonsIn } from "../../src/twenty/rules/lessons.ts";
import { presentText, storedColumn } from "../../src/twenty/rules/places.ts";
import { odds, replaySmart } from "../../src/twenty/rules/smart/round.ts";

const pinned = JSON.parse(readFileSync(new URL("decks-v1.json", import.meta.url), "utf8"));

describe.each(["animals", "people", "things"])("%s", async (name) => {
  const { deck } = await loadDeck(name);
  const resources = { decks: { [name]: deck } };
  const old = pinned[name];
  const item = presentText(deck, old.item);

  test("still has every released question and item", () => {
    const names = new Set(deck.items.map((item) => item.name));
    expect([
      ...old.questions.split("|").filter((text) => storedColumn(deck, text) === undefined),
      ...old.items.split("|").filter((text) => !names.has(presentText(deck, text))),
    ]).toEqual([]);
  });

  test("hears every answer of a saved round and of a lesson", () => {
    const { steps } = resume(old.smart, resources).view;
    const asked = steps.filter((step) => "question" in step);
    expect(replaySmart({ deck, seed: "" }, steps).answers.size).toBe(asked.length);
    const [{ lesson }] = lessonsIn(old.history, name);
    const blank = deck.items.map((row) => ({ ...row, answers: deck.questions.map(() => 0.5) }));
    const taught = teach({ ...deck, items: blank }, [lesson]);
    const { answers } = taught.items.find((row) => row.name === item);
    expect(Array.from(answers).filter((cell) => cell !== 0.5)).toHaveLength(lesson.answers.length);
  });

  test("keeps the secret of a saved round and of a challenge", () => {
    const { secret } = readLink(old.link).rally.challenge;
    const challenged = start("ask", { seed: "", deck: name, item: secret.item }, resources);
    for (const round of [challenged, resume(old.ask, resources)]) {
      expect(unwrap(round.play({ type: "guess", text: item })).view.status).toBe("won");
    }
  });
});

describe("a renamed item and a reworded question", () => {
  const deckOf = (name, question) => ({
    questions: [question],
    items: [name, "crow"].map((name, row) => ({ name, aliases: [], weight: 1, answers: [row] })),
  });
  const before = deckOf("bunny", "Does it go in the air?");
  const deck = {
    ...deckOf("rabbit", "Can it fly?"),
    former: { bunny: "rabbit", [keyOf(before.questions[0])]: "Can it fly?" },
  };
  const answers = [{ question: before.questions[0], answer: "yes" as const }];

  test("keep their lessons, and add no row or column", () => {
    const contrast = { ...answers[0], rival: "crow" };
    const taught = teach(deck, [{ item: "bunny", known: false, answers, contrast }]);
    expect(taught.questions).toEqual(deck.questions);
    expect(taught.items.map(({ answers }) => Math.round(100 * answers[0]))).toEqual([33, 67]);
    expect(differences(deck, answers, "bunny")).toHaveLength(1);
  });

  test("stay rejected, and stay the secret", () => {
    const round = replaySmart({ deck, seed: "" }, [{ item: "bunny", right: false }]);
    expect(odds(round, 2).map(({ item }) => item)).toEqual(["crow"]);
    const setup = { seed: "", deck: "zoo", item: "bunny" };
    const saved = JSON.parse(JSON.stringify(start("ask", setup, { decks: { zoo: before } })));
    const resources = { decks: { zoo: deck } };
    for (const round of [resume(saved, resources), start("ask", setup, resources)]) {
      expect(unwrap(round.play({ type: "giveUp" })).view.item.name).toBe("rabbit");
    }
  });
});
