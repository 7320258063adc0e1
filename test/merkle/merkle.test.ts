import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  InputError,
  merkleProof,
  merkleRoot,
  merkleTree,
  verifyProof,
} from "../../src/app/library/merkle.ts";
import { sha256 } from "../../src/merkle/node/hash.ts";
import { leavesOfFile } from "../../src/merkle/rules/leaf-file.ts";
import { listNodes } from "../../src/merkle/rules/listing.ts";
import { parseProof } from "../../src/merkle/rules/proof-file.ts";
import { readRoot } from "../../src/merkle/rules/schemes.ts";

const digest = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest();

/** RFC 6962, section 2.1, as it is written there. */
function reference(leaves, scheme) {
  if (leaves.length === 1) return scheme === "hex" ? digest(leaves[0]) : digest("\0", leaves[0]);
  const k = 2 ** Math.ceil(Math.log2(leaves.length) - 1);
  const [left, right] = [leaves.slice(0, k), leaves.slice(k)].map((part) =>
    reference(part, scheme),
  );
  return scheme === "hex"
    ? digest(left.toString("hex"), right.toString("hex"))
    : digest("\x01", left, right);
}

describe("known answers", () => {
  test("four words", () => {
    expect(merkleRoot(["word1", "word2", "word3", "word4"])).toBe(
      "0264d08de65fcd9ee5767a3c8e87a56a6f554137082898a10fd228331c092ffa",
    );
  });

  test("the first trees of the Certificate Transparency test vectors", () => {
    const leaves = [[], [0], [0x10]].map((bytes) => Uint8Array.from(bytes));
    expect(
      [0, 1, 3].map((size) => merkleRoot(leaves.slice(0, size), { scheme: "rfc6962" })),
    ).toEqual([
      "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
      "6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d",
      "aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77",
    ]);
  });

  test.each(["cafe", "ä", "Word "])("%j is hashed as UTF-8 text", (word) => {
    expect(merkleRoot([word])).toBe(digest(Buffer.from(word, "utf8")).toString("hex"));
  });

  test("an odd node is not duplicated", () => {
    expect(merkleRoot([..."abc"])).not.toBe(merkleRoot([..."abcc"]));
  });

  test("hex has no root for no leaves, and no proof past the end", () => {
    expect(() => merkleRoot([])).toThrow("no root for zero leaves");
    expect(() => merkleProof([..."abc"], 3)).toThrow("no index 3 among 3 leaves");
  });

  test("a proof does not vouch for the size", () => {
    expect(
      verifyProof({ ...merkleProof([..."abcdefgh"], 0), size: 5 }, merkleRoot([..."abcdefgh"])),
    ).toBe(true);
  });

  test("a root may be pasted loosely, but needs 64 digits", () => {
    expect(readRoot(` 0x${"AB".repeat(32)} `).value).toBe("ab".repeat(32));
    expect(readRoot("a".repeat(63)).message).toBe("A root needs 64 hex digits, and this has 63.");
  });
});

const leaf = fc.oneof(
  fc.constant("a"),
  fc.string({ unit: "grapheme" }),
  fc.uint8Array(),
  fc.string({ minLength: 250, maxLength: 260 }),
);
const trees = fc.tuple(
  fc.array(leaf, { minLength: 1, maxLength: 35, size: "max" }),
  fc.constantFrom("hex", "rfc6962"),
);

test("every way of finding a root agrees with the RFC", () => {
  const law = fc.property(trees, ([leaves, scheme]) => {
    const root = reference(leaves, scheme).toString("hex");
    const tree = merkleTree(leaves, { scheme });
    expect([
      tree.hash,
      merkleRoot(leaves, { scheme }),
      merkleRoot(leaves, { scheme, sha256 }),
    ]).toEqual([root, root, root]);
    const flat = ({ number, hash, children }) => [
      { number, hash, children: children.map((child) => child.number) },
      ...children.flatMap(flat),
    ];
    expect([...listNodes(leaves, { scheme })]).toEqual(
      flat(tree).sort((a, b) => a.number - b.number),
    );
  });
  fc.assert(law);
});

