import { expect, test } from "vitest";
import { merkleRoot } from "../../src/merkle/rules/root.ts";
import { player } from "../support/fibber.ts";

const ROOT = merkleRoot([..."abc"]);

test("root prints the root alone, from words, a file or hex", () => {
  const me = player();
  for (const leaves of [
    "a b c",
    `--file ${me.file("l.txt", "a\r\nb\r\nc")}`,
    "--hex-leaves 61 62 63",
  ]) {
    expect(me.run(`merkle root ${leaves}`).stdout).toBe(`${ROOT}\n`);
  }
  expect(me.json("merkle root a b c").all).toEqual([{ root: ROOT, scheme: "hex" }]);
});

test("tree names every hash, and shows escape codes as text", () => {
  const me = player();
  expect(me.json("merkle tree a b c").all.at(-1)).toEqual({
    event: "node",
    number: 4,
    hash: ROOT,
    children: [3, 2],
  });
  expect(me.run(["merkle", "tree", "\x1b[2J", "b", "c", "d"]).stdout).toMatch(
    /^H6 .*H4 .*H0 \w{64} {2}"\\u001b\[2J".*H3 /s,
  );
});

test("a proof is printed, and verified against a root, a leaf and a size", () => {
  const me = player();
  const { stdout } = me.run(`merkle proof --index 2 --file ${me.file("l.txt", "a\nb\nc\n")}`);
  expect(JSON.parse(stdout)).toEqual({
    scheme: "hex",
    index: 2,
    size: 3,
    leaf: "c",
    path: [merkleRoot([..."ab"])],
  });
  expect(
    JSON.parse(me.run("merkle proof --index 0 --hex-leaves --scheme rfc6962 AB").stdout),
  ).toEqual({ scheme: "rfc6962", index: 0, size: 1, leafHex: "ab", path: [] });
  const verify = (flags) =>
    me.json(`merkle verify ${me.file("p.json", `\ufeff${stdout}`)} ${flags}`);
  expect(verify(`--root ${ROOT.toUpperCase()} --leaf c --size 3`)).toMatchObject({
    status: 0,
    all: [{ verified: true }],
  });
  for (const flags of [
    `--root ${"0".repeat(64)}`,
    `--root ${ROOT} --leaf b`,
    `--root ${ROOT} --size 4`,
  ]) {
    expect(verify(flags)).toMatchObject({
      status: 1,
      all: [{ verified: false, problem: expect.any(String) }],
    });
  }
});

test.each([
  ["root", "no root for zero leaves"],
  ["root --hex-leaves abc", "odd number"],
  ["root --scheme md5 a", "hex, rfc6962"],
  ["root a --file x.json", "not both"],
  ["proof --index 3 a b c", "no index 3"],
  ["proof --index one a", "--index"],
  [`verify x.json --root ${ROOT}`, 'x.json: this is not a proof: "scheme" is missing'],
])("merkle %s exits 2", (command, message) => {
  const me = player();
  me.file("x.json", "{}");
  expect(me.run(`merkle ${command}`)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a blank line is a leaf, and is pointed out", () => {
  const me = player();
  expect(me.run(`merkle root --file ${me.file("l.txt", "a\r\n\r\n")}`)).toEqual({
    status: 0,
    stdout: `${merkleRoot(["a", ""])}\n`,
    stderr: expect.stringContaining("l.txt, line 2: blank lines"),
  });
});

test("an inner node that poses as a leaf is not verified, unless the size settles it", () => {
  const me = player();
  const joined = merkleRoot(["a"]) + merkleRoot(["b"]);
  const proof = me.file("p.json", me.run(`merkle proof --index 0 ${joined} c`).stdout);
  const verify = (flags) => me.run(`merkle verify ${proof} --root ${ROOT} ${flags}`);
  expect(verify("")).toMatchObject({ status: 1, stdout: expect.stringContaining("inner node") });
  expect(verify("--size 3").status).toBe(1);
  expect(verify("--size 2").status).toBe(0);
});
