/** The commands and flags of seals and links. */
import { type Command, Option } from "commander";
import { command, lazy } from "../../core/terminal/define.ts";
import { HOST_NAMES } from "../../hangman/rules/hosts/all.ts";

/** Adds `seal` and `challenge`. */
export function addSeals(fibber: Command): void {
  const keeper = () => import("./keeper.ts");
  const base = ["--base <url>", "the copy of the web app that links point at"] as const;
  const misses = ["--misses <n>", "the wrong guesses that lose; 8 unless given"] as const;
  const seal = command(
    fibber,
    "seal",
    "keep a secret for a friend, provably",
    "seal hangman",
    "seal list",
  ).option(...base);
  command(seal, "hangman", "seal a word", "seal hangman --misses 6")
    .option(...misses)
    .option("--alphabet <letters>", "every letter of the word's language")
    .action(lazy(keeper, (module) => module.seal.bind(null, "hangman")));
  command(seal, "twenty", "seal anything, for Twenty Questions", "seal twenty").action(
    lazy(keeper, (module) => module.seal.bind(null, "twenty")),
  );
  command(seal, "list", "show your seals and their links again", "seal list").action(
    lazy(keeper, (module) => module.listSeals),
  );
  command(
    fibber,
    "challenge",
    "send a friend a secret to find, in one link",
    'challenge --hint "It has stripes"',
    "challenge --deck animals",
    "challenge --host greedy --length 6",
  )
    .addOption(new Option("--hint <text>", "a hint for your secret").conflicts("host"))
    .addOption(new Option("--language <tag>", "your word's language, such as es").conflicts("host"))
    .addOption(
      new Option("--deck <name>", "play Twenty Questions on animals, people or things").conflicts([
        "host",
        "language",
        "length",
        "misses",
      ]),
    )
    .option("--host <name>", `send a host in place of a word: ${HOST_NAMES.join(", ")}`)
    .option("--length <n>", "with --host: the letters in the word")
    .option(...misses)
    .option("--reply <link>", "answer a friend's link, with your result and the score")
    .option("--list", "show the challenges that are unfinished")
    .option(...base)
    .action(
      lazy(
        () => import("./challenge.ts"),
        (module) => module.challenge,
      ),
    );
}
