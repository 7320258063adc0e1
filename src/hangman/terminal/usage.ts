/** The commands and flags of Hangman. */
import { type Command, Option } from "commander";
import { command, game, lazy } from "../../core/terminal/define.ts";
import { HOST_NAMES } from "../rules/hosts/all.ts";

/** What `--language` does. */
export const LANGUAGE = "the words' language, such as es: it decides which letters are one guess";

/** What `fibber hangman` does. */
export const hangmanAction = lazy(
  () => import("./command.ts"),
  (module) => module.hangman,
);

/** Adds `hangman` and `hangman solve`. */
export function addHangman(fibber: Command): void {
  const hangman = game(
    fibber,
    "hangman",
    "guess the word, if there is one",
    "hangman --length 8 --misses 8",
    "hangman --daily",
    "hangman --set animals",
  )
    .option("--words <file>", "play your own word list")
    .addOption(new Option("--language <tag>", LANGUAGE).conflicts(["daily", "bluff"]))
    .option("--length <n>", "the letters in the word")
    .option("--misses <n>", "the wrong guesses that lose, 1 to 99")
    .option("--host <name>", HOST_NAMES.join(", "))
    .option("--debug", "show the number of candidates")
    .addOption(
      new Option("--daily [date]", "the puzzle of today, or of a past YYYY-MM-DD").conflicts([
        "words",
        "length",
        "misses",
        "host",
        "bluff",
      ]),
    )
    .addOption(new Option("--bluff", "the host seals a word, and you may /call").conflicts("host"))
    .option("--review", "show the review after every round")
    .action(hangmanAction);
  command(
    hangman,
    "solve",
    "the forced misses and a best letter",
    "hangman solve --length 8",
    "hangman solve --pattern _oo_ --wrong ae",
  )
    .option("--length <n>", "start from a blank word")
    .option("--pattern <pattern>", "the word so far, such as _oo_")
    .option("--wrong <letters>", "the letters that missed")
    .option("--words <file>", "use your own word list")
    .option("--budget <steps>", "give an estimate after this many steps")
    .option("--json", "print JSON")
    .configureHelp({ showGlobalOptions: false })
    .action(
      lazy(
        () => import("./solve.ts"),
        (module) => module.solveCommand,
      ),
    );
}
