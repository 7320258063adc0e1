import { readFileSync } from "node:fs";
import { checkHangman } from "../../src/check/rules/hangman/check.ts";
import { readDictionary } from "../../src/check/rules/hangman/dictionary.ts";
import { seededRandom } from "../../src/core/random.ts";
import { hangman } from "./students/hangman.mjs";

/** A small word list. */
export const LIST = readFileSync("test/check/students/words.txt", "utf8");

/** A generator as a program to check, with no process and no waiting. */
export function inMemory(start, { args = [], input } = {}) {
  const launch = (_, own) => {
    let text = "";
    const game = start((line) => {
      text += `${line}\n`;
    }, own);
    return {
      async reply(line) {
        text = "";
        try {
          const { done, value = "" } = game.next(line);
          return { text: text + value, errors: "", state: done ? "exited" : "waiting" };
        } catch (error) {
          return { text, errors: error.stack, state: "exited", failure: "exited with code 1" };
        }
      },
      stop() {},
    };
  };
  return { launch, args, input, file: "data/words.txt" };
}

/** Checks the student's Hangman. `options` may be a function of its arguments, and `own` is what it reads. */
export function check(
  options,
  { list = LIST, own = list, strategy = "any", skip = [], seed = "student", ...start } = {},
) {
  const random = seededRandom(seed);
  const words = (options.keepsCapitals ? own : own.toLowerCase()).split(/\s+/);
  const optionsFor = typeof options === "function" ? options : () => options;
  return checkHangman(
    inMemory((print, args) => hangman(words, print, { random, ...optionsFor(args) }), start),
    { dictionary: readDictionary(Buffer.from(list), "words.txt"), strategy, skip },
  );
}

/** The kinds of finding in a check. */
export const kinds = async (...args) => (await check(...args)).findings.map(({ kind }) => kind);

/** The marks of a check that are no pass. */
export async function unmet(...args) {
  const { marks, hasStarted, findings } = await check(...args);
  if (!hasStarted) return findings;
  return Object.fromEntries(
    marks.flatMap(({ name, result }) => (result === "pass" ? [] : [[name, result]])),
  );
}
