import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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

test("progress is the player's own, and is never taken back", () => {
  const me = player();
  const listed = () => me.json("race puzzle").all[0].puzzles.at(-1);
  const mend = () => me.run("race puzzle deadlock --fix one-order --solve");
  mend();
  me.run("race puzzle deadlock --solve");
  expect(listed()).toMatchObject({
    name: "deadlock",
    fixes: ["one-order", "head-start"],
    stage: null,
  });
  me.run("race puzzle deadlock", [..."1211"]);
  me.run("race puzzle deadlock --fix head-start --solve");
  expect(listed().stage).toBe("broken");
  mend();
  me.run("race puzzle deadlock", [..."1211"]);
  expect(listed().stage).toBe("mended");
});

test("the pinned records of progress open", () => {
  const me = player();
  mkdirSync(join(me.home, "puzzles"), { recursive: true });
  const [, ...lines] = readFileSync("test/released/puzzles-v1.jsonl", "utf8").trim().split("\n");
  for (const { key, value } of lines.map((line) => JSON.parse(line)))
    writeFileSync(join(me.home, "puzzles", `${key}.json`), JSON.stringify(value));
  expect(me.run("race puzzle").stdout).toContain("broken 2 of 7 (1, 7), mended 1 of 7 (1).");
});
