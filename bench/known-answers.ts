/**
 * Checks the built program against published answers, and exits 1 if any differs.
 *
 *     npx tsx bench/known-answers.ts [--games FILE] [--merkle FILE] [CLASSIC_DECK...]
 *
 * docs/benchmarks.md gives the shape of the two JSON files.
 */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { FIBBER, launch } from "./launch.ts";
import { printTable } from "./report.ts";

const { values, positionals } = parseArgs({
  options: { games: { type: "string" }, merkle: { type: "string" } },
  allowPositionals: true,
});
const rows = [];

async function events(args: unknown[], lines: string[] = []) {
  const { stdout } = await launch([FIBBER, ...args.map(String), "--json"], {
    input: `${lines.join("\n")}\n`,
  });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

async function check<Case>(
  Check: string,
  cases: Case[],
  holds: (each: Case, index: number) => Promise<boolean>,
) {
  let Agree = 0;
  for (const [index, each] of cases.entries()) Agree += Number(await holds(each, index));
  rows.push({ Check, Agree, Of: cases.length });
}

if (values.games) {
  await check(
    "Hangman games, step by step",
    JSON.parse(readFileSync(values.games, "utf8")),
    async ({ words, length, misses, steps }) => {
      const flags = [
        "--words",
        join(dirname(values.games), words),
        "--length",
        length,
        "--misses",
        misses,
        "--debug",
      ];
      const played = (
        await events(
          ["hangman", ...flags],
          steps.map(({ guess }) => guess),
        )
      ).filter(({ event }) => event === "guess");
      return steps.every(
        ({ pattern, candidates }, i) =>
          (pattern === null || pattern === played[i]?.pattern) &&
          (candidates === null || candidates === played[i]?.candidates),
      );
    },
  );
}

if (values.merkle) {
  const { leavesHex, rootsBySize, inclusionProofs } = JSON.parse(
    readFileSync(values.merkle, "utf8"),
  );
  const leaves = (size: number) => [
    "--scheme",
    "rfc6962",
    "--hex-leaves",
    ...leavesHex.slice(0, size),
  ];
  await check(
    "RFC 6962 roots",
    rootsBySize,
    async (root, size) => (await events(["merkle", "root", ...leaves(size)]))[0].root === root,
  );
  await check("RFC 6962 proofs", inclusionProofs, async ({ index, size, path }) =>
    isDeepStrictEqual(
      (await events(["merkle", "proof", "--index", index, ...leaves(size)]))[0].path,
      path,
    ),
  );
}

await check("Classic decks printed back", positionals, async (deck) => {
  const words = (text: string) => text.trim().split(/\s+/);
  return isDeepStrictEqual(
    words((await launch([FIBBER, "deck", "print", deck])).stdout),
    words(readFileSync(deck, "utf8")),
  );
});
for (const deck of positionals) {
  await check(
    `Items found in ${deck.replace(/.*\//, "")}`,
    (await events(["deck", "print", deck]))[0].items,
    async ({ name, answers }) => {
      const asked = await events(
        ["twenty", "--classic", "--deck", deck],
        answers.map((share) => (share ? "y" : "n")),
      );
      return asked.find((event) => event.for === "confirm")?.item === name;
    },
  );
}
printTable(rows);
process.exitCode = Number(rows.some(({ Agree, Of }) => Agree < Of));
