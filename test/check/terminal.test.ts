import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { player } from "../support/fibber.ts";
import { withSh } from "../support/shell.ts";

const WORDS = resolve("test/check/students/words.txt");
const STUDENT = [process.execPath, resolve("test/check/students/run.mjs")];
const hangman = (flags, ...rest) => [
  "check",
  "hangman",
  "--words",
  WORDS,
  ...flags,
  "--",
  ...STUDENT,
  "hangman",
  WORDS,
  ...rest,
];
const PROBES = "cheats,asks-length-again,asks-repeat-again,plays-again";
const eventsIn = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** Waits until the processes that a student listed have ended. One that nobody reaps has too. */
async function expectEnded(folder) {
  const pids = readFileSync(join(folder, "pids"), "utf8").trim().split("\n");
  const isRunning = (pid) => {
    try {
      process.kill(Number(pid), 0);
      return (
        process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"))
      );
    } catch {
      return false;
    }
  };
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 30_000);
}

test("a smaller family is drawn beside the others, with the way to see it again", () => {
  const { run, file } = player();
  const words = file("w.txt", "look good book hood deed seed");
  const options = JSON.stringify({ keeps: "smallest" });
  const { status, stdout } = run([
    "check",
    "hangman",
    "--words",
    words,
    "--strategy",
    "largest",
    "--skip",
    "cheats,asks-length-again,asks-repeat-again",
    "--",
    ...STUDENT,
    "hangman",
    words,
    options,
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^smaller-family: In a round of 4 letters .* it kept \S+ with 1 word, .*\n +_\S+ +\d .*\n(.*\n)* {2}kept .*\n {2}Typed: 4, .*\n {2}It printed:\n {2}│ So far: /,
  );
  expect(stdout).toContain("pass     plays-again        it plays again, afresh\n");
});

test("each folder gets a row, whatever its program does, and nothing is left running", async () => {
  const { run, folder } = player();
  const students = {
    "=right": {},
    "s2, slow": { trouble: "sleep" },
    s3: { trouble: "flood" },
    s4: { trouble: "children", fault: "first word" },
    s10: { trouble: "crash" },
  };
  for (const [name, options] of Object.entries(students)) {
    mkdirSync(join(folder, "class", name), { recursive: true });
    writeFileSync(join(folder, "class", name, "options.json"), JSON.stringify(options));
  }
  const { status, stdout, stderr } = run(
    hangman(["--each", "class", "--timeout", "2", "--jobs", "5", "--skip", PROBES]),
  );
  expect(stdout.split("\n")).toEqual([
    "\ufefffolder,ok,result,findings,message,consistent,counts-misses,names-word,shows-state",
    expect.stringMatching(/^'=right,true,pass,,"Played 11 rounds.*",pass,pass,pass,pass$/),
    expect.stringMatching(
      /^"s2, slow",false,fail,hang,".*guess 2 \("".""\), it stood still for 2 s/,
    ),
    expect.stringMatching(/^s3,false,fail,hang,.*print/),
    expect.stringMatching(/^s4,false,fail,bad-word,.*,pass,pass,fail,pass$/),
    expect.stringMatching(/^s10,false,fail,crash,.*TypeError/),
    "",
  ]);
  expect(stderr).toMatch(/\[5\/5\] .*\n5 folders: 1 passed, 4 failed, 0 unreadable.\n$/);
  expect(status).toBe(1);
  for (const name of ["s2, slow", "s3", "s4"]) await expectEnded(join(folder, "class", name));
});

test("Ctrl-C ends the program under check", async () => {
  const { start, folder } = player();
  const child = start(hangman(["--timeout", "100"], '{"trouble":"sleep"}'));
  await vi.waitFor(() => expect(existsSync(join(folder, "pids"))).toBe(true), 60_000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  await expectEnded(folder);
});

test("a guessing game gives events, and its arguments reach no shell", () => {
  const { run, file } = player();
  const deck = file("$(deck) *.txt", "2\n1\nDoes it fly?\nbat y\ndog n\n");
  const check = (options) =>
    run(["check", "twenty", "--json", "--deck", deck, "--", ...STUDENT, "twenty", deck, options]);
  const right = check("{}");
  expect([right.status, eventsIn(right)]).toEqual([
    0,
    [{ event: "checked", ok: true, summary: "Played 2 of 2 items: 2 ended on the right name." }],
  ]);
  const wrong = check('{"fault":"inverts"}');
  expect(wrong.status).toBe(1);
  expect(eventsIn(wrong)).toMatchObject([
    {
      event: "finding",
      kind: "wrong-item",
      item: "bat",
      typed: ["y"],
      printed: ["Your animal is: dog"],
    },
    { event: "finding", kind: "wrong-item", item: "dog" },
    { event: "checked", ok: false },
  ]);
});

withSh("a folder without the program is unreadable, and the rest are marked (needs sh)", () => {
  const { run, file, folder } = player();
  const deck = file("deck.txt", "2\n1\nDoes it fly?\nbat y\ndog n\n");
  for (const name of ["ann", "bo", "cy", ".git"])
    mkdirSync(join(folder, "class", name), { recursive: true });
  const script = '#!/bin/sh\necho "Does it fly?"; read a; [ $a = y ] && echo bat || echo dog\n';
  mkdirSync(join(folder, "class/bo/bin"));
  writeFileSync(join(folder, "class/bo/bin/guess"), script, { mode: 0o755 });
  // Where a part of the path is a file, starting throws at once.
  writeFileSync(join(folder, "class/cy/bin"), "");
  expect(
    eventsIn(run(`check twenty --json --deck ${deck} --each class -- bin/guess`)),
  ).toMatchObject([
    { event: "finding", folder: "ann", kind: "unreadable" },
    { event: "marked", folder: "ann", ok: false, result: "unreadable" },
    { event: "marked", folder: "bo", ok: true, result: "pass" },
    { event: "finding", folder: "cy", message: expect.stringContaining("not a folder") },
    { event: "marked", folder: "cy", result: "unreadable" },
    { event: "checked", ok: false },
  ]);
});

test("a command that names no program is unreadable, and no crash", () => {
  const result = player().run(`check hangman --json --words ${WORDS} -- node none.js`);
  expect(eventsIn(result)).toMatchObject([
    { kind: "unreadable" },
    ...Array(8).fill({ event: "requirement", result: "unknown" }),
    { event: "checked", ok: false },
  ]);
});

test("a Merkle root is explained", () => {
  const { json } = player();
  const root = "0264d08de65fcd9ee5767a3c8e87a56a6f554137082898a10fd228331c092ffa";
  const check = (typed) => json(`check merkle --root ${typed} word1 word2 word3 word4`);
  expect(check(root)).toMatchObject({ status: 0, events: [{ event: "checked", ok: true }] });
  expect(check(root.slice(1))).toMatchObject({
    status: 1,
    events: [
      { event: "finding", kind: "dropped-zeros", node: 6, message: expect.stringContaining("Pad") },
      { event: "checked", ok: false },
    ],
  });
});

test.each([
  ["--words none.txt -- node", "none.txt: there is no such file"],
  [`--words ${WORDS} -- ./none`, "./none: there is no such program"],
  [`--words ${WORDS} --input {size} -- node`, "{size} is neither"],
  [`--words ${WORDS} --each . -- node`, "no subfolders"],
  ["--skip cheat", '"cheat" is no requirement'],
  ["--each . --gradescope r.json", "cannot go with --each"],
  ["", "There is no Java, Python, C, C++ or JavaScript program"],
])("check hangman %s is refused", (flags, cause) => {
  expect(player().run(`check hangman ${flags}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("Gradescope gets a test for each requirement, and a command keeps its flags without --", () => {
  const { run, folder } = player();
  const flags = [
    "--words",
    WORDS,
    "--skip",
    "cheats,asks-repeat-again",
    "--gradescope",
    "results.json",
  ];
  const command = [process.execPath, "--no-warnings", STUDENT[1], "hangman", "{words}"];
  const options = '{"again":null,"length":5}';
  expect(run(["check", "hangman", ...flags, ...command, options, "--help"]).status).toBe(1);
  const { score, tests } = JSON.parse(readFileSync(join(folder, "results.json"), "utf8"));
  expect(score).toBe(4);
  expect(
    tests.map((own) => [own.name.split(":")[0], own.score, own.max_score, own.status]),
  ).toEqual([
    ["consistent", 1, 1, "passed"],
    ["counts-misses", 1, 1, "passed"],
    ["names-word", 1, 1, "passed"],
    ["asks-length-again", undefined, undefined, undefined],
    ["shows-state", 1, 1, "passed"],
    ["plays-again", 0, 1, "failed"],
  ]);
  expect(tests.at(-1).output).toMatch(/exits when a round ends.*\n {2}Typed: /);
});