test("every proof verifies, and none with an altered leaf, path or root does", () => {
  const law = fc.property(trees, fc.nat(), ([leaves, scheme], seed) => {
    const root = merkleRoot(leaves, { scheme });
    const proof = parseProof(
      JSON.stringify(merkleProof(leaves, seed % leaves.length, { scheme })),
      "proof",
    );
    const alter = (hex) =>
      [...hex].map((digit, i) => (i === seed % 64 ? (digit === "0" ? "1" : "0") : digit)).join("");
    expect(verifyProof(proof, root)).toBe(true);
    expect(verifyProof(proof, alter(root))).toBe(false);
    const forgeries = [
      "leaf" in proof ? { leaf: `${proof.leaf}x` } : { leafHex: `${proof.leafHex}00` },
      { path: [...proof.path, root] },
      { index: proof.size },
      ...proof.path.flatMap((hash, i) => [
        { path: proof.path.with(i, alter(hash)) },
        { path: proof.path.toSpliced(i, 1) },
      ]),
    ];
    for (const change of forgeries) expect(verifyProof({ ...proof, ...change }, root)).toBe(false);
  });
  fc.assert(law);
});

describe("files", () => {
  const read = (content, hex = false) =>
    [...leavesOfFile(Buffer.from(content), "l.txt", hex)].map((bytes) =>
      Buffer.from(bytes).toString(),
    );

  test.each([
    "a\n\nä",
    "a\n\nä\n",
    "a\r\n\r\nä\r\n",
    "\ufeffa\n\nä",
    Buffer.from("\ufeffa\r\n\r\nä", "utf16le"),
  ])("%j has three leaves", (content) => {
    expect(read(content)).toEqual(["a", "", "ä"]);
  });

  test("a file in Windows-1252 has the same leaves, with a notice", () => {
    const notices = [];
    const file = Buffer.from("caf\xe9\n\x9cuf\n", "latin1");
    const leaves = [...leavesOfFile(file, "l.txt", false, (notice) => notices.push(notice))];
    expect(leaves.map((leaf) => Buffer.from(leaf).toString())).toEqual(["café", "œuf"]);
    expect(notices).toEqual([expect.stringContaining("read as Windows-1252")]);
  });

  test("a hex leaf may begin with 0x", () => {
    expect(read("0x41\n0X4243\n", true)).toEqual(["A", "BC"]);
  });

  test.each(["  -", " *-", "  -\n"])("a root may end in sha256sum's %j", (end) => {
    expect(readRoot("ab".repeat(32) + end)).toEqual({ ok: true, value: "ab".repeat(32) });
  });

  test("hex lines are bytes", () => {
    expect([read(""), read("\n"), read("4142\n\n63", true)]).toEqual([[], [""], ["AB", "", "c"]]);
  });

  test.each([
    ["a\nb\rc", false, "l.txt, line 2: a line ends with CR alone"],
    [Buffer.from("\xef\xbb\xbfcaf\xe9\n", "latin1"), false, "l.txt: some of this text is damaged"],
    ["abcdefgh\n\0", false, "l.txt, line 2: this is binary"],
    ["00\nabc", true, 'l.txt, line 2: "abc" has an odd number'],
    ["xy", true, '"xy" is not hex'],
  ])("%j is refused", (content, hex, message) => {
    expect(() => read(content, hex)).toThrow(message);
  });

  test("one leaf too many is refused", () => {
    expect(() => leavesOfFile(Buffer.alloc(10_000_001, "\n"), "l.txt", false)).toThrow(
      "10,000,000 leaves",
    );
  });

  test("a proof file with any one field changed is read or refused clearly", () => {
    const proof = merkleProof([..."abc"], 1);
    const law = fc.property(
      fc.constantFrom(...Object.keys(proof), "leafHex"),
      fc.jsonValue(),
      (field, value) => {
        let outcome: unknown;
        try {
          outcome =
            verifyProof(
              parseProof(JSON.stringify({ ...proof, [field]: value }), "p"),
              "0".repeat(64),
            ) === false;
        } catch (error) {
          outcome = error instanceof InputError;
        }
        expect(outcome).toBe(true);
      },
    );
    fc.assert(law, { numRuns: 500 });
  });
});

test("a parent of either scheme does not pass for a hex leaf, as text or as bytes", () => {
  const joined = (scheme) => ["a", "b"].map((leaf) => merkleRoot([leaf], { scheme })).join("");
  for (const [leaf, scheme] of [
    [joined("hex"), "hex"],
    [Buffer.from(joined("hex")), "hex"],
    [Buffer.from(`01${joined("rfc6962")}`, "hex"), "rfc6962"],
  ]) {
    const [forged, root] = [merkleProof([leaf], 0), merkleRoot(["a", "b"], { scheme })];
    expect([undefined, 2, 1].map((size) => verifyProof(forged, root, size))).toEqual([
      false,
      false,
      true,
    ]);
  }
});
