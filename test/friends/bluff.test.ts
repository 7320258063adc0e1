import fc from "fast-check";
import { expect, test } from "vitest";
import { guess, parseWordList, startRound, viewRound } from "../../src/app/library/hangman.ts";
import { bluffSettings, call, reckon, sealRound } from "../../src/hangman/rules/bluff.ts";

const words = "bat cat hat dog log hen pen pig fig cow".split(" ");
const list = parseWordList(words.join(" "));

function play(seed, guesses) {
  const start = startRound(bluffSettings({ list, length: 3, misses: 9, seed }));
  const round = guesses.reduce((round, typed) => guess(round, typed).value ?? round, start);
  return { round, bluff: sealRound(start, new Uint8Array(32)) };
}

test("a call succeeds exactly when the host has lied, and is scored", () => {
  const points = new Set();
  const guesses = fc.array(fc.constantFrom(..."aeiotg", ...words), { maxLength: 4 });
  const law = fc.property(fc.string(), guesses, (seed, guesses) => {
    const { round, bluff } = play(seed, ["a", ...guesses]);
    fc.pre(viewRound(round).status === "playing");
    const made = call(round, bluff).value;
    const lied = !round.position.candidates.includes(bluff.opening.secret);
    expect(made.caught).toBe(lied);
    expect(reckon(round, bluff, made)).toMatchObject({ lied, won: lied, verified: true });
    points.add(reckon(round, bluff, made).points);
  });
  fc.assert(law);
  expect(points).toEqual(new Set([3, -4]));
});

test("there is no call before the first letter", () => {
  const { bluff } = play("s", ["z"]);
  expect(call(play("s", []).round, bluff).reason).toBe("too-early");
});
