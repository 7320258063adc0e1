/** Every command and flag. A command's code is loaded only when it runs, to keep start-up short. */
import { Command, Option } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { HOSTS } from "../engine/hangman/hosts/all.ts";
import { SCHEMES } from "../engine/merkle/schemes.ts";
import { isTerminal } from "./io/input.ts";
import { plainLines, report } from "./io/output.ts";
import { DEFAULT_PORT } from "./web-address.ts";

const HOST_NAMES = HOSTS.map((host) => host.name).join(", ");

/** Builds the command line. */
function program(): Command {
  const fibber = new Command("fibber")
    .description("Three small games about hidden information. Alone, it opens a menu.")
    .addHelpText("before", examples("hangman", "twenty", "race"))
    .option("--json", "print one JSON object on each line")
    .version(packageJson.version)
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(plainLines(text)) })
    .showHelpAfterError("Add --help to see an example.")
    .exitOverride();
  for (const add of [
    addHangman,
    addTwenty,
    addRace,
    addDecks,
    addMerkle,
    addSeals,
    addHistory,
    addWeb,
  ])
    add(fibber);
  return fibber;
}

/** Runs a command line. With no command it opens the menu on a terminal, and prints help otherwise. */
export async function run(args: string[]): Promise<unknown> {
  const fibber = program();
  if (args.some((arg) => arg !== "--json")) return fibber.parseAsync(args, { from: "user" });
  if (args.length > 0)
    return report(
      true,
      { event: "help", commands: fibber.commands.map((command) => command.name()) },
      "",
    );
  return isTerminal() ? (await import("./menu.ts")).menu(run) : fibber.outputHelp();
}

