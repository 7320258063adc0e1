import { expect, test } from "vitest";
import { unwrap } from "../../src/core/errors.ts";
import { pick, seededRandom } from "../../src/core/random.ts";
import { viewKeeper } from "../../src/friends/modes/keeping.ts";
import {
  challengeWith,
  dismiss,
  finish,
  isOwnRally,
  keepRally,
  pointsIn,
  replyTo,
  unanswered,
  unfinished,
} from "../../src/friends/modes/rallies.ts";
import { itemsCalled, readItem } from "../../src/friends/modes/secrets.ts";
import { readLink } from "../../src/friends/rules/link.ts";
import { formatRally } from "../../src/friends/rules/rally.ts";
import { sealSecret } from "../../src/friends/rules/secret.ts";
import { loadDeck } from "../../src/twenty/node/decks.ts";
import { newDevice } from "./device.ts";

const SECRET = { phrase: "otter", language: "en", hint: "", misses: 8 };
let ticks = 0;
const now = () => ({ at: new Date(++ticks * 1000).toISOString(), id: `id${ticks}` });

/** A device. All that passes between two of them is the text of links. */
function device() {
  const records = [];
  const read = (link) => readLink(link).rally;
  const write = (record) => records.push(record) && formatRally(record.rally, "");
  return {
    records,
    start: () => write(challengeWith(SECRET, undefined, records, now())),
    open(link) {
      const own = isOwnRally(read(link), records);
      if (!own) records.push({ v: 1, at: now().at, rally: read(link), own: false });
      return pointsIn({ own, rally: read(link) }, records);
    },
    play(link, won) {
      this.open(link);
      const { id } = read(link).challenge;
      const result = { id, game: "hangman", won, answer: "otter", turns: [] };
      const record = finish(read(link), result, records, now());
      return record ? write(record) : formatRally(replyTo(read(link), records), "");
    },
    pick: (link) => write(challengeWith(SECRET, read(link), records, now())),
    turns: () => unfinished(records).map(({ own }) => (own ? "theirs" : "yours")),
  };
}

test("a second try changes neither the link nor the score", () => {
  const [ann, bob] = [device(), device()];
  const first = ann.start();
  const result = bob.play(first, false);
  expect(bob.play(`Look: https://example.org/${first}.`, true)).toBe(result);
  expect([ann.open(result), ann.open(result), bob.open(result), bob.open(first)]).toEqual([
    { you: 1, friend: 0 },
    { you: 1, friend: 0 },
    { you: 0, friend: 1 },
    { you: 0, friend: 1 },
  ]);
});

test("each friend who answers one link has a score of their own", () => {
  const [ann, bob, cat] = [device(), device(), device()];
  const first = ann.start();
  const [found, missed] = [bob.play(first, true), cat.play(first, false)];
  expect([ann.open(found), ann.open(missed), ann.open(found)]).toEqual([
    { you: 0, friend: 1 },
    { you: 1, friend: 0 },
    { you: 0, friend: 1 },
  ]);
});

test("a device that has stored nothing carries the score on from the link", () => {
  const [ann, bob] = [device(), device()];
  const first = ann.start();
  bob.play(first, true);
  expect(bob.open(device().play(bob.pick(first), false))).toEqual({ you: 2, friend: 0 });
});

test("a challenge is unfinished on each side until its result is there", () => {
  const [ann, bob] = [device(), device()];
  const first = ann.start();
  bob.open(first);
  expect([ann.turns(), bob.turns()]).toEqual([["theirs"], ["yours"]]);
  bob.play(first, true);
  bob.pick(first);
  // A secret that is changed takes the place of the one before.
  ann.open(bob.pick(first));
  expect([ann.turns(), bob.turns()]).toEqual([["yours"], ["theirs"]]);
});

test.each(["a", "b", "c", "d", "e"])(
  "links that cross, repeat and come out of order still count each round once (seed %s)",
  (seed) => {
    const random = seededRandom(seed);
    const players = [device(), device()];
    const inboxes = [[], [players[0].start()]];
    const [truth, played] = [[0, 0], new Set()];
    for (let step = 0; step < 60; step++) {
      const side = inboxes[0].length > 0 ? pick([0, 1], random) : 1;
      const link = pick(inboxes[side], random);
      const { challenge } = readLink(link).rally;
      const won = random() < 0.6;
      if (challenge) inboxes[1 - side].push(players[side].play(link, won));
      if (challenge && !played.has(challenge.id)) truth[won ? side : 1 - side]++;
      if (challenge) played.add(challenge.id);
      if (random() < 0.7) inboxes[1 - side].push(players[side].pick(link));
    }
    const seen = players.map((player, side) => inboxes[side].map(player.open).at(-1));
    expect(played.size).toBeGreaterThan(5);
    expect(seen).toEqual([
      { you: truth[0], friend: truth[1] },
      { you: truth[1], friend: truth[0] },
    ]);
  },
);

test("an item is taken only when its name is sure", async () => {
  const { deck } = await loadDeck("animals");
  const decks = { animals: deck };
  expect(readItem("An Otter", decks).value).toEqual({ deck: "animals", item: "otter" });
  expect(readItem("elefant", decks).message).toContain('Did you mean "elephant"');
  expect(readItem("qqqq", decks).reason).toBe("unknown");
  expect(itemsCalled("otter", { ...decks, things: deck })).toMatchObject({
    sure: undefined,
    choices: [{ deck: "animals" }, { deck: "things" }],
  });
});

test("the keeper's board gives each true answer, and counts the misses", () => {
  const kept = unwrap(sealSecret("hangman", "otter", new Uint8Array(32), { misses: 3 }));
  const after = (...guesses) => viewKeeper(kept, guesses);
  expect(after("T").value).toMatchObject({ pattern: "_tt__", answer: "T is at places 2 and 3." });
  expect(after("t", "a").value).toMatchObject({ left: 2, answer: "There is no A." });
  expect(after("utter").value).toMatchObject({ left: 2, answer: "No, it is not “utter”." });
  expect(after("otter").value).toMatchObject({ pattern: "otter", over: true, left: 3 });
  expect(after("t", "t").reason).toBe("repeated");
});

test("two tabs that finish a challenge at once leave one result, which can be dismissed", async () => {
  const { rallies } = newDevice();
  const { rally } = readLink(device().start());
  const result = { id: rally.challenge.id, game: "hangman", won: true, answer: "otter", turns: [] };
  const [first, second] = [finish(rally, result, [], now()), finish(rally, result, [], now())];
  await Promise.all([keepRally(rallies, first), keepRally(rallies, second)]);
  expect(unanswered(await rallies.all())).toEqual([first]);
  await dismiss(rallies, first);
  expect(unanswered(await rallies.all())).toEqual([]);
});
