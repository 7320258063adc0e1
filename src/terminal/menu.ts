/** The menu that `fibber` alone opens. */
import { accept, reject } from "../engine/errors.ts";
import { columns } from "./io/columns.ts";
import { paint } from "./io/output.ts";
import { openTalk } from "./io/talk.ts";
import { screenWidth } from "./io/wrap.ts";

const CHOICES = [
  ["Hangman", "hangman"],
  ["Today's Hangman puzzle", "hangman --daily"],
  ["Call the bluff", "hangman --bluff"],
  ["Twenty Questions", "twenty"],
  ["Twenty Questions, classic", "twenty --classic"],
  ["Twenty Questions, you ask", "twenty --ask"],
  ["Merkle Race", "race"],
  ["Statistics", "stats"],
  ["Play in a browser", "web"],
] as const;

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
