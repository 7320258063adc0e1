/** The commands and flags that check a student's work. */
import { type Command, Option } from "commander";
import { command, lazy } from "../../core/terminal/define.ts";

/** Adds `check`. */
export function addCheck(fibber: Command): void {
  const programs = () => import("./programs.ts");
  const samples = {
    hangman: "check hangman --words words.txt -- java Hangman",
    twenty: "check twenty --deck animals.txt -- python3 guess.py",
    merkle: "check merkle --root 264d08de65fc… word1 word2 word3 word4",
  };
  const check = command(
    fibber,
    "check",
    "check a student's program, and say where it goes wrong",
    ...Object.values(samples),
  );
  const running = (own: Command) =>
    own
      .option("--each <folder>", "run the command in each subfolder, and print CSV")
      .option("--jobs <n>", "subfolders to check at once; one for each processor unless given")
      .option("--timeout <seconds>", "the time that one reply may take", "10")
      .addHelpText(
        "after",
        "\nPut -- before the command. It runs with your rights: there is no sandbox.",
      );
  running(
    command(
      check,
      "hangman <command...>",
      "play Hangman against a program",
      samples.hangman,
      "check hangman --words words.txt --strategy largest --each class -- java Hangman > marks.csv",
    )
      .requiredOption("--words <file>", "the word list that the program reads")
      .option("--input <lines>", "what to type before the first guess", "{length},{misses}")
      .addOption(
        new Option("--strategy <name>", "the families that it may keep")
          .choices(["any", "largest"])
          .default("any"),
      ),
  ).action(lazy(programs, (module) => module.hangman));
  running(
    command(check, "twenty <command...>", "play every item against a guessing game", samples.twenty)
      .requiredOption("--deck <file>", "the deck that the program reads")
      .option(
        "--input <lines>",
        "what to type before the first question, with commas between lines",
      ),
  ).action(lazy(programs, (module) => module.twenty));
  command(check, "merkle <words...>", "explain a wrong Merkle root", samples.merkle)
    .requiredOption("--root <text>", "the root that the student got")
    .action(
      lazy(
        () => import("./merkle.ts"),
        (module) => module.merkle,
      ),
    );
}
