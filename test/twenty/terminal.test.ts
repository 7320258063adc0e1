import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { player } from "../support/fibber.ts";

const CLASSIC = "3\n2\nDoes it fly?\nDoes it have fur?\nbat y y\ncrow y n\npolar bear n y\n";
const withDeck = (content = CLASSIC, name = "d.txt") => {
  const me = player();
  me.file(name, content);
  return me;
};
/** A player who thinks of `item`, and says no to every question but those that match. */
const thinkingOf =
  (item, yes, more = {}) =>
  (event) =>
    ({
      answer: yes.test(event.question) ? "y" : "n",
      confirm: event.item === item ? "y" : "n",
      again: "n",
      reveal: item,
      ...more,
    })[event.for];

test("the JSON dialogue of classic mode", () => {
  const { all } = withDeck().json("twenty --classic --deck d.txt", [
    "probably",
    "Y",
    " No ",
    "yes",
    "y",
    "n",
    "n",
    "n",
  ]);
  expect(all.map(({ event, ...rest }) => rest.for ?? event).join(" ")).toBe(
    "start answer invalid answer answer confirm end again start answer confirm stumped end again",
  );
  expect(all[1]).toEqual({ event: "prompt", for: "answer", question: "Does it fly?" });
  expect(all.slice(5, 7)).toEqual([
    { event: "prompt", for: "confirm", item: "crow" },
    { event: "end", guessed: true, turns: 3, item: "crow", spoken: "crow", mode: "classic" },
  ]);
  expect(all.slice(11, 13)).toMatchObject([
    { steps: [{ answer: "no" }, { item: "polar bear", right: false }] },
    { guessed: false, turns: 2 },
  ]);
});

test("smart mode takes five answers and undo", () => {
  const { all } = player().json("twenty --seed 1", [
    "/undo",
    "probably",
    "/undo",
    "probably not",
    "?",
    "banana",
  ]);
  const asked = all.filter(({ event }) => event === "prompt").map(({ question }) => question);
  expect(all.filter(({ event }) => event !== "prompt").map(({ event }) => event)).toEqual([
    "start",
    "invalid",
    "undo",
    "invalid",
  ]);
  expect([asked[3], asked[6]]).toEqual([asked[0], asked[5]]);
});

test("it learns an item and a question, which can be listed, exported and forgotten", async () => {
  const me = withDeck();
  const item = "=1+1 <img src=x>";
  const play = async (flags = "") =>
    (
      await me.converse(
        `twenty --deck d.txt ${flags}`,
        thinkingOf(item, /sum/, { question: "Is it a sum?", truth: "y" }),
      )
    ).all;
  expect((await play("--no-learn")).some((event) => event.for === "reveal")).toBe(false);
  expect((await play()).slice(-3, -1)).toMatchObject([
    { event: "learned", item, isNew: true },
    { event: "end", guessed: false },
  ]);
  expect((await play("--no-learn")).at(-2)).toMatchObject({ event: "end", guessed: true, item });
  expect(me.json("learned list").all).toMatchObject([
    {
      event: "lesson",
      deck: "file:d",
      item,
      contrast: { question: "Is it a sum?", answer: "yes" },
    },
  ]);
  expect(me.run("learned export out.csv --deck d.txt").status).toBe(0);
  expect(me.json("deck print out.csv").all[0].items.at(-1).name).toBe(item);
  expect(readFileSync(join(me.folder, "d.txt"), "utf8")).toBe(CLASSIC);
  expect(me.json("learned forget").all).toEqual([
    { event: "forgot", lessons: [expect.any(String)] },
  ]);
  expect((await play("--no-learn")).at(-2).guessed).toBe(false);
});

test("a near spelling is checked before it is added, and the end of input loses no lesson", async () => {
  const me = withDeck();
  const bot = thinkingOf("polar baer", /$^/, { meant: "y" });
  const { events } = await me.converse("twenty --deck d.txt", (event, child) =>
    event.for === "question" ? child.stdin.end() : bot(event),
  );
  expect(events.find(({ event }) => event === "differences")).toMatchObject({ item: "polar bear" });
  expect(me.json("learned list").all).toMatchObject([{ item: "polar bear" }]);
});

