import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { hangmanAssignment, twentyAssignment } from "../../src/check/node/assignments.ts";
import { checkFolder } from "../../src/check/node/check-folder.ts";
import {
  entryPoints,
  javaTypes,
  languageOf,
  sourceFile,
  wordsWithin,
} from "../../src/check/rules/sources.ts";
import { player } from "../support/fibber.ts";

const needs = (tool) => test.skipIf(spawnSync(tool, ["--version"]).error);
const DECK = "2\r\n1\r\nDoes it fly?\r\nbat y\r\ncafé n\r\n";

function folderOf(files) {
  const { folder } = player();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Checks a guessing game, which takes only two runs, and gives its summary or its findings. */
async function outcome(files, deck) {
  const folder = folderOf(files);
  const before = readdirSync(folder, { recursive: true });
  const assignment = await twentyAssignment(
    deck && join(folderOf({ "d.txt": deck }), "d.txt"),
    console.warn,
    () => {},
  );
  const { findings, summary } = await checkFolder(folder, assignment, {
    args: [],
    timeoutMs: 10_000,
  });
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
  return findings.length > 0
    ? findings
    : summary.replace("Played 2 of 2 items: 2 ended on the right name. ", "");
}

/** A guessing game in JavaScript that reads the deck at `path`, which is an expression. */
const script = (path, yes = "y") => `const { readFileSync } = require("fs");
  const lines = readFileSync(${path}, "utf8").split("\\n");
  console.log(lines[2]);
  process.stdin.once("data", (line) => {
    console.log(lines[line.includes("${yes}") ? 3 : 4].slice(0, -2));
    process.exit();
  });`;

const programsIn = (files) =>
  entryPoints(
    Object.entries(files).map(([path, text]) => sourceFile(path, languageOf(path), text)),
  );

test.each([
  [
    "Java, beside tests, a helper with a main of its own and an old copy",
    {
      "src/Game-1.java":
        "public class Game { static void main(String[] a) { new Host(System.in); } }",
      "src/Parts.java": "class Host { /* static void main( */ Node first; class Node {} }",
      "old/Parts.java": "class Host {}",
      "src/Sort.java": "class Sort { class Node {} static void main(String[] a) {} }",
      "test/GameTest.java": "import org.junit.Test; class GameTest { void main() { System.in } }",
    },
    [["src/Game-1.java", "src/Parts.java"]],
  ],
  [
    "Python, with a module and tests",
    {
      "play.py": "from lib.asking import ask\nask()",
      "lib/asking.py": "def ask(): return input('# no comment')",
      "test_play.py": "import unittest, play",
      "make_list.py": "print('cat')",
    },
    [["play.py", "lib/asking.py"]],
  ],
  [
    "C, with a file that it does not use",
    {
      "main.c": '#include "inc/list.h"\nint main(void) { getchar(); load(); }',
      "inc/list.h": "void load(void);",
      "loading.c": "void load(void)\n{\n}",
      "scratch.c": "int broken( {",
    },
    [["main.c", "inc/list.h", "loading.c"]],
  ],
  [
    "JavaScript",
    { "a.mjs": 'import "./b.mjs"', "b.mjs": "process.stdin", "c.js": "process.stdin" },
    [["a.mjs", "b.mjs"], ["c.js"]],
  ],
])("the programs are found in %s", (_, files, expected) => {
  expect(programsIn(files).map((program) => program.files.map(({ path }) => path))).toEqual(
    expected,
  );
});

test("a Java class is found inside another", () => {
  const text =
    'package a.b; enum E {} public final class Out { String s = "}"; static class In { void main() {} } }';
  expect(javaTypes(sourceFile("x.java", "java", text))).toEqual({
    names: ["E", "Out"],
    fileName: "Out",
    mainClass: "a.b.Out$In",
  });
});

test("words in the source are the list, unless the program reads a file", () => {
  const words = "ant bee cat dog eel fox gnu hen".split(" ");
  const within = (rest) =>
    wordsWithin(programsIn({ "a.py": `W = ${JSON.stringify(words)}\ninput()\n${rest}` })[0]);
  expect([within(""), within("open(name)")]).toEqual([words, []]);
});

test.each([
  [
    "as an argument",
    { "g.js": script("process.argv[2]"), "data/my deck.txt": DECK },
    "Ran g.js {deck}, with data/my deck.txt.",
  ],
  [
    "under another name",
    { "p/g.js": script('"../res/Animals.txt"'), "d-1.txt": DECK },
    "Ran p/g.js, with d-1.txt.",
  ],
  [
    "on the student's machine",
    { "g.js": script('"C:\\\\Users\\\\ann\\\\d.txt"'), "d.txt": DECK },
    "Ran g.js, with d.txt.",
  ],
  [
    "beside a larger one",
    {
      "g.js": script('"d.txt"'),
      "d.txt": DECK,
      "e.txt": "2\n1\nIs it a very long question?\na y\nb n",
    },
    "Ran g.js, with d.txt.",
  ],
])("a program gets the folder's file %s", async (_, files, summary) => {
  expect(await outcome(files)).toBe(summary);
});

test("--deck stands in for a missing file, and only for that", async () => {
  const files = { "g.js": script('"animals.txt"'), "notes.txt": "I ran out of time." };
  expect(await outcome(files, DECK)).toBe("Ran g.js, with --deck.");
  expect(await outcome({ ...files, "animals.txt": DECK }, "2\n1\nRed?\na y\nb n")).toBe(
    "Ran g.js, with animals.txt.",
  );
  await expect(outcome(files)).rejects.toThrow("No deck was found");
});

test("several entry points are all tried, and never chosen between in silence", async () => {
  const files = { "d.txt": DECK, "a.js": script('"d.txt"') };
  expect(await outcome({ ...files, "b.js": "process.stdin" })).toBe(
    "Ran a.js, with d.txt. b.js could not be played.",
  );
  expect(await outcome({ ...files, "b.js": script('"d.txt"', "n") })).toMatchObject([
    { kind: "unreadable", message: expect.stringContaining("a.js (pass) and b.js (fail)") },
  ]);
});

test.each([
  [
    { "words.txt": "cat\ndog\n", "notes.txt": "It is late, and it is a lot of work for me." },
    "words.txt",
  ],
  [{ "README.txt": "Hangman\n", "todo.txt": "Make the host cheat a bit more" }, "english.txt"],
])("the word list of %j is %s", async (files, name) => {
  const assignment = hangmanAssignment(undefined, { strategy: "any", skip: [] });
  const check = async (_, file) => ({
    findings: [],
    marks: [],
    summary: file.path,
    hasStarted: true,
  });
  const running = { args: ["play", "{words}"], timeoutMs: 1 };
  const { summary } = await checkFolder(folderOf(files), { ...assignment, check }, running);
  expect(summary.endsWith(name)).toBe(true);
});

needs("javac")("Java is built, in a package and under any file name (needs javac)", async () => {
  const source = `package quiz; import java.util.*; import java.nio.file.*;
    public class Game { public static void main(String[] args) throws Exception {
      List<String> lines = Files.readAllLines(Paths.get("src/d.txt"));
      System.out.print(lines.get(2));
      System.out.println(lines.get(new Scanner(System.in).next().equals("y") ? 3 : 4));
    } }`;
  const files = { "Project/src/ann_12_Game.java": source, "Project/src/d.txt": DECK };
  expect(await outcome(files)).toBe("Ran Project/src/ann_12_Game.java, with Project/src/d.txt.");
});

needs("gcc")(
  "C is built unbuffered, and a failed build shows its first lines (needs gcc)",
  async () => {
    const source =
      '#include <stdio.h>\nint main() { printf("Does it fly? "); puts(getchar() == 121 ? "bat" : "café"); }';
    expect(await outcome({ "g.c": source, "d.txt": DECK })).toBe("Ran g.c, with d.txt.");
    expect(await outcome({ "g.c": source.replace("121", "yes"), "d.txt": DECK })).toMatchObject([
      {
        kind: "unreadable",
        message: expect.stringMatching(/^g\.c does not compile here: g\.c:2:\d+: error/),
        printed: expect.arrayContaining([expect.stringContaining("yes")]),
      },
    ]);
  },
);

needs("python3")(
  "Python reads and writes UTF-8 whatever the system's encoding (needs python3)",
  async () => {
    vi.stubEnv("LC_ALL", "C");
    vi.stubEnv("PYTHONIOENCODING", "ascii");
    onTestFinished(() => vi.unstubAllEnvs());
    const source =
      'lines = open("d.txt").read().split("\\n")\nprint(lines[3 if input(lines[2]) == "y" else 4])';
    expect(await outcome({ "g.py": source, "d.txt": DECK })).toBe("Ran g.py, with d.txt.");
  },
);
