/**
 * The JSON events and exit codes of the first release, replayed against this build. Later releases
 * may add fields and events, and reword text for people. They may change nothing else.
 */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, player } from "../support/fibber.ts";
import { breaches, nameOf, replay } from "./replay.ts";

const { files, stories } = JSON.parse(
  readFileSync(new URL("released-v1-events.json", import.meta.url), "utf8"),
);
const allRuns = stories.flatMap(({ runs }) => runs);

/** Compares without the events that the command has gained. No reader can ignore a new prompt. */
function compare(run, events) {
  const released = allRuns.filter(({ args }) => args[0] === run.args[0]).flatMap((r) => r.events);
  const known = new Set(released.map(nameOf));
  const heeded = events.filter((event) => event.event === "prompt" || known.has(nameOf(event)));
  return breaches(run, heeded, released);
}

/** A run without the guess that it took back: CHANGELOG.md has the end of Hangman's `/undo`. */
function withoutUndo(run) {
  const undone = run.args[0] === "hangman" && run.events.findIndex(({ event }) => event === "undo");
  if (!(undone > 0)) return run;
  return {
    ...run,
    lines: run.lines.toSpliced(run.lines.lastIndexOf("/undo") - 1, 2),
    events: run.events.toSpliced(undone - 2, 4),
    varies: [...run.varies, "practice"],
    // It was practice, so the statistics that follow must not see it.
    env: { FIBBER_HOME: "practice" },
  };
}

// The runs of one story share a home folder.
test.for(stories)("$name", async ({ runs }) => {
  const me = player();
  for (const [name, content] of Object.entries(files)) me.file(name, content);
  const earlier = [];
  for (const run of runs.map(withoutUndo)) {
    const options = { ...me.options, env: { ...me.options.env, ...run.env } };
    const { status, events } = await replay(BIN, run, options, earlier);
    earlier.push(...events);
    expect
      .soft({ status, breaches: compare(run, events) }, run.args.join(" "))
      .toEqual({ status: run.status, breaches: [] });
  }
});

test.for([
  ["a new field", [{ event: "end", won: true, word: "cat", text: "Won", more: 1 }], true],
  ["new wording and another word", [{ event: "end", won: true, word: "dog", text: "Yes" }], true],
  ["a changed value", [{ event: "end", won: false, word: "cat", text: "Won" }], false],
  ["a changed type", [{ event: "end", won: true, word: 3, text: "Won" }], false],
  ["a lost field", [{ event: "end", won: true, word: "cat" }], false],
  ["a lost event", [], false],
])("the comparison judges %s", ([, events, isKept]) => {
  const run = { varies: ["word"], events: [{ event: "end", won: true, word: "cat", text: "Won" }] };
  for (const order of [undefined, "end"])
    expect(breaches({ ...run, order }, events).length === 0).toBe(isKept);
});
