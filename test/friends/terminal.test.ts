import { expect, test } from "vitest";
import { parseLink } from "../../src/app/library/seal.ts";
import { player } from "../support/fibber.ts";

const BASE = "https://example.org/f/";
const last = ({ events }, name) => events.findLast(({ event }) => event === name);

test("one word is a phrase like any other, so e finds the é of café", () => {
  const { link } = last(player().json("challenge --hint drinks", ["café"]), "challenge");
  expect(parseLink(link)).toMatchObject({
    kind: "challenge",
    challenge: { phrase: "café", hint: "drinks", misses: 8 },
  });
  const friend = player();
  const { events } = friend.json(`open ${link}`, ["e", "/giveup"]);
  expect(last({ events }, "guess")).toMatchObject({ hit: true, pattern: "___é" });
  expect(friend.json("challenge --list").all).toEqual([
    {
      event: "unanswered",
      link: expect.stringContaining(last({ events }, "send").link.split("#")[1]),
    },
  ]);
});

test("two terminals play three challenges by links, in both games", () => {
  const [ann, bob] = [player(), player()];
  const make = (who, flags, secret) =>
    last(who.json(`challenge ${flags}`, [secret]), "challenge").link;
  const first = make(ann, `--base ${BASE}`, "zebra");
  expect(bob.run(`challenge --reply ${first}`).stderr).toContain("play this challenge first");
  expect(last(bob.json(`open ${first}`, ["q", "zebra"]), "send").link).toMatch(`${BASE}#`);

  const second = make(bob, `--deck animals --reply ${first}`, "an otter");
  expect(last(bob.json(`open ${second}`), "note").text).toContain("your own link");
  expect(bob.run(`challenge --reply ${second}`).stderr).toContain("your own link");
  expect(bob.json("challenge --list").all).toMatchObject([{ event: "unfinished", turn: "theirs" }]);
  const asked = ann.json(`open ${second}`, ["/guess tiger", "/giveup"]);
  expect(asked.events.slice(0, 2)).toEqual([
    {
      event: "result",
      game: "hangman",
      won: true,
      secret: "zebra",
      guesses: [
        { asked: "q", reply: "no" },
        { asked: "zebra", reply: "yes" },
      ],
    },
    { event: "score", you: 0, friend: 1 },
  ]);
  const again = ann.json(`open ${second}`, ["/guess otter"]);
  expect(last(again, "end").guessed).toBe(true);
  expect(last(again, "send")).toEqual(last(asked, "send"));
  expect(last(ann.json("stats"), "stats").games).toMatchObject([{ rounds: 1, wins: 0 }]);

  const third = make(ann, `--language es --misses 1 --reply ${second}`, "¡Qué año!");
  const guessed = bob.json(`open ${third}`, ["e", "n"]);
  expect(last(guessed, "guess")).toMatchObject({ pattern: "¡__é ___!", hit: false });
  const result = ann.json(`open ${last(guessed, "send").link}`);
  expect(last(result, "score")).toEqual({ event: "score", you: 1, friend: 2 });
  expect(ann.json("challenge --list").all).toEqual([]);
  const practice = bob.json(
    ["open", `see <${third.replace(BASE, "https://other.example/")}>.`],
    ["que año"],
  );
  expect(last(practice, "end")).toMatchObject({ won: true, practice: true });
  expect(last(practice, "score")).toEqual({ event: "score", you: 2, friend: 1 });
});

test("a deck that the friend lacks is refused", () => {
  expect(player().run("challenge --deck pets.csv")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("your friend needs the deck too"),
  });
});

test.each([
  ["", "zebra", ["q", "w"], "zebra", 3],
  ["--deck animals", "otter", ["/guess tiger", "/guess lion"], "/guess otter", 3],
])("quitting a challenge %s gives no second first try", (flags, secret, begun, finish, turns) => {
  const [ann, bob] = [player(), player()];
  const { link } = last(ann.json(`challenge ${flags}`, [secret]), "challenge");
  bob.run(`open ${link}`, begun);
  const reply = last(bob.json(`open ${link}`, [finish]), "send").link;
  expect(parseLink(reply).result.turns).toHaveLength(turns);
  expect(ann.run(`open ${link}`).stderr).toContain("This challenge was made here");
});

test("after its history has moved, a challenge still gives the result of its first try", () => {
  const [old, me] = [player(), player()];
  const { link } = last(player().json("challenge", ["ox"]), "challenge");
  old.run(`open ${link}`, ["q", "/giveup"]);
  me.run(`history import ${me.file("h.jsonl", old.run("history export -").stdout)}`);
  const reply = last(me.json(`open ${link}`, ["ox"]), "send").link;
  expect(parseLink(reply).result).toMatchObject({ won: false, turns: [["q", "no"]] });
});
