/** The commands and flags that check a student's work. */
import { type Command, Option } from "commander";
import { command, lazy } from "../../core/terminal/define.ts";

/** Adds `check`. */
export function addCheck(fibber: Command): void {
  const programs = () => import("./programs.ts");
  const samples = {
    hangman: "check hangman",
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
      .option("--input <lines>", "what to type before the game, with commas between lines")
      .option("--each <folder>", "check each subfolder, and print CSV")
      .option("--jobs <n>", "subfolders to check at once; one for each processor unless given")
      .option("--timeout <seconds>", "the time that one reply may take", "10")
      .addHelpText(
        "after",
        "\nWithout a command, it builds and starts the program in the folder.\nThe program runs with your rights: there is no sandbox.",
      );
  running(
    command(
      check,
      "hangman [command...]",
      "play Hangman against a program, and mark each requirement",
      samples.hangman,
      "check hangman --each class > marks.csv",
      "check hangman --words words.txt -- java Hangman {words} {length} {misses}",
    )
      .option("--words <file>", "the word list, for a command or for a folder that has none")
      .option("--skip <names>", "requirements to leave out, such as cheats,plays-again")
      .option("--gradescope <file>", "write the marks as Gradescope's results.json")
      .addOption(
        new Option("--strategy <name>", "the families that it may keep")
          .choices(["any", "largest"])
          .default("any"),
      ),
  ).action(lazy(programs, (module) => module.hangman));
  running(
    command(
      check,
      "twenty [command...]",
      "play every item against a guessing game",
      "check twenty",
      samples.twenty,
    ).option("--deck <file>", "the deck, for a command or for a folder that has none"),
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

/** Puts back the `--` before a check's command, which PowerShell drops, so that it keeps its own flags. */
export function withCommandApart(args: readonly string[]): string[] {
  const [name, game] = args.filter((arg) => arg !== "--json");
  if (name !== "check" || (game !== "hangman" && game !== "twenty")) return [...args];
  for (let i = args.indexOf(game) + 1; i < args.length && args[i] !== "--"; i++) {
    const arg = args[i] ?? "";
    if (!arg.startsWith("-")) return args.toSpliced(i, 0, "--");
    // Every other flag of a check takes a value.
    if (!/^--json$|=/.test(arg)) i++;
  }
  return [...args];
}
