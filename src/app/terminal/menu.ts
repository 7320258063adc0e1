/** The menu that `fibber` alone opens. */
import { accept, reject } from "../../core/errors.ts";
import { columns } from "../../core/terminal/columns.ts";
import { paint } from "../../core/terminal/output.ts";
import { openTalk } from "../../core/terminal/talk.ts";
import { screenWidth } from "../../core/terminal/wrap.ts";
import { MODES } from "../modes/all.ts";

const CHOICES: readonly (readonly [title: string, command: string])[] = [
  ...MODES.flatMap(({ title, game, command }) => {
    const named = game && game.title !== title ? `${game.title}: ${title}` : title;
    return command ? [[named, command] as const] : [];
  }),
  ["Merkle Race: Puzzles", "race puzzle"],
  ["Statistics", "stats"],
  ["Play in a browser", "web"],
];

/** Offers the games until the player quits. `run` carries out a command line. */
export async function menu(run: (args: string[]) => Promise<unknown>): Promise<void> {
  const talk = await openTalk(false, (text: string) => text);
  for (;;) {
    const isWide = screenWidth() > 60;
    const rows = CHOICES.map(([title, command], i) => [
      ` ${paint.cyan(i + 1)}`,
      title,
      isWide ? paint.dim(`fibber ${command}`) : "",
    ]);
    talk.say(
      `\n ${paint.bold("Fibber")}: someone may be lying\n\n${columns([...rows, [` ${paint.cyan("q")}`, "Quit"]])}\n`,
    );
    const command = await talk.ask<string | undefined>(
      { for: "menu", label: "Choose: " },
      (line) => {
        const typed = line.trim().toLowerCase();
        if (["q", "quit", "exit"].includes(typed)) return accept(undefined);
        const choice =
          CHOICES[Number(typed) - 1] ?? CHOICES.find(([, command]) => command === typed);
        return choice
          ? accept(choice[1])
          : reject("no-choice", `Type a number from 1 to ${CHOICES.length}, or q.`);
      },
    );
    if (command === undefined) return;
    await run(command.split(" "));
  }
}
