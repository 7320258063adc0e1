/** The commands and flags of Twenty Questions. */
import { type Command, Option } from "commander";
import { command, game, lazy } from "../../core/terminal/define.ts";

/** Adds `twenty`. */
export function addTwenty(fibber: Command): void {
  game(
    fibber,
    "twenty",
    "think of an animal, a person or a thing, and it guesses",
    "twenty",
    "twenty --deck pets.csv",
    "twenty --ask --host greedy",
  )
    .option("--deck <file|name>", "animals, people, things, zoo, or your own")
    .addOption(
      new Option("--turns <n>", "the turns that it has, in place of 20").conflicts([
        "classic",
        "ask",
      ]),
    )
    .option("--classic", "the classroom algorithm: only yes and no")
    .option("--no-learn", "use what was learned, and learn nothing more")
    .addOption(new Option("--ask", "you ask, and it answers").conflicts("classic"))
    .option("--host <name>", "with --ask: fair keeps one item; greedy dodges, but never lies")
    .action(
      lazy(
        () => import("./command.ts"),
        (module) => module.twenty,
      ),
    );
}

/** Adds `deck` and `learned`. */
export function addDecks(fibber: Command): void {
  const force = ["--force", "replace the file if it exists"] as const;
  const decks = () => import("./deck-commands.ts");
  const deck = command(
    fibber,
    "deck",
    "print, sort, check and convert decks",
    "deck check pets.csv",
  );
  command(deck, "print <deck>", "print a deck in the classic format", "deck print zoo").action(
    lazy(decks, (module) => module.print),
  );
  command(deck, "sort <deck>", "print a deck as classic mode sorts it", "deck sort zoo --trace")
    .option("--trace", "show every step")
    .action(lazy(decks, (module) => module.sort));
  command(deck, "check <deck>", "find twins and useless questions", "deck check zoo").action(
    lazy(decks, (module) => module.check),
  );
  command(
    deck,
    "convert <deck> <out>",
    "write a deck as .txt, .csv, .tsv or .xlsx",
    "deck convert zoo zoo.xlsx",
  )
    .option(...force)
    .action(lazy(decks, (module) => module.convert));

  const lessons = () => import("./learned-commands.ts");
  const learned = command(
    fibber,
    "learned",
    "list, undo and export what the guesser has learned",
    "learned list",
  ).option("--deck <file|name>", "only this deck");
  command(learned, "list", "list every lesson", "learned list").action(
    lazy(lessons, (module) => module.list),
  );
  command(
    learned,
    "forget [lessons...]",
    "undo lessons by ID or item, or else the latest",
    "learned forget",
    "learned forget quokka",
  )
    .option("--all", "undo every lesson")
    .action(lazy(lessons, (module) => module.forget));
  command(
    learned,
    "export [out]",
    "write a deck with all that it has learned",
    "learned export my-animals.csv",
  )
    .option(...force)
    .action(lazy(lessons, (module) => module.exportLearned));
}
