import { expect, test } from "vitest";
import * as hangman from "../../src/app/library/hangman.ts";
import * as merkle from "../../src/app/library/merkle.ts";
import { resume, start } from "../../src/app/library/play.ts";
import { startRace } from "../../src/app/library/race.ts";
import { sealSecret } from "../../src/app/library/seal.ts";
import * as twenty from "../../src/app/library/twenty.ts";
import { runRace } from "../../src/race/node/race.ts";

const { deck } = twenty.parseClassic("2\n1\nFly?\nbat y\ncat n\n", "d");
const words = ["bat", "tab", "hum"];
const key = new Uint8Array(32);
const root = merkle.merkleRoot(words);
const sizes = { length: 3, misses: 2, seed: "s" };
const resources = { lists: { english: words }, decks: { animals: deck } };
const smart = twenty.startSmart({ deck, seed: "s" });
const classic = twenty.startClassic(deck);
const played = (settings) => hangman.guess(hangman.startRound(settings), "a").value.position;
const list = hangman.parseWordList("bat tab hum");

test.each([
  ["y, smart", () => twenty.answerSmart(smart, "y"), () => twenty.answerSmart(smart, "yes")],
  [
    "y, classic",
    () => twenty.answerClassic(classic, "y"),
    () => twenty.answerClassic(classic, "yes"),
  ],
  ["an array", () => played({ ...sizes, list: words }), () => played({ ...sizes, list })],
  ["an array to parse", () => hangman.parseWordList(words).words(3), () => words],
  [
    "a host's name",
    () => played({ ...sizes, list, host: "stingy" }),
    () => played({ ...sizes, list, host: hangman.stingy }),
  ],
  [
    "a scheme",
    () => merkle.merkleRoot(words, "rfc6962"),
    () => merkle.merkleRoot(words, { scheme: "rfc6962" }),
  ],
  ["a proof's scheme", () => merkle.merkleProof(words, 1, "rfc6962").scheme, () => "rfc6962"],
  [
    "Hangman, sealed",
    () => sealSecret("Hangman", "otter", key),
    () => sealSecret("hangman", "otter", key),
  ],
  [
    "Hangman, played",
    () => start("Hangman", sizes, resources).view,
    () => start("hangman", sizes, resources).view,
  ],
  [
    "y, played",
    () =>
      start("twenty", { seed: "s" }, resources).play({ type: "answer", answer: "y" }).value.view,
    () =>
      start("twenty", { seed: "s" }, resources).play({ type: "answer", answer: "yes" }).value.view,
  ],
])("%s works as what it stands for", (_name, loose, exact) => {
  expect(loose()).toEqual(exact());
});

test.each([
  [() => hangman.startRound({ list, length: 3, misses: 2 }), 'need a "seed"'],
  [() => hangman.startRound({ ...sizes, list: "bat tab" }), "must be an array of words"],
  [() => twenty.startSmart({ deck }), 'need a "seed"'],
  [() => twenty.startClassic({ deck }), 'its "deck" field'],
  [() => merkle.merkleRoot("abc"), "not one string"],
  [() => merkle.merkleTree(words, "sha1"), "hex or rfc6962"],
  [() => sealSecret("chess", "otter", key), "hangman or twenty"],
  [() => sealSecret("hangman", "otter", key, 6), "{ misses: 6 }"],
  [() => startRace(root, { hard: false }), "true or false"],
  [() => runRace(startRace(root), 10), "{ speed: 10 }"],
  [() => start("chess", {}), 'no mode "chess"'],
  [() => start("hangman", {}, resources), 'The setup of hangman needs "seed"'],
  [() => start("hangman", { seed: "s", lenght: 3 }, resources), 'has no "lenght"'],
  [() => start("hangman", { seed: "s", length: "3" }, resources), '"length" must be number'],
  [() => start("hangman", { seed: "s", list: words }, resources), '"list" must be string'],
  [() => start("hangman", { seed: "s" }), 'needs "english" among the lists'],
  [() => start("hangman", { seed: "s" }, { list }), 'has no "list"'],
  [() => start("twenty", { seed: "s", deck: "__proto__" }, resources), "among the decks"],
  [() => resume("{"), "The saved round must be"],
  [() => resume({ v: 2, mode: "hangman", round: {} }), "newer Fibber"],
])("wrong argument %# is named", (call, message) => {
  expect(call).toThrow(hangman.InputError);
  expect(call).toThrow(message);
});

test("an answer or a move that means nothing is turned down, and costs nothing", () => {
  expect([
    twenty.answerSmart(smart, true),
    start("hangman", sizes, resources).play("a"),
  ]).toMatchObject([
    { ok: false, message: expect.stringContaining("is not an answer") },
    { ok: false, message: expect.stringContaining("A move must be") },
  ]);
});
