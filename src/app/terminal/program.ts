/** The command line, put together from each part's commands. */

import { Command } from "commander";
import packageJson from "../../../package.json" with { type: "json" };
import { addCheck, withCommandApart } from "../../check/terminal/usage.ts";
import { command, examples, game, lazy } from "../../core/terminal/define.ts";
import { isTerminal } from "../../core/terminal/input.ts";
import { plainLines, report } from "../../core/terminal/output.ts";
import { DEFAULT_PORT } from "../../core/terminal/web-address.ts";
import { addSeals } from "../../friends/terminal/usage.ts";
import { addHangman } from "../../hangman/terminal/usage.ts";
import { addMerkle } from "../../merkle/terminal/usage.ts";
import { addRace } from "../../race/terminal/usage.ts";
import { addSets } from "../../sets/terminal/usage.ts";
import { addDecks, addTwenty } from "../../twenty/terminal/usage.ts";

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
    addSets,
    addTwenty,
    addRace,
    addDecks,
    addMerkle,
    addSeals,
    addOpen,
    addCheck,
    addHistory,
    addWeb,
  ])
    add(fibber);
  return fibber;
}

/** Runs a command line. With no command it opens the menu on a terminal, and prints help otherwise. */
export async function run(args: string[]): Promise<unknown> {
  const fibber = program();
  if (args.some((arg) => arg !== "--json"))
    return fibber.parseAsync(withCommandApart(args), { from: "user" });
  if (args.length > 0)
    return report(
      true,
      { event: "help", commands: fibber.commands.map((command) => command.name()) },
      "",
    );
  return isTerminal() ? (await import("./menu.ts")).menu(run) : fibber.outputHelp();
}

function addOpen(fibber: Command): void {
  game(
    fibber,
    "open <link>",
    "open a friend's link, or a stored round by its code",
    'open "https://example.org/fibber/#AEAQ…"',
  )
    .option("--review", "show the review after a challenge")
    .option("--base <url>", "where your result's link points; that of your friend's unless given")
    .action(
      lazy(
        () => import("./open.ts"),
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
