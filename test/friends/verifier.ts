/** A verifier written from docs/seals.md, with node:crypto alone. It shares no code with the engine. */
import { createHash, createHmac } from "node:crypto";

const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const sha256 = (...parts) => createHash("sha256").update(Buffer.concat(parts)).digest();
const u32 = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
const text = (string) => Buffer.concat([u32(Buffer.byteLength(string)), Buffer.from(string)]);
const bitsOf = (values, width) =>
  values.map((value) => value.toString(2).padStart(width, "0")).join("");

function bodyOf(link, kind) {
  const bits = bitsOf(
    [...link.split("#")[1].replaceAll("-", "")].map((character) => BASE32.indexOf(character)),
    5,
  );
  const bytes = Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)));
  const content = bytes.subarray(0, -6);
  const isSound = bytes[0] === 1 && bytes[1] === kind && bytes.readUInt16BE(2) === bytes.length;
  if (!isSound || !sha256(content).subarray(0, 6).equals(bytes.subarray(-6)))
    throw new Error("damaged");
  return content.subarray(4);
}

function rootOf(leaves) {
  if (leaves.length === 1) return sha256(Buffer.of(0), leaves[0]);
  let split = 1;
  while (split * 2 < leaves.length) split *= 2;
  return sha256(Buffer.of(1), rootOf(leaves.slice(0, split)), rootOf(leaves.slice(split)));
}

/** Checks an opening link against a first link. */
export function verify(firstLink, openingLink) {
  const [first, opening] = [bodyOf(firstLink, 1), bodyOf(openingLink, 2)];
  const [rules, root] = [first.subarray(0, -32), first.subarray(-32)];
  const code = bitsOf([...sha256(first)], 8)
    .match(/.{5}/g)
    .slice(0, 12)
    .map((bits) => BASE32[Number.parseInt(bits, 2)])
    .join("");
  const [key, secret] = [opening.subarray(12, 44), opening.subarray(48).toString()];
  const named = rules.subarray(8).toString();
  const alphabet =
    rules[1] === 2 ? [] : named ? named.split(" ") : [..."abcdefghijklmnopqrstuvwxyz"];
  const letters = secret.replaceAll("ς", "σ").match(/\P{M}\p{M}*/gu);
  const contents = [
    Buffer.concat([rules, text(secret)]),
    ...alphabet.map((letter) =>
      Buffer.concat([
        text(letter),
        Buffer.from(letters.flatMap((own, place) => (own === letter ? [place] : []))),
      ]),
    ),
  ];
  const leaves = contents.map((content, index) =>
    Buffer.concat([createHmac("sha256", key).update(u32(index)).digest(), content]),
  );
  const verified = opening.subarray(0, 12).toString() === code && rootOf(leaves).equals(root);
  return { code: code.match(/.{4}/g).join("-"), secret, verified };
}
