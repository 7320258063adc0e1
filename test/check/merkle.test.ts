import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { diagnoseRoot } from "../../src/merkle/rules/diagnosis.ts";

const WORDS = ["word1", "word2", "word3", "word4"];
const ROOT = "0264d08de65fcd9ee5767a3c8e87a56a6f554137082898a10fd228331c092ffa";

const digest = (data) => createHash("sha256").update(data).digest();
const hex = (data) => digest(data).toString("hex");
const upper = (data) => hex(data).toUpperCase();
const asNumber = (data) => BigInt(`0x${hex(data)}`).toString(16);
const byByte = (data) => [...digest(data)].map((byte) => byte.toString(16)).join("");

const H = WORDS.map(hex);

/** A student's tree of four words. */
function rootBy(leaf, parent = (left, right) => leaf(left + right), words = WORDS) {
  const [a, b, c, d] = words.map((word) => leaf(word));
  return parent(parent(a, b), parent(c, d));
}
const faults = (root, words = WORDS) =>
  diagnoseRoot(root, words).map(({ kind, node }) => `${kind} ${node}`);

test.each([ROOT, ROOT.toUpperCase(), ` 0x${ROOT} `, `${ROOT}  -`])("%s is right", (root) => {
  expect(faults(root)).toEqual([]);
});

test.each([
  [["upper-case 0"], rootBy(upper)],
  [["dropped-zeros 6"], ROOT.slice(1)],
  [["dropped-zeros 0"], rootBy(byByte)],
  [["line-end 0"], rootBy((text) => hex(`${text}\n`))],
  [["line-end 0"], rootBy(hex, undefined, ["word1\r\n", "word2\r\n", "word3\r\n", "word4"])],
  [["line-end 4"], rootBy(hex, (left, right) => hex(`${left}${right}\n`))],
  [["raw-bytes 4"], rootBy(hex, (left, right) => hex(Buffer.from(left + right, "hex")))],
  [["order 4"], rootBy(hex, (left, right) => hex(right + left))],
  [["order 1"], rootBy(hex, undefined, ["word1", "word3", "word2", "word4"])],
  [["upper-case 0", "order 4"], rootBy(upper, (left, right) => upper(right + left))],
  [["inner-node 6"], hex(H[0] + H[1])],
  [["inner-node 6"], H[3]],
  [["child-twice 4"], rootBy(hex, (left) => hex(left + left))],
  [["child-twice 6"], hex(hex(H[2] + H[3]).repeat(2))],
  [["repeated-leaf 2"], rootBy(hex, undefined, ["word1", "word2", "word2", "word4"])],
  [["repeated-leaf 4"], hex(ROOT + H[3])],
  [["dropped-leaf 3"], hex(hex(H[0] + H[1]) + H[2])],
  [["dropped-leaf 0"], hex(hex(H[1] + H[2]) + H[3])],
  [["unhashed-leaf 0"], hex(hex("word1word2") + hex("word3word4"))],
  [["unhashed-leaf 3"], hex(hex(H[0] + H[1]) + hex(`${H[2]}word4`))],
  [["separator 4"], rootBy(hex, (left, right) => hex(`${left} ${right}`))],
  [["upper-case 0", "separator 4"], rootBy(upper, (left, right) => upper(`${left}+${right}`))],
  [["flat-hash 6"], hex(H.join(""))],
  [["flat-hash 0"], hex(WORDS.join(""))],
  [["no-final-hash 6"], hex(H[0] + H[1]) + hex(H[2] + H[3])],
  [["unknown null"], hex("something else")],
  [["unknown null"], ROOT.slice(0, 40)],
  [["unknown null"], "[B@1b6d3586"],
])("finds %j", (expected, root) => {
  expect(faults(root)).toEqual(expected);
});

test("zeros dropped from a leaf are found, though the root has 64 digits", () => {
  const zeroFirst = Array.from({ length: 99 }, (_, i) => `w${i}`).find((w) => hex(w)[0] === "0");
  const words = ["word1", "word2", zeroFirst, "word4"];
  const root = rootBy(asNumber, undefined, words);
  expect(root).toHaveLength(64);
  const [fault, ...others] = diagnoseRoot(root, words);
  expect(others).toEqual([]);
  expect(fault).toMatchObject({ kind: "dropped-zeros", node: 2 });
  expect(fault.sentences[1]).toBe(
    `The first node that goes wrong is H2, the hash of "${zeroFirst}": it should be ${hex(zeroFirst)}, and comes out as ${asNumber(zeroFirst)}.`,
  );
});

test("trees of other sizes are explained too", () => {
  expect(faults(hex("a\n"), ["a"])).toEqual(["line-end 0"]);
  expect(faults(upper(upper(upper("a") + upper("b")) + upper("c")), ["a", "b", "c"])).toEqual([
    "upper-case 0",
  ]);
  let level = Array(32).fill(digest("a"));
  while (level.length > 1)
    level = Array(level.length / 2).fill(digest(Buffer.concat([level[0], level[1]])));
  expect(faults(level[0].toString("hex"), Array(32).fill("a"))).toEqual(["raw-bytes 32"]);
});

test.each([3, 5, 6, 21])("an odd node among %i leaves is paired with itself", (size) => {
  const words = Array.from({ length: size }, (_, i) => `w${i}`);
  let level = words.map(hex);
  while (level.length > 1)
    level = level.flatMap((left, i) => (i % 2 ? [] : hex(left + (level[i + 1] ?? left))));
  expect(diagnoseRoot(level[0], words).map(({ kind }) => kind)).toEqual(["odd-node"]);
});
