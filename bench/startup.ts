/** From launch to the answer to the first guess: `npx tsx bench/startup.ts [WORDS_FILE]`. */
import { FIBBER, launch, medians } from "./launch.ts";
import { printTable } from "./report.ts";

const [words] = process.argv.slice(2);
const firstGuess = { input: "e\n", until: /"event":"guess"/ };
const hangman =
  (...flags: string[]) =>
  () =>
    launch(
      [FIBBER, "hangman", "--length", "8", "--misses", "8", "--json", "--debug", ...flags],
      firstGuess,
    );

const pairs = [["Built-in list", hangman(), "node -e 0", () => launch(["-e", "0"])]];
if (words) {
  const obvious = () => launch(["bench/rivals/obvious-hangman.mjs", words, "8", "e"], firstGuess);
  pairs.push(["Given list", hangman("--words", words), "obvious script", obvious]);
}
const rows = [];
for (const [List, ours, Against, theirs] of pairs) {
  const [fibber, rival] = await medians(21, [ours, theirs]);
  rows.push({
    List,
    ms: fibber.ms.toFixed(0),
    MB: fibber.mb,
    Against,
    "Its ms": rival.ms.toFixed(0),
    Ratio: (fibber.ms / rival.ms).toFixed(2),
  });
}
printTable(rows);
