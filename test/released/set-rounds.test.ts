import { expect, test } from "vitest";
import { resume } from "../../src/app/library/play.ts";
import SIGNED from "./set-round-signed-v1.json" with { type: "json" };
import ROUNDS from "./set-rounds-v1.json" with { type: "json" };

test.each([...ROUNDS, ...SIGNED])(
  "a half-played set goes on from $view.pattern",
  ({ saved, view }) => {
    const round = resume(saved);
    expect(round.view).toMatchObject(view);
    expect(round.play({ type: "giveUp" }).value.view.set.summary.text).toMatch(
      /^Pets: 0 of \d solved/,
    );
  },
);

test("a signed round keeps its name and its hints", () => {
  const { summary } = resume(SIGNED[0].saved).play({ type: "giveUp" }).value.view.set;
  expect(summary).toMatchObject({ hints: 2, text: expect.stringContaining("Sam") });
});
