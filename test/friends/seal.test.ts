import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { base32nopad } from "@scure/base";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  formatLink,
  InputError,
  judgeOpening,
  openLetter,
  parseLink,
  rootOfAnswer,
  sealSecret,
} from "../../src/app/library/seal.ts";
import { unwrap } from "../../src/core/errors.ts";
import { lengthWarning, reachWarning } from "../../src/core/links/base.ts";
import { unwrapLink, wrapLink } from "../../src/core/links/envelope.ts";
import { noteGuess, viewPad } from "../../src/friends/rules/pad.ts";
import { sealUnder } from "../../src/merkle/rules/seal.ts";
import { verify } from "./verifier.ts";

const BASE = "https://example.org/fibber/";
const keyOf = (byte) => new Uint8Array(32).fill(byte);
const sealed = (secret, byte = 1, game = "hangman") =>
  unwrap(sealSecret(game, secret, keyOf(byte)));
const linksOf = ({ seal, opening }) => [
  formatLink({ kind: "seal", seal }, BASE),
  formatLink({ kind: "opening", opening }, BASE),
];
const padOf = (seal, notes) =>
  Object.entries(notes).reduce((pad, [guess, places]) => unwrap(noteGuess(pad, guess, places)), {
    seal,
    notes: [],
  });
const otter = sealed("Otter");

describe("seals", () => {
  test("the verifier written from the docs agrees with the engine", () => {
    const secrets = fc.oneof(
      fc.tuple(
        fc.constant("hangman"),
        fc.oneof(fc.stringMatching(/^[a-z]{1,20}$/), fc.constantFrom("café", "σοφός", "ёжик")),
      ),
      fc.tuple(
        fc.constant("twenty"),
        fc.string({ unit: "grapheme" }).map((text) => `a${text}`),
      ),
    );
    const law = fc.property(
      secrets,
      fc.uint8Array({ minLength: 32, maxLength: 32 }),
      fc.boolean(),
      ([game, secret], key, cheats) => {
        const { seal, opening } = unwrap(sealSecret(game, secret, key));
        const [first, last] = linksOf({
          seal,
          opening: cheats ? { ...opening, secret: `${opening.secret}s` } : opening,
        });
        const verdict = judgeOpening(
          { seal: parseLink(first).seal, notes: [] },
          parseLink(last).opening,
        );
        expect(verdict).toMatchObject({ ...verify(first, last), verified: !cheats });
      },
    );
    fc.assert(law);
  });

  test("the example in the docs is what the engine writes, and is short", () => {
    const page = readFileSync("docs/seals.md", "utf8");
    for (const part of [...linksOf(otter), otter.opening.code, otter.seal.root])
      expect(page).toContain(part);
    for (const link of linksOf(sealed("internationalization")))
      expect(link.length).toBeLessThan(300);
  });

  test("two seals of one secret share only what any word of that length shows", () => {
    const [again, other] = [sealed("otter", 2), sealed("zebra", 3)];
    expect({ ...otter.seal, root: "" }).toEqual({ ...other.seal, root: "" });
    const hashesOf = ({ seal, opening }) =>
      seal.alphabet.flatMap((letter) => Object.values(openLetter(seal, opening, letter)).flat());
    const seen = new Set([otter.seal.root, ...hashesOf(otter)]);
    expect([again.seal.root, ...hashesOf(again)].filter((hash) => seen.has(hash))).toEqual([]);
    expect(
      new Set([..."abcdef"].map((letter) => openLetter(otter.seal, otter.opening, letter).salt))
        .size,
    ).toBe(6);
  });

  test("a letter's leaf proves its true answer, and no other", () => {
    const { seal, opening } = otter;
    const proves = (letter, places, opened = letter) =>
      rootOfAnswer(seal, letter, places, openLetter(seal, opening, opened)) === seal.root;
    expect([
      proves("t", [1, 2]),
      proves("z", []),
      proves("t", [1]),
      proves("t", []),
      proves("t", [], "z"),
    ]).toEqual([true, true, false, false, false]);
  });

  test("a word that no built-in alphabet spells needs one", () => {
    expect(sealSecret("hangman", "שלום", keyOf(1)).reason).toBe("no-alphabet");
    expect(
      sealSecret("hangman", "שלום", keyOf(1), { alphabet: "א ל ו ם ש" }).value.seal.alphabet,
    ).toHaveLength(5);
    expect(sealSecret("hangman", "two words", keyOf(1)).reason).toBe("not-a-word");
  });
});

describe("verdicts", () => {
  const honest = padOf(otter.seal, { t: [1, 2], a: [], utter: [] });
  const { code } = otter.opening;
  const other = sealed("utter", 2);

  test("the pad adds up its notes, and refuses places that are taken", () => {
    expect(viewPad(honest)).toEqual({
      pattern: "_tt__",
      wrong: ["a", "utter"],
      left: 6,
      over: false,
    });
    expect([
      noteGuess(honest, "e", [1]).reason,
      noteGuess(honest, "e", [5]).reason,
      noteGuess(honest, "é", []).reason,
    ]).toEqual(["bad-place", "bad-place", "not-in-alphabet"]);
  });

  test.each([
    ["verified", honest, otter.opening, `Seal ${code} holds "otter"`],
    ["changed-secret", honest, { ...otter.opening, secret: "otted" }, "The secret was changed"],
    [
      "false-answer",
      padOf(otter.seal, { t: [1, 2], e: [] }),
      otter.opening,
      '"e" was said to be absent, and is at place 4',
    ],
    ["false-answer", padOf(otter.seal, { otter: [] }), otter.opening, '"otter" was called wrong'],
    [
      "other-seal",
      honest,
      other.opening,
      `it is for ${other.opening.code}, and you played ${code}`,
    ],
    ["unknown-seal", undefined, otter.opening, "That is not cheating"],
  ])("%s", (finding, pad, opening, words) => {
    expect(judgeOpening(pad, opening)).toMatchObject({
      finding,
      verified: finding === "verified",
      message: expect.stringContaining(words),
    });
  });

  test("valid leaves that spell no word are not verified", () => {
    const { seal, opening } = sealUnder(otter.seal, "12345", keyOf(1));
    expect(judgeOpening(padOf(seal, { a: [] }), opening).finding).toBe("broken-rules");
  });

  test("a word that the list lacks is not cheating", () => {
    expect(judgeOpening(honest, otter.opening, { isListed: () => false })).toMatchObject({
      verified: true,
      message: expect.stringContaining("lacks that word"),
    });
  });

  test("a keeper who sent two seals cannot pass off the one that was not played", () => {
    const verdict = judgeOpening(padOf(other.seal, {}), other.opening, { waiting: [honest] });
    expect(verdict).toMatchObject({ finding: "unplayed-seal", verified: false });
    expect(verdict.message).toContain(`${code} waits too`);
  });
});