test("deck print and sort", () => {
  const me = withDeck(CLASSIC.replaceAll("\n", " \r\n"));
  expect(me.run("deck print d.txt").stdout).toBe(CLASSIC);
  const { all } = me.json("deck sort d.txt --trace");
  expect(all[0]).toEqual({
    event: "step",
    start: 0,
    end: 3,
    question: 0,
    split: 1,
    rows: ["polar bear", "bat", "crow"],
  });
  expect(all.at(-1).items.map(({ name }) => name)).toEqual(["polar bear", "crow", "bat"]);
  expect(
    me.json(`deck print ${me.file("t.csv", "name,aliases,A?,B?\ncat,kitty,10%,\n")}`).all,
  ).toEqual([
    {
      questions: ["A?", "B?"],
      items: [{ name: "cat", aliases: ["kitty"], answers: [0.1, null], weight: 1 }],
    },
  ]);
});

test("deck check names twins and exits 1; a built-in name wins over a file", () => {
  const me = withDeck("2 1\nFly?\nbat y\ncrow y\n", "zoo");
  expect(me.json("deck check ./zoo")).toMatchObject({
    status: 1,
    all: [{ event: "check", ok: false, twins: [["bat", "crow"]], useless: [{ question: "Fly?" }] }],
  });
  expect(me.run("deck check zoo").status).toBe(0);
});

test("deck convert goes through every format, and replaces a file only by force", () => {
  const me = withDeck();
  for (const step of ["d.txt a.csv", "a.csv b.xlsx", "b.xlsx c.tsv", "c.tsv e.txt"])
    expect(me.run(`deck convert ${step}`)).toMatchObject({ status: 0, stderr: "" });
  expect(me.run("deck convert zoo e.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(readFileSync(join(me.folder, "e.txt"), "utf8")).toBe(CLASSIC);
  expect(me.json("deck convert zoo e.txt --force").all).toEqual([
    { event: "written", file: "e.txt", items: 64, warnings: [] },
  ]);
});

test("a short deck exits 2 with its line", () => {
  expect(withDeck(CLASSIC.replace("bat y y", "bat y")).run("twenty --deck d.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("d.txt, line 5"),
  });
});

test("leftover answers are never learned, and Ctrl-C after naming the item loses no lesson", async () => {
  const me = withDeck();
  const names = ["/undo", "n", "moth"];
  const { status, events } = await me.converse("twenty --deck d.txt", (event, child) => {
    if (event.for === "question") return child.kill("SIGINT");
    return event.for === "reveal" ? names.shift() : event.for && "n";
  });
  expect([status, events.filter(({ event }) => event === "invalid").length]).toEqual([130, 2]);
  expect(me.json("learned list").all).toMatchObject([{ item: "moth" }]);
});

test("lessons stay with their deck, whether it is a file or came by link", async () => {
  const me = withDeck("name,Is it big?\ncat,n\ndog,y", "deck.csv");
  me.file("deck.tsv", "name\tIs it big?\nMars\tn\nSaturn\ty");
  const guesses = async (command) => {
    const { all } = await me.converse(command, thinkingOf("hamster", /$^/, { question: "" }));
    return all.flatMap((event) => (event.for === "confirm" ? event.item : []));
  };
  const byLink = (file) => `open ${me.json(`share --deck ${file}`).all[0].link}`;
  for (const play of [(file) => `twenty --deck ${file}`, byLink]) {
    await guesses(play("deck.csv"));
    expect((await guesses(play("deck.tsv"))).sort()).toEqual(["Mars", "Saturn"]);
  }
  expect(await guesses("twenty --no-learn --deck deck.csv")).toContain("hamster");
  expect(me.json("learned forget --all --deck deck.tsv").all[0].lessons).toHaveLength(1);
});

test("under a pipe a person is not learned as an animal", async () => {
  const me = player();
  const { all } = await me.converse("twenty --turns 1", thinkingOf("Albert Einstein", /$^/));
  expect(all).toContainEqual({ event: "elsewhere", item: "Albert Einstein", deck: "people" });
  expect(me.json("learned list").all).toEqual([]);
});

test("converting a built-in deck names what is left out", () => {
  expect(player().run("deck convert animals a.csv").stderr).toMatch(
    /its sizes, kinds.*other wordings/,
  );
});

test("it says what it doubts and when nothing fits, and /giveup ends the round", () => {
  const lines = [...Array(19).fill("n"), "/giveup", "", "n"];
  const { all } = player().json("twenty --deck zoo --seed 1", lines);
  expect(all.find((event) => event.remark).remark).toMatch(/^You said no to “/);
  expect(all.map(({ event }) => event)).toContain("at-a-loss");
  expect(all.find(({ event }) => event === "end")).toMatchObject({ guessed: false, turns: 19 });
});
