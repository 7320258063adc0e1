/** The commands and flags of the race. */
import type { Command } from "commander";
import { command, game, lazy } from "../../core/terminal/define.ts";

/** Adds `race` and `race puzzle`. */
export function addRace(fibber: Command): void {
  const race = game(
    fibber,
    "race",
    "feed four words to the builder before the rogue steals them",
    "race",
    "race --hard",
    "race puzzle",
  )
    .option("--root <hex>", "the root that you expect")
    .option("--hard", "a hidden rogue, words that must settle, and 60 seconds")
    .option("--speed <x>", "make every time this many times shorter")
    .action(
      lazy(
        () => import("./command.ts"),
        (module) => module.race,
      ),
    );
  command(
    race,
    "puzzle [name]",
    "be the scheduler: break a program of threads, then mend it",
    "race puzzle",
    "race puzzle taken-twice --fix volatile --solve",
  )
    .option("--fix <names>", "change the program first; put commas between several fixes")
    .option("--solve", "the fox shows the shortest way to break it, or proves that there is none")
    .option("--json", "print JSON")
    .configureHelp({ showGlobalOptions: false })
    .action(
      lazy(
        () => import("./puzzle-command.ts"),
        (module) => module.puzzle,
      ),
    );
}