describe("links", () => {
  const challenges = [
    { misses: 8, word: "zebra", hint: "Stripes" },
    { misses: 6, length: 7, host: "greedy" },
  ];
  // Links of kind 3, which people hold.
  const plain = [
    `${BASE}#AEBQAIAIAAAAAAAFPJSWE4TBAAAAAB2TORZGS4DFOO6ZHDEGF4XQ`,
    `${BASE}#AEBQAFQGA4AAAAAGM5ZGKZLEPFI6PKQQ2KPQ`,
  ];
  const links = [...linksOf(otter), ...plain];

  test("challenges of kind 3 open as they were released, and are written as rallies", () => {
    const page = readFileSync("docs/friends.md", "utf8");
    for (const link of plain) expect(page).toContain(link);
    expect(plain.map(parseLink)).toEqual(
      challenges.map((challenge) => ({ kind: "challenge", challenge })),
    );
    const written = plain.map((link) => formatLink(parseLink(link), BASE));
    expect(written.map((link) => unwrapLink(link).kind)).toEqual([6, 6]);
    expect(written.map((link) => parseLink(link).challenge)).toEqual([
      { misses: 8, phrase: "zebra", language: "en", hint: "Stripes" },
      challenges[1],
    ]);
  });

  test("no link has a run of over 200 letters and digits, and one that has still opens", () => {
    for (const size of [114, 115, 116, 240, 4000]) {
      const body = Uint8Array.from({ length: size }, (_, i) => i);
      const link = wrapLink(4, body, BASE);
      expect(link).not.toMatch(/[a-z0-9]{201}|-$/i);
      for (const pasted of [link, link.replaceAll("-", ""), link.toLowerCase()])
        expect(unwrapLink(pasted).body).toEqual(body);
    }
  });

  test("a link of over 2,000 characters has a warning", () => {
    expect([2000, 2001].map((length) => lengthWarning("x".repeat(length)))).toEqual([
      undefined,
      expect.stringContaining("some services refuse"),
    ]);
  });

  test.each(links)("%s opens however it is wrapped", (link) => {
    for (const pasted of [
      ` ${link} `,
      `<${link}>`,
      `${link}.`,
      link.toLowerCase(),
      `(${link}).`,
      link.replace(BASE, "file:///x.html"),
      `${link.slice(0, 60)}\n${link.slice(60)}`,
    ]) {
      expect(parseLink(pasted)).toEqual(parseLink(link));
    }
  });

  test.each(links)("%s is refused if cut anywhere, or altered in any one character", (link) => {
    for (let i = BASE.length; i < link.length; i++) {
      expect(() => parseLink(link.slice(0, i))).toThrow("cut off");
      for (const character of [..."AB7a0.-"].filter((other) => other.toUpperCase() !== link[i])) {
        expect(() => parseLink(link.slice(0, i) + character + link.slice(i + 1))).toThrow(
          /damaged|cut off/,
        );
      }
    }
  });

  test("a newer or overlong link is named as that", () => {
    const content = Buffer.of(2, 1, 0, 10);
    const newer = base32nopad.encode(
      Buffer.concat([content, createHash("sha256").update(content).digest().subarray(0, 6)]),
    );
    expect(() => parseLink(`#${newer}`)).toThrow("newer Fibber");
    expect(() => parseLink(wrapLink(9, Buffer.of(), ""))).toThrow("newer Fibber");
    expect(() => parseLink(`#${"A".repeat(8192)}`)).toThrow("8 KiB");
  });

  test("any body with a sound checksum gives a link or a clear error", () => {
    const law = fc.property(
      fc.constantFrom(...links),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 }),
      (link, changes) => {
        const bytes = base32nopad.decode(link.split("#")[1]);
        const body = bytes.slice(4, -6);
        for (const [place, value] of changes) body[place % body.length] = value;
        let outcome: unknown;
        try {
          const read = parseLink(wrapLink(bytes[1], body, ""));
          const again = parseLink(formatLink(read, ""));
          // A word is written as a phrase, which then stays as it is.
          const expected = read.challenge?.word ? parseLink(formatLink(again, "")) : read;
          outcome = isDeepStrictEqual(again, expected);
        } catch (error) {
          outcome = error instanceof InputError;
        }
        expect(outcome).toBe(true);
      },
    );
    fc.assert(law, { numRuns: 1000 });
  });

  test("addresses that a friend cannot reach are noticed", () => {
    const bases = [
      "http://localhost:1/",
      "http://127.0.0.1/",
      "http://[::1]:2/",
      "file:///a.html",
      BASE,
      "https://localhost.example.org/",
    ];
    expect(bases.map((base) => reachWarning(base) !== undefined)).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});
