import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import PINNED from "../released/link-v1.json" with { type: "json" };
import { player } from "../support/fibber.ts";

const GIVE_UP = ["/giveup", "y", "/giveup"];
const named = (events, name) => events.filter(({ event }) => event === name);

test("a set is a round for each entry, with only two prompts, and then a summary", () => {
  const user = player();
  const file = user.file("pets.csv", "word,hint\nguinea pig,squeaks\ncat,\n");
  const command = `hangman --set ${file} --seed 1`;
  const [first, second] = named(user.json(command, GIVE_UP).events, "end").map(({ word }) => word);
  const { status, all, stderr } = user.json(command, [first, "y", "z", "/giveup"]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('"word, hint" as the headings')]);
  expect(all.map((event) => event.for ?? event.event).slice(1)).toEqual([
    "guess",
    "guess",
    "end",
    "again",
    "start",
    "guess",
    "guess",
    "guess",
    "end",
    "summary",
  ]);
  const starts = {
    "guinea pig": { pattern: "______ ___", clue: "squeaks" },
    cat: { pattern: "___", clue: null },
  };
  expect(named(all, "start")).toMatchObject(
    [first, second].map((word, i) => ({ ...starts[word], missesLeft: 8, number: i + 1, of: 2 })),
  );
  expect(all.at(-1)).toMatchObject({ solved: [first], missed: [second] });
});

test("a topic is ten entries", () => {
  expect(player().json("hangman --set countries --misses 3").events[0]).toMatchObject({
    of: 10,
    missesLeft: 3,
  });
});

test("--swap turns the columns round, and the notice names it", () => {
  const user = player();
  const command = `hangman --set ${user.file("p.txt", "Proverb;A stitch in time saves nine")}`;
  expect(user.run(command).stderr).toMatch(/--swap/);
  expect(user.json(`${command} --swap`).events[0].clue).toBe("Proverb");
});

test("the flags choose the separator, the headings and the columns", () => {
  const user = player();
  const file = user.file("p.txt", "Pets\nkind/beast/habit\nwild/otter/swims\n");
  const flags = `--set ${file} --separator / --headings yes --columns 2,3`;
  const { events, stderr } = user.json(`hangman ${flags} --name Sam`, ["/hint", "otter"]);
  expect(events[0]).toMatchObject({ pattern: "_____", clue: "swims", of: 1 });
  expect([..."otter"]).toContain(events[1].letter);
  expect(events.at(-1).text).toMatch(/^Pets: 1 of 1 solved\nSam, \d{4}-\d\d-\d\d\n1 hint: otter$/);
  expect(stderr).toMatch(
    /"Pets" as the title[\s\S]*as the headings[\s\S]*column 1, which starts "kind". --columns 2,1 /,
  );
  const [{ link }] = user.json(`share ${flags}`).events;
  expect(user.json(["open", link]).events[0].clue).toBe("swims");
});

test("a Spanish list has its ñ without a flag, and the language is named", () => {
  const user = player();
  const { events, stderr } = user.json(`hangman --set ${user.file("a.txt", "el año")}`, ["el ano"]);
  expect(events[1]).toMatchObject({ event: "guess", hit: false });
  expect(stderr).toMatch(/Spanish/);
});

test("--words is as it was without --language, and points phrases to --set", () => {
  const user = player();
  const command = `hangman --words ${user.file("fr.txt", "mère")} --length 4 --misses 5`;
  expect(user.json(command, ["e"]).events[1].pattern).toBe("___e");
  expect(user.json(`${command} --language fr`, ["e"]).events[1].pattern).toBe("_è_e");
  expect(user.run(`hangman --words ${user.file("p.txt", "ice cream\ncat\n")}`).stderr).toMatch(
    /--set/,
  );
});

test("share makes a link that open plays, with its settings", () => {
  const user = player();
  const [shared] = user.json(
    `share --set ${user.file("a.txt", "niño")} --language es --misses 2 --base https://example.org/`,
  ).events;
  expect(shared).toEqual({
    event: "shared",
    link: expect.stringMatching(/^https:\/\/example.org\/#[A-Z2-7]+$/),
  });
  expect(player().json(["open", shared.link], ["n"]).events[1]).toMatchObject({
    pattern: "n___",
    missesLeft: 2,
  });
});

test("open plays a deck's link", () => {
  const { events } = player().json(["open", PINNED.deck], ["y", "y", "y", "n"]);
  expect(events.at(-1)).toMatchObject({ event: "end", guessed: true, item: "bat" });
});

test.each([
  ["hangman --set missing.txt", /missing.txt: there is no such file/],
  ["hangman --set numbers.txt", /no letters[\s\S]*no entries/],
  ["hangman --set animals --language spanish", /not a language tag/],
  ["hangman --set animals --misses 0", /--misses/],
  ["hangman --set animals --words numbers.txt", /cannot be used with/],
  ["hangman --set numbers.txt --columns 1,2", /--columns: "2" is not a whole number from 1 to 1/],
  ["hangman --set numbers.txt --sheet Two", /no sheet "Two". It is not a workbook/],
  ["hangman --separator tab", /--separator goes with --set/],
  ["hangman --set list.doc", /this is a .*document/],
  ["hangman --language es", /goes with/],
  ["share", /--set FILE or --deck FILE/],
  ["share --deck things", /too large for a link/],
])("%s is refused", (command, message) => {
  const user = player();
  user.file("numbers.txt", "1\n22\n");
  user.file("list.doc", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0));
  expect(user.run(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("a long link is broken into runs, plays, and comes with a warning that offers the file", () => {
  const me = player();
  const words = readFileSync("dist/data/common.txt", "utf8")
    .split("\n")
    .filter((_, i) => i % 15 === 0);
  const { events, stderr } = me.json(
    `share --set ${me.file("long.txt", words.join("\n"))} --language en`,
  );
  expect(stderr).toMatch(/some services refuse one of over 2,000.*send the file/);
  expect(events[0].link).not.toMatch(/[a-z\d]{201}/i);
  expect(me.json(`open ${events[0].link}`).events).toMatchObject([
    { event: "start", of: words.length },
  ]);
});