function examples(...lines: string[]): string {
  return `Example${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  fibber ${line}\n`).join("")}`;
}

function command(parent: Command, usage: string, about: string, ...sample: string[]): Command {
  return parent
    .command(usage)
    .description(about)
    .addHelpText("before", examples(...sample));
}

function game(parent: Command, usage: string, about: string, ...sample: string[]): Command {
  return command(parent, usage, about, ...sample).option(
    "--seed <text>",
    "the same seed and input give the same game",
  );
}

/** An action that loads its code, and passes it the arguments and then every flag. */
function lazy<Module>(
  load: () => Promise<Module>,
  choose: (module: Module) => (...args: never[]) => unknown,
) {
  return async function (this: Command): Promise<void> {
    await choose(await load())(...([...this.processedArgs, this.optsWithGlobals()] as never[]));
  };
}

function addHangman(fibber: Command): void {
  const hangman = game(
    fibber,
    "hangman",
    "guess the word, if there is one",
    "hangman --length 8 --misses 8",
    "hangman --daily",
  )
    .option("--words <file>", "play your own word list")
    .option("--length <n>", "the letters in the word")
    .option("--misses <n>", "the wrong guesses that lose, 1 to 99")
    .option("--host <name>", HOST_NAMES)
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
    .action(
      lazy(
        () => import("./hangman/command.ts"),
        (module) => module.hangman,
      ),
    );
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
        () => import("./hangman/solve.ts"),
        (module) => module.solveCommand,
      ),
    );
}

function addTwenty(fibber: Command): void {
  game(
    fibber,
    "twenty",
    "think of an animal, and it guesses",
    "twenty",
    "twenty --deck pets.csv",
    "twenty --ask --host greedy",
  )
    .option("--deck <file|name>", "a built-in deck, or your own")
    .option("--classic", "the classroom algorithm: only yes and no")
    .option("--no-learn", "use what was learned, and learn nothing more")
    .addOption(new Option("--ask", "you ask, and it answers").conflicts("classic"))
    .option("--host <name>", "with --ask: fair or greedy")
    .action(
      lazy(
        () => import("./twenty/command.ts"),
        (module) => module.twenty,
      ),
    );
}

function addRace(fibber: Command): void {
  game(
    fibber,
    "race",
    "feed four words to the builder before the rogue steals them",
    "race",
    "race --hard",
  )
    .option("--root <hex>", "the root that you expect")
    .option("--hard", "a hidden rogue, words that must settle, and 60 seconds")
    .option("--speed <x>", "make every time this many times shorter")
    .action(
      lazy(
        () => import("./race/command.ts"),
        (module) => module.race,
      ),
    );
}

function addDecks(fibber: Command): void {
  const force = ["--force", "replace the file if it exists"] as const;
  const decks = () => import("./twenty/deck-commands.ts");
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

  const lessons = () => import("./twenty/learned-commands.ts");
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

function addMerkle(fibber: Command): void {
  const trees = () => import("./merkle/commands.ts");
  const merkle = command(
    fibber,
    "merkle",
    "Merkle roots, trees and proofs",
    "merkle tree word1 word2 word3 word4",
  );
  const onLeaves = (name: string, about: string, sample: string) =>
    command(merkle, `${name} [words...]`, about, `merkle ${name} ${sample}`)
      .option("--file <file>", "read one leaf from each line")
      .addOption(new Option("--scheme <name>", "how to hash").choices(SCHEMES).default("hex"))
      .option("--hex-leaves", "read each leaf as hex bytes");
  onLeaves("root", "print the root", "word1 word2 word3 word4").action(
    lazy(trees, (module) => module.root),
  );
  onLeaves("tree", "print every hash", "a b c").action(lazy(trees, (module) => module.tree));
  onLeaves("proof", "print the proof for one leaf", "--index 2 a b c > proof.json")
    .requiredOption("--index <i>", "the leaf, counting from 0")
    .action(lazy(trees, (module) => module.proof));
  command(
    merkle,
    "verify <proof>",
    "check a proof against a root",
    'merkle verify proof.json --root "$(fibber merkle root a b c)"',
  )
    .requiredOption("--root <hex>", "the root that you trust")
    .option("--leaf <word>", "the leaf that it must be about")
    .option("--size <n>", "the number of leaves that it must claim")
    .option("--hex-leaves", "read --leaf as hex bytes")
    .action(lazy(trees, (module) => module.verify));
}

function addSeals(fibber: Command): void {
  const keeper = () => import("./seal/keeper.ts");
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
    "make a Hangman link that a friend plays alone",
    'challenge --hint "It has stripes"',
    "challenge --host greedy --length 6",
  )
    .addOption(new Option("--hint <text>", "a hint for your word").conflicts("host"))
    .option("--host <name>", `send a host in place of a word: ${HOST_NAMES}`)
    .option("--length <n>", "with --host: the letters in the word")
    .option(...misses)
    .option(...base)
    .action(lazy(keeper, (module) => module.challenge));
  game(
    fibber,
    "open <link>",
    "open a friend's link, or a stored round by its code",
    'open "https://example.org/fibber/#AEAQ…"',
  )
    .option("--review", "show the review after a challenge")
    .action(
      lazy(
        () => import("./seal/open.ts"),
        (module) => module.open,
      ),
    );
}

function addHistory(fibber: Command): void {
  const log = () => import("./history-commands.ts");
  command(fibber, "stats", "rounds, wins and streaks", "stats").action(
    lazy(log, (module) => module.stats),
  );
  const history = command(
    fibber,
    "history",
    "move your history between devices",
    "history export rounds.jsonl",
  );
  command(history, "export <file>", "write your history to a file", "history export rounds.jsonl")
    .option("--force", "replace the file if it exists")
    .action(lazy(log, (module) => module.exportHistory));
  command(
    history,
    "import <file>",
    "add the rounds in a file to your history",
    "history import rounds.jsonl",
  ).action(lazy(log, (module) => module.importHistory));
}

function addWeb(fibber: Command): void {
  command(fibber, "web", "serve the web app on this machine", "web", "web --port 8080 --no-open")
    .option("--port <n>", `${DEFAULT_PORT} unless given; 0 takes any free one`)
    .option("--no-open", "do not open a browser")
    .action(
      lazy(
        () => import("./web-server.ts"),
        (module) => module.web,
      ),
    );
}
