import { describe, expect, test } from "vitest";
import { unwrap } from "../../src/core/errors.ts";
import { askFox, findNamed, playMove, startRun, viewRun } from "../../src/race/modes/puzzle.ts";
import { progressLine } from "../../src/race/modes/puzzle-progress.ts";
import { readThread } from "../../src/race/rules/puzzles/code.ts";
import { possibleSteps } from "../../src/race/rules/puzzles/interpreter.ts";
import { PUZZLES } from "../../src/race/rules/puzzles/puzzles.ts";

/** Each puzzle, the length of its shortest break, the fix that works, and those that seem to. */
const ANSWERS = [
  ["taken-twice", 6, "one-lock", ["volatile", "own-locks"]],
  ["vanishing-word", 6, "writer-lock", ["volatile"]],
  ["past-three", 5, "three-or-more", ["look-often"]],
  ["unfair-win", 9, "refuse-grabs", ["strikes-first"]],
  ["unseen-root", 4, "volatile", ["writer-lock"]],
  ["lost-strike", 6, "lock", ["volatile"]],
  ["deadlock", 4, "one-order", ["head-start"]],
] as const;

function start(name, ...fixes) {
  const puzzle = unwrap(findNamed(PUZZLES, name));
  return startRun(
    puzzle,
    fixes.map((fix) => unwrap(findNamed(puzzle.fixes, fix))),
  );
}
const play = (run, moves) => [...moves].reduce((run, move) => unwrap(playMove(run, move)), run);
const choicesOf = (steps) => steps.map(({ choice }) => choice);
const subsets = (list) =>
  list.reduce((all, one) => all.flatMap((some) => [some, [...some, one]]), [[]]);

/** Whether some schedule of at most `depth` steps breaks a run. It merges no states. */
function breaksWithin(run, depth) {
  const { isBroken, choices } = viewRun(run);
  const after = (step) => breaksWithin({ ...run, steps: [step] }, depth - 1);
  return isBroken || (depth > 0 && choices.some(after));
}

/** Counts states depth first, whatever the order of their fields. */
function countStates(state, seen = new Set()) {
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const key = JSON.stringify(state, sorted);
  if (seen.has(key)) return seen.size;
  seen.add(key);
  for (const { after } of possibleSteps(state)) countStates(after, seen);
  return seen.size;
}

test("the puzzles come in order", () => {
  expect(PUZZLES.map(({ name }) => name)).toEqual(ANSWERS.map(([name]) => name));
});

describe.each(ANSWERS)("%s", (name, shortest, cure, seeming) => {
  test("it breaks by its goal, and not by running each thread in turn", () => {
    let run = start(name);
    const { schedule } = askFox(run);
    expect(schedule).toHaveLength(shortest);
    expect(viewRun(play(run, choicesOf(schedule))).conclusion).toEqual([
      `Broken: ${Object.keys(run.puzzle.failures)[0]}.`,
      run.puzzle.fault,
    ]);
    // Holding the monitor back is the whole of this one's answer.
    if (name === "past-three") run = play(run, "12");
    while (viewRun(run).choices.length > 0) run = play(run, [viewRun(run).choices[0].choice]);
    expect(viewRun(run)).toMatchObject({ isBroken: false, conclusion: [expect.any(String)] });
  });

  test("every fix changes the code, and only the seeming ones have a flaw", () => {
    const { puzzle, start: plain } = start(name);
    expect(puzzle.fixes.filter(({ flaw }) => !flaw).map(({ name }) => name)).toEqual([cure]);
    expect(puzzle.fixes.filter(({ flaw }) => flaw).map(({ name }) => name)).toEqual(seeming);
    for (const fix of puzzle.fixes) expect(startRun(puzzle, [fix]).start).not.toEqual(plain);
  });

  test.each(subsets(seeming).map((fixes) => [fixes]))("with %j it still breaks", (fixes) => {
    const run = start(name, ...fixes);
    const { schedule, remark } = askFox(run);
    const { isBroken, conclusion } = viewRun(play(run, choicesOf(schedule)));
    expect([isBroken, conclusion.length]).toEqual([true, 1 + Math.max(1, fixes.length)]);
    expect(breaksWithin(run, schedule.length - 1)).toBe(false);
    expect(remark).toContain(`${schedule.length} steps`);
  });

  test.each(subsets(seeming).map((fixes) => [[cure, ...fixes]]))("with %j it holds", (fixes) => {
    const run = start(name, ...fixes);
    const { schedule, states, remark } = askFox(run);
    expect([schedule, states]).toEqual([null, countStates(run.start)]);
    expect(breaksWithin(run, 12)).toBe(false);
    expect(remark).toContain(`${states} states`);
  });
});

