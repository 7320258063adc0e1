/** The commands and flags of word sets. */

import { type Command, Option } from "commander";
import { InputError } from "../../core/errors.ts";
import { command, lazy } from "../../core/terminal/define.ts";
import { hangmanAction, LANGUAGE } from "../../hangman/terminal/usage.ts";
import { TOPICS } from "../modes/topic-list.ts";

/** The flags that say how a list is read. Each command needs options of its own. */
const readingOptions = (): Option[] => [
  new Option("--sheet <name>", "with --set: the sheet of a workbook"),
  new Option(
    "--separator <text>",
    "with --set: what is between the columns, such as tab, = or none",
  ),
  new Option("--headings <yes|no>", "with --set: whether the first row names the columns").choices([
    "yes",
    "no",
  ]),
  new Option("--columns <entry,clue>", "with --set: the columns to play, such as 2,1, or all"),
  new Option("--swap", "with --set: take the clues for the entries"),
  new Option("--toggle <rows>", "with --set: play these rows if left out, or else leave them out"),
];

const setAction = lazy(
  () => import("./command.ts"),
  (module) => module.playSetNamed,
);

/** Adds `--set` to `hangman`, which must be there already, and adds `share`. */
export function addSets(fibber: Command): void {
  const hangman = fibber.commands.find((command) => command.name() === "hangman") as Command;
  const own = [
    ...readingOptions(),
    new Option("--name <name>", "with --set: the name on the result"),
  ];
  hangman
    .addOption(
      new Option(
        "--set <file|topic>",
        `play each word or phrase of a file once, or ten of a topic: ${TOPICS.map(({ name }) => name).join(", ")}`,
      ).conflicts(["words", "length", "daily", "bluff", "review"]),
    )
    .action(() => {
      const options = hangman.opts();
      if (options.set !== undefined) return setAction.call(hangman);
      const stray = own.find((option) => options[option.attributeName()] !== undefined);
      if (stray) throw new InputError(`${stray.long} goes with --set.`);
      return hangmanAction.call(hangman);
    });
  for (const option of own) hangman.addOption(option);
  const share = command(
    fibber,
    "share",
    "make one link that holds a word set or a deck",
    "share --set week3.txt --language es --base https://example.org/fibber/",
    "share --deck pets.csv",
  )
    .addOption(new Option("--set <file>", "the word set").conflicts("deck"))
    .option("--language <tag>", LANGUAGE)
    .option("--misses <n>", "with --set: the wrong guesses that lose; 8 unless given")
    .addOption(new Option("--deck <file>", "the deck").conflicts(["language", "misses"]))
    .option("--base <url>", "the copy of the web app that the link points at")
    .action(
      lazy(
        () => import("./share.ts"),
        (module) => module.share,
      ),
    );
  for (const option of readingOptions()) share.addOption(option.conflicts("deck"));
}
