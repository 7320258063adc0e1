import { expect, test } from "vitest";
import { resume } from "../../src/app/library/play.ts";
import { formatLink, parseLink, sealSecret } from "../../src/app/library/seal.ts";
import { unwrap } from "../../src/core/errors.ts";
import { receiveOpening, receiveSeal } from "../../src/friends/modes/arrivals.ts";

const SEALS = {
  A: unwrap(sealSecret("hangman", "otter", new Uint8Array(32).fill(1))),
  B: unwrap(sealSecret("hangman", "utter", new Uint8Array(32).fill(2))),
};

/** Lets events such as "seal A", "note A" and "open A" reach a device, a minute apart. */
function device(events) {
  const [pads, early] = [new Map(), []];
  return events.map((event, minute) => {
    const [kind, name] = event.split(" ");
    const at = new Date(Date.UTC(2026, 0, 5, 12, minute)).toISOString();
    const stored = { pads: [...pads.values()], early };
    if (kind === "seal") pads.set(name, receiveSeal(SEALS[name].seal, stored, at));
    if (kind === "note" && pads.has(name)) {
      const asked = resume({ v: 1, mode: "sealed", round: pads.get(name) }).play({
        type: "ask",
        text: "z",
      });
      if (asked.ok)
        pads.set(name, asked.value.play({ type: "reply", text: "no", at }).value.toJSON().round);
    }
    if (kind !== "open") return undefined;
    const arrival = receiveOpening(SEALS[name].opening, stored, { at });
    if (arrival.closed) pads.set(name, arrival.closed);
    if (arrival.early) early.push(arrival.early);
    return arrival.verdict;
  });
}

function* orders(events) {
  if (events.length === 0) yield [];
  for (const event of new Set(events))
    for (const rest of orders(events.toSpliced(events.indexOf(event), 1))) yield [event, ...rest];
}

/** The rule of docs/seals.md, from the order of events alone, for the opening at `index`. */
function expected(events, index) {
  const own = events[index].at(-1);
  const other = own === "A" ? "B" : "A";
  const first = (event, from = 0) => (events.indexOf(event, from) + 1 || Infinity) - 1;
  const closing = (name) => first(`open ${name}`, first(`seal ${name}`));
  const wasNoted = (name) =>
    first(`seal ${name}`) < first(`note ${name}`) && first(`note ${name}`) < closing(name);
  if (index < first(`seal ${own}`)) return "unknown-seal";
  if (first(`open ${own}`) < first(`seal ${own}`)) return "late-seal";
  const noted = first(`note ${other}`);
  const isPlayedInstead =
    wasNoted(other) &&
    first(`seal ${own}`) < noted &&
    noted < closing(own) &&
    closing(own) < closing(other);
  return !wasNoted(own) && isPlayedInstead ? "unplayed-seal" : "verified";
}

test("in every order of arrival, each verdict follows the rule and a closed round keeps it", () => {
  const seen = new Set();
  for (const events of orders([
    "seal A",
    "seal B",
    "note A",
    "note B",
    "open A",
    "open B",
    "open B",
  ])) {
    const closed = {};
    device(events).forEach((verdict, index) => {
      if (!verdict) return;
      const finding = expected(events, index);
      seen.add(finding);
      const verified = finding === "verified" || finding === "unplayed-seal";
      expect([events.join(), verdict.finding, verdict.verified]).toEqual([
        events.join(),
        finding,
        verified,
      ]);
      if (finding === "unknown-seal") return;
      closed[events[index]] ??= verdict;
      expect(verdict).toEqual(closed[events[index]]);
    });
  }
  expect(seen.size).toBe(4);
});

test("a late seal says when that is innocent, and names the round that still waits", () => {
  const { message } = device(["seal A", "open B", "seal B", "open B"]).at(-1);
  expect(message).toContain("That is innocent if");
  expect(message).toContain(SEALS.A.opening.code);
});

test("an old pad with a note does not spoil an honest round, which says when its seal came", () => {
  expect(device(["seal A", "note A", "seal B", "open B"]).at(-1).message).toMatch(
    new RegExp(`on 2026-01-0\\d at \\d\\d:\\d2\\..*${SEALS.A.opening.code} still waits`),
  );
});

test.each(["Round #2: LINK have fun", "LINK HAVE FUN #1", "#A LINK, OK?"])("%s opens", (text) => {
  const link = { kind: "seal", seal: SEALS.A.seal };
  expect(parseLink(text.replace("LINK", formatLink(link, "https://example.org/")))).toEqual(link);
});
