import { expect, test } from "vitest";
import { formatLink, parseLink, sealSecret } from "../../src/app/library/seal.ts";
import { unwrap } from "../../src/core/errors.ts";
import { receiveLink, receiveOpening } from "../../src/friends/modes/arrivals.ts";
import { writeOnPad } from "../../src/friends/modes/score-pad.ts";
import { mergePads } from "../../src/friends/web/backups.ts";
import { newDevice } from "./device.ts";

const SEALS = {
  A: unwrap(sealSecret("hangman", "otter", new Uint8Array(32).fill(1))),
  B: unwrap(sealSecret("hangman", "utter", new Uint8Array(32).fill(2))),
  T: unwrap(sealSecret("twenty", "tea", new Uint8Array(32).fill(3))),
};
const codeOf = (name) => SEALS[name].opening.code;
const noting = (letter) => [
  { type: "ask", text: letter },
  { type: "reply", text: "no", at: "" },
];

/** Lets events such as "seal A", "note A" and "open A" reach a device, and gives each verdict. */
async function verdictsOf(events, device = newDevice()) {
  const verdicts = [];
  for (const event of events) {
    const [kind, name] = event.split(" ");
    const { seal, opening } = SEALS[name];
    const pad = await device.pads.get(codeOf(name));
    if (kind === "seal") await receiveLink(device, { kind, seal });
    if (kind === "note" && pad) await writeOnPad(device.pads, pad, noting("z"));
    const opened = kind === "open" && (await receiveLink(device, { kind: "opening", opening }));
    verdicts.push(opened ? opened.verdict : undefined);
  }
  return verdicts;
}

function* orders(events) {
  if (events.length === 0) yield [];
  for (const event of new Set(events))
    for (const rest of orders(events.toSpliced(events.indexOf(event), 1))) yield [event, ...rest];
}

/** The rule of docs/seals.md, from the order of events alone. */
function findingsOf(events) {
  const [came, early, noted, closed] = [new Set(), new Set(), new Set(), new Map()];
  return events.map((event) => {
    const [kind, name] = event.split(" ");
    if (kind === "seal") came.add(name);
    if (kind === "note" && came.has(name)) noted.add(name);
    if (kind !== "open") return undefined;
    if (!came.has(name)) return early.add(name) && "unknown-seal";
    const isAlone = [...came].every((other) => other === name || closed.has(other));
    if (!closed.has(name) && early.has(name)) closed.set(name, "late-seal");
    if (!closed.has(name) && (noted.has(name) || isAlone)) closed.set(name, "verified");
    return closed.get(name) ?? "unplayed-seal";
  });
}

test("in every order of arrival, each verdict follows the rule and a closed round keeps it", async () => {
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
    const [findings, closed] = [findingsOf(events), {}];
    (await verdictsOf(events)).forEach((verdict, index) => {
      if (!verdict) return;
      const finding = findings[index];
      seen.add(finding);
      expect([events.join(), verdict.finding, verdict.verified]).toEqual([
        events.join(),
        finding,
        finding === "verified",
      ]);
      if (finding === "unknown-seal" || finding === "unplayed-seal") return;
      closed[events[index]] ??= verdict;
      expect(verdict).toEqual(closed[events[index]]);
    });
  }
  expect(seen.size).toBe(4);
});

test.each([[["seal A"]], [["seal A", "note A"]]])(
  "after %j, a fresh seal and its opening are not verified: the device asks",
  async (played) => {
    const device = newDevice();
    await verdictsOf([...played, "seal T", "seal B"], device);
    const { verdict, choices } = await receiveOpening(device, SEALS.B.opening);
    expect(verdict).toMatchObject({ finding: "unplayed-seal", verified: false });
    expect(choices.map(({ seal }) => seal)).toEqual([SEALS.A.seal, SEALS.B.seal]);
    const chosen = (name) => receiveOpening(device, SEALS.B.opening, codeOf(name));
    expect((await chosen("A")).verdict).toMatchObject({ finding: "other-seal", verified: false });
    expect((await device.pads.all()).filter((pad) => pad.verdict)).toEqual([]);
    expect((await chosen("B")).verdict).toMatchObject({ finding: "verified", verified: true });
  },
);

test("a round of the other game is no rival", async () => {
  expect((await verdictsOf(["seal T", "seal A", "open A"])).at(-1).finding).toBe("verified");
});

test("a pad that was stored as unplayed yet verified is open again", async () => {
  const device = newDevice();
  const verdict = { secret: "otter", verified: true, finding: "unplayed-seal", message: "" };
  await device.pads.change(codeOf("A"), () => ({
    v: 1,
    at: "",
    seal: SEALS.A.seal,
    notes: [],
    verdict,
  }));
  expect((await device.pads.get(codeOf("A"))).verdict).toBeUndefined();
});

test("a late seal says when that is innocent, and names the round that still waits", async () => {
  const { message } = (await verdictsOf(["seal A", "open B", "seal B", "open B"])).at(-1);
  expect(message).toContain("That is innocent if");
  expect(message).toContain(codeOf("A"));
});

test("an old pad with a note does not spoil an honest round, which says when its seal came", async () => {
  const { message } = (await verdictsOf(["seal A", "note A", "seal B", "note B", "open B"])).at(-1);
  expect(message).toMatch(
    new RegExp(`on 2026-01-0\\d at \\d\\d:\\d1\\..*${codeOf("A")} still waits`),
  );
});

test.each(["Round #2: LINK have fun", "LINK HAVE FUN #1", "#A LINK, OK?"])("%s opens", (text) => {
  const link = { kind: "seal", seal: SEALS.A.seal };
  expect(parseLink(text.replace("LINK", formatLink(link, "https://example.org/")))).toEqual(link);
});

test("a backup's pad and the browser's own are merged, so no note is lost", () => {
  const pad = (at, ...letters) => ({
    v: 1,
    at,
    seal: SEALS.A.seal,
    notes: letters.map((guess) => ({ guess, places: [] })),
  });
  const closed = {
    ...pad("3"),
    verdict: { secret: "otter", verified: true, finding: "verified", message: "" },
  };
  expect(mergePads(pad("2"), pad("1", "t"))).toEqual(pad("1", "t"));
  expect(mergePads(pad("1", "a", "z"), pad("2", "a", "t"))).toEqual(pad("1", "a", "z", "t"));
  expect([mergePads(closed, pad("1", "t")), mergePads({ v: 2 }, pad("1"))]).toEqual([
    closed,
    { v: 2 },
  ]);
});
