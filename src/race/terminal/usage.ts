/** The commands and flags of the race. */
import type { Command } from "commander";
import { game, lazy } from "../../core/terminal/define.ts";

/** Adds `race`. */
export function addRace(fibber: Command): void {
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
        () => import("./command.ts"),
        (module) => module.race,
      ),
    );
}
