import { expect, test } from "vitest";
import { player } from "../support/fibber.ts";

test("the fox's schedule, typed in, breaks a puzzle", () => {
  const me = player();
  const [solved, ...more] = me.json("race puzzle unseen-root --solve").all;
  expect([solved, more]).toEqual([
    { event: "solved", schedule: expect.any(Array), states: expect.any(Number) },
    [],
  ]);
  const { status, all } = me.json("race puzzle unseen-root", ["nobody", ...solved.schedule]);
  const prompt = { event: "prompt", for: "step", choices: ["builder", "monitor"] };
  expect(all.slice(1, 4)).toMatchObject([prompt, { event: "invalid" }, prompt]);
  expect([status, all.at(-1)]).toMatchObject([0, { event: "end", broken: true }]);
});

test("a run that ends well is not broken, and two fixes can be proved together", () => {
  const me = player();
  const { all } = me.json("race puzzle taken-twice", [..."111222"]);
  expect(all.at(-1)).toMatchObject({ event: "end", broken: false });
  const { stdout } = me.run("race puzzle taken-twice --fix volatile,one-lock --solve");
  expect(stdout).toMatch(/volatile String word.*31 states.*The proof assumes/s);
});

test.each([
  ["nonesuch", "taken-twice, vanishing-word"],
  ["deadlock --fix volatile", "one-order or head-start"],
  ["--solve", "need a puzzle"],
])("race puzzle %s exits 2", (words, hint) => {
  expect(player().run(`race puzzle ${words}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(hint),
  });
});
