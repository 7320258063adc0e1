import { expect, test } from "vitest";
import { player } from "../support/fibber.ts";

const PETS = "3\n2\nDoes it fly?\nDoes it have fur?\nbat y y\ncrow y n\npolar bear n y\n";

test("the player asks, with a deck of their own", () => {
  const me = player();
  me.file("d.txt", PETS);
  const lines = ["teapot", "/list", "1", "is it furry", "can it fly", "bat", "is it a crow?"];
  expect(me.json("twenty --ask --host greedy --deck d.txt", lines).events).toMatchObject([
    { event: "start", mode: "ask", host: "greedy" },
    { event: "invalid" },
    { event: "matches", choices: ["Does it fly?", "Does it have fur?"], offering: "list" },
    { event: "reply", question: "Does it fly?", answer: "yes" },
    { event: "reply", question: "Does it have fur?", answer: "no" },
    { event: "invalid", message: expect.stringContaining("I said yes") },
    { event: "reply", item: "bat", right: false },
    { event: "reply", item: "crow", right: true },
    { event: "end", guessed: true, turns: 4, afterword: [expect.stringContaining("own up")] },
  ]);
});

test("ideas are free, a hint takes two turns, and history keeps the round", () => {
  const me = player();
  const { all } = me.json("twenty --ask --seed s", ["/ideas", "/hint", "is it real", "/giveup"]);
  expect(all.slice(1)).toMatchObject([
    { for: "ask", turnsLeft: 20 },
    { event: "matches", offering: "ideas", choices: { length: 3 } },
    { for: "ask", turnsLeft: 20 },
    { event: "hint", question: expect.any(String), answer: "yes" },
    { for: "ask", turnsLeft: 18 },
    { event: "reply", question: "Is it a made-up creature?", answer: "no", yours: "yes" },
    { for: "ask", turnsLeft: 17 },
    { event: "end", guessed: false, turns: 3 },
    { for: "again" },
  ]);
  expect(me.json("stats").all[0].games).toMatchObject([{ rounds: 1, wins: 0 }]);
});

test("text answers the player’s own question, and a wrong host is told of the right ones", () => {
  const me = player();
  const { stdout } = me.run("twenty --ask --host greedy", ["can u eat it", "what color is it"]);
  expect(stdout).toContain("Can u eat it? no");
  expect(stdout).toContain("Ask me something with a yes or no answer.");
  const refused = me.run("twenty --ask --host stingy");
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining("greedy: Picks")]);
});
