/** Wrapping and clipping go by width on screen. */
import { expect, onTestFinished, test } from "vitest";
import { clip } from "../../src/core/terminal/columns.ts";
import { wrap } from "../../src/core/terminal/wrap.ts";

test("prose wraps at spaces on a terminal, under its indent", () => {
  const { isTTY, columns } = process.stdout;
  onTestFinished(() => void Object.assign(process.stdout, { isTTY, columns }));
  Object.assign(process.stdout, { isTTY: true, columns: 23 });
  expect(wrap("one two three four x five", 2)).toBe("one two three four x\n  five");
  expect(wrap("猫猫猫猫猫猫 犬犬犬犬犬犬")).toBe("猫猫猫猫猫猫\n犬犬犬犬犬犬");
});

test("clipped text fits, with its ellipsis", () => {
  expect([clip("otter", 5), clip("otters", 5), clip("猫猫猫", 5)]).toEqual([
    "otter",
    "otte…",
    "猫猫…",
  ]);
});