test("testing the strikes first stops the unfair win, and robs a fair one", () => {
  const [unfair, fair] = ["222111133", "111122233"];
  const ending = (moves, ...fixes) => viewRun(play(start("unfair-win", ...fixes), moves));
  expect(ending(fair)).toMatchObject({ isBroken: false, state: { ending: "win" } });
  expect(ending(unfair)).toMatchObject({ isBroken: true, state: { ending: "win" } });
  expect(ending(unfair, "strikes-first")).toMatchObject({
    isBroken: false,
    state: { ending: "lose" },
  });
  const { schedule } = askFox(start("unfair-win", "strikes-first"));
  expect(ending(choicesOf(schedule), "strikes-first").conclusion[0]).toContain("robbed");
});

test("refusing grabs leaves both a fair win and a fair loss", () => {
  const ending = (moves) => viewRun(play(start("unfair-win", "refuse-grabs"), moves)).state;
  expect(ending("1111122233")).toMatchObject({ ending: "win", shared: { strikes: 2 } });
  expect(ending("2222111333")).toMatchObject({ ending: "lose", shared: { root: null } });
});

test("an old value is on offer only after a read of what is not volatile, and until a lock", () => {
  const offered = (run, moves) => choicesOf(viewRun(play(run, moves)).choices);
  expect(offered(start("unseen-root"), "1")).toEqual(["monitor"]);
  expect(offered(start("unseen-root"), "221")).toEqual(["monitor", "monitor old"]);
  expect(offered(start("unseen-root", "volatile"), "221")).toEqual(["monitor"]);
  expect(offered(start("unfair-win"), "333311113")).toEqual(["monitor"]);
  expect(viewRun(play(start("unseen-root"), "221o")).narration).toBe(
    "Step 4. The monitor reuses the old null from root, so root != null is false.",
  );
});

test.each([
  ["1", "The builder cannot run. It is blocked: the rogue holds the slot lock."],
  [" Builder ", "The builder cannot run. It is blocked: the rogue holds the slot lock."],
  ["", "Choose 2 (rogue)."],
  ["4", "Choose 2 (rogue)."],
  ["o", "Choose 2 (rogue)."],
])("the move %j is turned down", (move, message) => {
  expect(playMove(play(start("unfair-win"), "2"), move)).toMatchObject({ ok: false, message });
});

test("a finished thread says so, and undo and restart go back", () => {
  const run = start("taken-twice");
  expect(playMove(play(run, "111"), "1")).toMatchObject({
    message: "The builder cannot run. It has finished.",
  });
  expect(playMove(play(run, "111222"), "1")).toMatchObject({ reason: "over" });
  expect(play(run, "u12u")).toEqual(play(run, "1"));
  expect(play(run, "121122r")).toEqual(run);
});

test("a line outside the language is refused", () => {
  expect(() => readThread("a = b + c;", [])).toThrow("a = b + c;");
});

test("the line to hand in names what is done", () => {
  expect(progressLine({ "taken-twice": "mended", "past-three": "broken", gone: "mended" })).toBe(
    "Fibber's scheduler puzzles: broken 2 of 7 (1, 3), mended 1 of 7 (1).",
  );
});
