/** The commands and flags of word sets. */

import { type Command, Option } from "commander";
import { InputError } from "../../core/errors.ts";
import { command, lazy } from "../../core/terminal/define.ts";
import { hangmanAction, LANGUAGE } from "../../hangman/terminal/usage.ts";
import { TOPICS } from "../modes/topic-list.ts";

const SWAP = ["--swap", "with --set: take the second column for the entries"] as const;

const setAction = lazy(
  () => import("./command.ts"),
  (module) => module.playSetNamed,
);

/** Adds `--set` to `hangman`, which must be there already, and adds `share`. */
export function addSets(fibber: Command): void {
  const hangman = fibber.commands.find((command) => command.name() === "hangman") as Command;
  hangman
    .addOption(
      new Option(
        "--set <file|topic>",
        `play each word or phrase of a file once, or ten of a topic: ${TOPICS.map(({ name }) => name).join(", ")}`,
      ).conflicts(["words", "length", "daily", "bluff", "review"]),
    )
    .option(...SWAP)
    .action(() => {
      const { set, swap } = hangman.opts();
      if (set === undefined && swap) throw new InputError("--swap goes with --set.");
      return (set === undefined ? hangmanAction : setAction).call(hangman);
    });
  command(
    fibber,
    "share",
    "make one link that holds a word set or a deck",
    "share --set week3.txt --language es --base https://example.org/fibber/",
    "share --deck pets.csv",
  )
    .addOption(new Option("--set <file>", "the word set").conflicts("deck"))
    .option(...SWAP)
    .option("--language <tag>", LANGUAGE)
    .option("--misses <n>", "with --set: the wrong guesses that lose; 8 unless given")
    .addOption(new Option("--deck <file>", "the deck").conflicts(["swap", "language", "misses"]))
    .option("--base <url>", "the copy of the web app that the link points at")
    .action(
      lazy(
        () => import("./share.ts"),
        (module) => module.share,
      ),
    );
}
