import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startProgram } from "../../src/check/node/child-program.ts";
import { converse } from "../../src/check/rules/program.ts";
import { withSh } from "../support/shell.ts";

const starved = () => ({ input: "asleep", isBusy: true, cpuMs: 0, stamp: "" });
const onLinux = test.runIf(process.platform === "linux");

/** Starts a Hangman that gets into some trouble at its second guess, and makes that guess. */
async function secondGuess(options, command = {}) {
  const folder = mkdtempSync(join(tmpdir(), "fibber-"));
  const [script, words] = ["run.mjs", "words.txt"].map((name) =>
    resolve("test/check/students", name),
  );
  const args = [process.execPath, script, "hangman", words, JSON.stringify(options)];
  const program = startProgram({ args, folder, timeoutMs: 10_000, ...command }, false);
  onTestFinished(() => {
    program.stop();
    rmSync(folder, { recursive: true });
  });
  for (const line of [undefined, "4", "6", "z"]) await program.reply(line);
  return program.reply("q");
}

onLinux("a pause in the middle of a reply does not end it", async () => {
  expect(await secondGuess({ trouble: "dawdle", pauseMs: 600 })).toEqual({
    state: "waiting",
    text: "So far: ____\nThinking...\nSo far: ____\nWrong: z q\n4 guesses left\nYour guess? ",
    ms: expect.any(Number),
    errors: "",
  });
});

onLinux("a busy loop is a hang", async () => {
  expect(await secondGuess({ trouble: "spin" }, { timeoutMs: 1000 })).toMatchObject({
    state: "hung",
    failure: expect.stringContaining("kept working for 1 s"),
  });
});

test("what comes before, between and after dumped lists is kept", async () => {
  const dump =
    "console.log(['first', 'w '.repeat(1e5), 'second', 'w\\n'.repeat(1e5), 'last'].join('\\n'))";
  const program = startProgram(
    { args: [process.execPath, "-e", dump], folder: ".", timeoutMs: 10_000, probe: starved },
    false,
  );
  onTestFinished(program.stop);
  const { text } = await program.reply();
  expect(text.match(/\w\w+/g)).toEqual(["first", "second", "last"]);
  expect(text.length).toBeLessThan(40_000);
});

test("time spent waiting for a processor is not held against a program", async () => {
  const args = [process.execPath, "-e", "setTimeout(() => console.log('done'), 500)"];
  const program = startProgram({ args, folder: ".", timeoutMs: 50, probe: starved }, false);
  onTestFinished(program.stop);
  expect(await program.reply()).toMatchObject({ state: "exited", text: "done\n" });
});

withSh(
  "where processes cannot be watched, quiet ends a reply, which says so (needs sh)",
  async () => {
    const args = ["sh", "-c", "printf 'Length? '; read length"];
    const program = startProgram(
      { args, folder: ".", timeoutMs: 60_000, probe: () => undefined },
      false,
    );
    onTestFinished(program.stop);
    expect(await program.reply()).toMatchObject({
      state: "waiting",
      text: "Length? ",
      isTimed: true,
    });
  },
);

test.each([
  [true, "cut", "patient"],
  [true, "whole", "whole"],
  [false, "cut", "cut"],
])("timed %s, a %s reply gives the result %s", async (isTimed, text, result) => {
  const launch = (isPatient) => ({
    reply: async () => ({ text: isPatient ? "patient" : text, isTimed }),
    stop() {},
  });
  expect(
    await converse(
      { launch, args: [] },
      async ({ last }) => last.text,
      (own) => own === "cut",
    ),
  ).toBe(result);
});
