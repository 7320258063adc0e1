import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { parseAst } from "vite";
import { expect, test } from "vitest";

/** Every released export. Add to this; never take away. */
const EXPORTS = {
  hangman:
    "InputError fair greedy guess obscure parseWordList partition perfect positionOf solve startRound stingy viewRound",
  twenty:
    "InputError answerClassic answerSmart findSplit formatClassic lessonOf parseClassic readDeck sortDeck sortRange startClassic startSmart teach undoSmart viewClassic viewSmart writeDeck",
  race: "InputError grab judge offer publish startRace",
  merkle: "InputError merkleProof merkleRoot merkleTree verifyProof",
  seal: "InputError codeOf formatLink judgeOpening openLetter parseLink rootOfAnswer sealSecret",
  play: "InputError resume start",
  node: "isCommon loadDeck loadWords runRace sha256",
};
const TYPES = {
  play: "Entry ModeName MoveOf Rejection Resources Result RoundOf SavedRound SetupOf ViewOf",
  hangman:
    "Board Family Host Position Rejection Result Round RoundView Settings Situation Solution WordList",
  twenty:
    "Answer ClassicRound Deck DeckFile Item Lesson Rejection Result SmartRound SmartView SortStep Step",
  race: "Grabber Race RaceEnd RaceEvent Reason Rejection Result RunOptions RunningRace",
  merkle: "Leaf Proof Scheme Sha256 TreeNode TreeOptions",
  seal: "Challenge LetterOpening Link Note Opening Pad Rejection Result Seal SealOptions Verdict",
};

test.each(Object.entries(EXPORTS))("fibber/%s exports what was released", (entry, names) => {
  const input = `console.log(Object.keys(await import("fibber/${entry}")).join(" "))`;
  expect(
    execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }).trim(),
  ).toBe(names);
  const declared = readFileSync(
    JSON.parse(readFileSync("package.json", "utf8")).exports[`./${entry}`].types,
    "utf8",
  )
    .replace(/^\/\*.*/, "")
    .match(/\w+(?=\s*[,}])/g);
  expect(declared.sort()).toEqual(`${names} ${TYPES[entry] ?? ""}`.trim().split(" ").sort());
});

test.each([
  ["words", "english isCommon"],
  ["decks", "animals people things zoo"],
])("fibber/%s exports the built-in data", (entry, names) => {
  const input = `console.log(Object.keys(await import("fibber/${entry}")).join(" "))`;
  expect(
    execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }).trim(),
  ).toBe(names);
});

test("rules and modes read no clock and no global randomness", () => {
  const files = readdirSync("src", { recursive: true }).filter(
    (name) => name.endsWith(".ts") && !/^\w+.(node|terminal|web)\W/.test(name),
  );
  const impure = files.filter((name) =>
    /Math\.random|Date\.now|new Date\(\)/.test(readFileSync(`src/${name}`, "utf8")),
  );
  expect([files.length > 100, impure]).toEqual([true, []]);
});

test("no regular expression of the library depends on a page's character set", () => {
  // A bundler escapes the letters in strings, but leaves those in regular expressions as they are.
  const patterns = [];
  for (const name of readdirSync("dist", { recursive: true })) {
    if (!name.endsWith(".js") || /^(web|terminal|data)\b/.test(name)) continue;
    JSON.stringify(parseAst(readFileSync(`dist/${name}`, "utf8")), (_, node) => {
      if (node?.regex) patterns.push(node.regex.pattern);
      return typeof node === "bigint" ? 0 : node;
    });
  }
  expect([patterns.length > 50, patterns.filter((text) => /[^ -~]/.test(text))]).toEqual([
    true,
    [],
  ]);
});

test("no style gives content a text alternative, which the oldest browsers drop with the rule", () => {
  const styles = readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".css"));
  const newer = styles.filter((name) =>
    /content: .*" \/ /.test(readFileSync(`src/${name}`, "utf8")),
  );
  expect([styles.length > 5, newer]).toEqual([true, []]);
});
