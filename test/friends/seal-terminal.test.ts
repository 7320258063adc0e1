import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatLink, parseLink, sealSecret } from "../../src/app/library/seal.ts";
import { unwrap } from "../../src/core/errors.ts";
import { player } from "../support/fibber.ts";

const BASE = "--base https://example.org/f/";
const seal = (keeper, game, secret) => keeper.json(`seal ${game} ${BASE}`, [secret]).events[0];

test("a sealed round of Hangman, by links alone, with a break in the middle", () => {
  const [keeper, guesser] = [player(), player()];
  const { event, link, opening, code } = seal(keeper, "hangman", "Otter");
  expect([event, link.split("#")[0]]).toEqual(["sealed", "https://example.org/f/"]);
  guesser.run(["open", `<${link}>.`], ["t", "2 3", "a", "no", "x", "1", "/undo"]);
  expect(guesser.json(`open ${code}`, ["e", "_tte_"]).events.at(-1)).toMatchObject({
    event: "pad",
    code,
    pattern: "_tte_",
    wrong: ["a"],
    left: 7,
  });
  expect(guesser.json(`open ${opening}`)).toMatchObject({
    status: 0,
    all: [{ event: "opened", code, secret: "otter", verified: true }],
  });
  expect(keeper.json("seal list").all).toEqual([
    { event: "kept", code, game: "hangman", secret: "otter", link, opening },
  ]);
  expect(guesser.json("seal list").all).toEqual([
    { event: "pad", code, game: "hangman", turns: 3, status: "verified" },
  ]);
  keeper.run("history export h.jsonl");
  expect(readFileSync(join(keeper.folder, "h.jsonl"), "utf8")).toBe('{"fibber":"history","v":1}\n');
});

test("each kind of cheat exits 1, and is named", () => {
  const [keeper, guesser] = [player(), player()];
  const [played, spare] = [seal(keeper, "hangman", "otter"), seal(keeper, "hangman", "utter")];
  const changed = formatLink(
    { kind: "opening", opening: { ...parseLink(played.opening).opening, secret: "utter" } },
    "",
  );
  const finding = ({ status, events }) => [status, events.at(-1).finding];
  expect(finding(guesser.json(`open ${played.opening}`))).toEqual([1, "unknown-seal"]);
  expect(finding(guesser.json(`open ${played.link}`, ["o", "no", spare.opening]))).toEqual([
    1,
    "other-seal",
  ]);
  expect(finding(guesser.json(`open ${changed}`))).toEqual([1, "changed-secret"]);
  expect(finding(guesser.json(`open ${played.opening}`))).toEqual([1, "false-answer"]);
});

test("a sealed round of Twenty Questions counts turns", () => {
  const { link, opening } = seal(player(), "twenty", "a lighthouse");
  const { status, events } = player().json(`open ${link}`, ["Is it alive?", "n", opening]);
  expect([status, events[1].left, events[1].notes, events[2].secret]).toEqual([
    0,
    19,
    [{ question: "Is it alive?", answer: "no" }],
    "a lighthouse",
  ]);
});

test("a damaged link exits 2 and stores nothing; a local base is called out", () => {
  const { events, stderr } = player().json("seal twenty", ["x"]);
  const me = player();
  expect(stderr).toContain("a friend cannot open it");
  expect(me.run(`open ${events[0].link.slice(0, -1)}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cut off"),
  });
  expect(existsSync(me.home)).toBe(false);
});

test("challenges look alike, and own up afterwards", () => {
  const me = player();
  const word = me.json(["challenge", "--misses", "1", "--hint", "\x1b[31mstripes"], ["zebra"])
    .events[0].link;
  const cheat = me.json("challenge --misses 1 --host greedy --length 5").events[0].link;
  expect(me.run(`open ${word}`, ["zebra"]).stdout).toMatch(
    /Hint: \\u001b\[31mstripes.*You win!.*never changed/s,
  );
  expect(me.json(`open ${cheat}`).events).toEqual(me.json(`open ${word}`).events.slice(1));
  expect(me.run(`open ${cheat}`, ["e"]).stdout).toContain("there never was a word");
});

test("released records open, and one from a newer version is never overwritten", () => {
  const me = player();
  const released = JSON.parse(readFileSync("test/released/seals-v1.json", "utf8"));
  const { seal, opening } = unwrap(sealSecret("hangman", "otter", new Uint8Array(32).fill(1)));
  const store = (folder, record) => {
    mkdirSync(join(me.home, folder), { recursive: true });
    writeFileSync(join(me.home, folder, `${opening.code}.json`), JSON.stringify(record));
  };
  store("kept", released.kept);
  store("pads", released.pad);
  const [kept] = me.json("seal list").all;
  expect(me.json(`open ${kept.opening}`).all).toMatchObject([
    { verified: true, message: expect.stringContaining("answer (2)") },
  ]);
  store("pads", { v: 2 });
  expect(me.run(["open", formatLink({ kind: "seal", seal }, "")], ["a", "no"]).stderr).toContain(
    "newer Fibber",
  );
  expect(readFileSync(join(me.home, "pads", `${opening.code}.json`), "utf8")).toBe('{"v":2}');
});

test("a pad that is still open elsewhere cannot change the notes or erase the verdict", async () => {
  const { link, opening } = seal(player(), "hangman", "otter");
  const me = player();
  await me.converse(`open ${link}`, (event) => {
    if (event.for === "guess") me.run(`open ${opening}`);
    return { guess: "o", reply: "no" }[event.for];
  });
  expect(me.json("seal list").all).toMatchObject([{ turns: 0, status: "verified" }]);
});

test("a seal whose opening is stored as having come first is late, and exits 1", () => {
  const me = player();
  const { seal, opening } = unwrap(sealSecret("hangman", "otter", new Uint8Array(32).fill(1)));
  mkdirSync(join(me.home, "early"), { recursive: true });
  writeFileSync(
    join(me.home, "early", `${opening.code}.json`),
    readFileSync("test/released/early-v1.json"),
  );
  me.run(["open", formatLink({ kind: "seal", seal }, "")]);
  expect(me.json(["open", formatLink({ kind: "opening", opening }, "")])).toMatchObject({
    status: 1,
    all: [{ finding: "late-seal", verified: false }],
  });
});

test("notes from two terminals on one pad both stand, so the liar is caught", async () => {
  const { link, opening } = seal(player(), "hangman", "otter");
  const me = player();
  const lines = ["z", "no", "/done"];
  await me.converse(`open ${link}`, (event) => {
    if (event.for === "reply") me.run(`open ${link}`, ["o", "no"]);
    return event.for && lines.shift();
  });
  expect(me.json("seal list").all).toMatchObject([{ turns: 2 }]);
  expect(me.json(`open ${opening}`)).toMatchObject({
    status: 1,
    all: [{ finding: "false-answer" }],
  });
});

test("under a pipe, an opening that is tied to no round exits 1, and the round stays open", () => {
  const [keeper, me] = [player(), player()];
  const [played, fresh] = [seal(keeper, "hangman", "otter"), seal(keeper, "hangman", "utter")];
  for (const { link } of [played, fresh]) me.run(`open ${link}`);
  expect(me.json(`open ${fresh.opening}`)).toMatchObject({
    status: 1,
    all: [{ event: "opened", finding: "unplayed-seal", verified: false }],
  });
  expect(me.json("seal list").all).toMatchObject([
    { status: "unverified" },
    { status: "unverified" },
  ]);
  const pasted = me.json(`open ${played.code}`, [played.opening]);
  expect([pasted.status, pasted.events.at(-1).finding]).toEqual([0, "verified"]);
});
