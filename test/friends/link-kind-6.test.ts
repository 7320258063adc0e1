import { readFileSync } from "node:fs";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { start } from "../../src/app/library/play.ts";
import { formatLink, parseLink } from "../../src/app/library/seal.ts";
import { unwrapLink, wrapLink } from "../../src/core/links/envelope.ts";
import { readLink } from "../../src/friends/rules/link.ts";
import { formatRally } from "../../src/friends/rules/rally.ts";
import { LANGUAGES } from "../../src/hangman/rules/language.ts";

// People hold these links. Add to them, and never change one.
const PINNED = [
  [
    "#AEDAAOWDM2SEDITBSJI3E4MKJEVHNQYPFUGCYPN4KIQ7D4GGPRCTJC2ASEBLLSBFGM4TGNJXBEMJ5KBWAIAABLIBQKXX6",
    {
      challenge: {
        id: "0a1b2c3d4e",
        secret: { phrase: "¡Qué año!", language: "es", hint: "Diciembre", misses: 8 },
      },
    },
  ],
  [
    "#AEDAAX6D6SZWTKSZTJ42ERMSMUZHNXY3CL3L2QNCMGJFDMTRRJESVTTQIDZXW7QFRLXUD6SAPYDPUPQ7FESEBCWANSIJ3GCBMFUGQZDENRWGEYTKRIJCRUCUQSIWV4SLJKAHMIYCAYMBUAG4JTJOCQNN",
    {
      score: { pair: "5e6f7a8b9c", from: 1, found: [0, 1], missed: [0, 0] },
      result: {
        id: "0a1b2c3d4e",
        game: "hangman",
        won: true,
        answer: "ox",
        turns: [
          ["e", "no"],
          ["o", "yes"],
          ["x", "yes"],
        ],
      },
      challenge: { id: "1122334455", secret: { deck: "animals", item: "otter", hint: "" } },
    },
  ],
  [
    "#AEDAATOD6SZWTKSZTJ42ERMSMUZNZ5YGZC7DORHWXUQVNXY3DINBSGI3TOMJRGRCYIARUR5IYEAPOOZQULZEWSUAJTSDBACGL5NE4JJIWIQGCUALABKOAEMM4QDA",
    {
      score: { pair: "5e6f7a8b9c", from: 0, found: [0, 1], missed: [1, 0] },
      result: {
        id: "1122334455",
        game: "twenty",
        won: false,
        answer: "an otter",
        turns: [["Can it fly?", "no"]],
      },
    },
  ],
];
const [[, FIRST], [, BOTH]] = PINNED;
const linkWith = (value) => wrapLink(6, deflateRawSync(JSON.stringify(value)), "");
const withSecret = (change) => ({
  challenge: { id: "a", secret: { ...FIRST.challenge.secret, ...change } },
});

test.each(PINNED)("link %# opens as it always has, and zlib reads a new one", (link, rally) => {
  expect(readLink(`Your turn: https://example.org/${link}!`)).toEqual({ kind: "rally", rally });
  const [, words] = /DICTIONARY = strToU8\(\s*'(.*)'/.exec(
    readFileSync("src/friends/rules/rally.ts", "utf8"),
  );
  const { kind, body } = unwrapLink(formatRally(rally, ""));
  const json = inflateRawSync(body, { dictionary: Buffer.from(words) }).toString();
  expect([kind, JSON.parse(json)]).toEqual([6, rally]);
});

test("every language on offer can be sent", () => {
  const sent = LANGUAGES.map((language) => readLink(formatRally(withSecret({ language }), "")));
  expect(sent.map(({ rally }) => rally.challenge.secret.language)).toEqual(LANGUAGES);
});

test("the library reads each link, writes it back, and plays its challenge", () => {
  const links = PINNED.map(([link]) => parseLink(link));
  expect(links).toEqual([
    { kind: "challenge", id: "0a1b2c3d4e", challenge: FIRST.challenge.secret },
    { ...BOTH, kind: "ask", id: "1122334455", challenge: BOTH.challenge.secret },
    { ...PINNED[2][1], kind: "result" },
  ]);
  expect(links.map((link) => parseLink(formatLink(link, "")))).toEqual(links);
  const round = start("challenge", { seed: "s", challenge: links[0].challenge });
  expect(round.view.pattern).toBe("¡___ ___!");
});

test("a field that this version does not know is passed over", () => {
  expect(readLink(linkWith({ ...FIRST, later: 1 })).rally).toEqual(FIRST);
});

test.each([
  ["nothing", {}],
  ["a result without a score", { result: BOTH.result }],
  ["a score below zero", { ...BOTH, score: { ...BOTH.score, found: [-1, 0] } }],
  ["an ID that is a path", { challenge: { ...FIRST.challenge, id: "../x" } }],
  ["a phrase without letters", withSecret({ phrase: "123" })],
  ["a false language", withSecret({ language: "spanish" })],
  ["no misses", withSecret({ misses: 0 })],
  [
    "a deck of one's own",
    { challenge: { id: "a", secret: { deck: "file:x", item: "x", hint: "" } } },
  ],
  ["too much", { ...FIRST, padding: "x".repeat(70_000) }],
])("a link that holds %s is damaged", (_, value) => {
  expect(() => readLink(linkWith(value))).toThrow("damaged");
});
