/** `fibber hangman`: checks the flags, asks for what they leave open, and starts the mode. */
import { basename } from "node:path";
import { accept, unwrap } from "../../engine/errors.ts";
import { suggestMisses } from "../../engine/hangman/advice.ts";
import { hostNamed } from "../../engine/hangman/hosts/all.ts";
import { startRound } from "../../engine/hangman/round.ts";
import { readLength, readMisses, suggestLength } from "../../engine/hangman/settings.ts";
import { describeSkipped, type WordList } from "../../engine/hangman/word-list.ts";
import { isCommon, loadWords } from "../../node/words.ts";
import { warn } from "../io/output.ts";
import { type GameOptions, openTalk, playRounds } from "../io/talk.ts";
import { playRound, type Table, usualCommands } from "./dialogue.ts";
import { renderHangman } from "./screen.ts";

/** The flags of `fibber hangman`. */
export interface HangmanOptions extends GameOptions {
  readonly words?: string;
  readonly length?: string;
  readonly misses?: string;
  readonly host?: string;
  readonly debug?: boolean;
  readonly daily?: string | true;
  readonly bluff?: boolean;
  readonly review?: boolean;
}

/** Loads a list, and says on standard error how many of its entries are not words. */
export function openWords(path: string | undefined): WordList {
  const list = loadWords(path);
  if (list.skipped > 0) warn(`${path}: ${describeSkipped(list.skipped)}.`);
  return list;
}

/** Opens the dialogue that rounds are played in. */
export async function openTable({ json, debug, review }: HangmanOptions): Promise<Table> {
  return { talk: await openTalk(json, renderHangman), debug, review };
}

/** Plays Hangman. */
export async function hangman(options: HangmanOptions): Promise<void> {
  const { name, host } = hostNamed(options.host);
  const fixedMisses =
    options.misses === undefined ? undefined : unwrap(readMisses(options.misses), "--misses");
  const list = openWords(options.words);
  const fixedLength =
    options.length === undefined ? undefined : unwrap(readLength(list, options.length), "--length");
  const table = await openTable(options);
  if (options.daily !== undefined)
    return (await import("./daily.ts")).playDaily(table, list, options.daily);

  const listName = options.words === undefined ? "english" : `file:${basename(options.words)}`;
  const mode = {
    label: { mode: "plain", host: name, list: listName },
    commands: usualCommands(table),
  };
  if (table.talk.interactive) {
    table.talk.say({
      event: "note",
      text: `Guess a letter or the whole word. You can also type /hint or ${options.bluff ? "/call" : "/undo"}.`,
    });
  }
  await playRounds(table.talk, options.seed, async (seed) => {
    const length = fixedLength ?? (await askLength(table, list));
    const misses = fixedMisses ?? (await askMisses(table, list, length));
    const settings = { list, length, misses, seed, host, isCommon };
    if (options.bluff) await (await import("./bluff.ts")).playBluff(table, settings, listName);
    else await playRound(table, mode, startRound(settings));
  });
}

function askLength({ talk }: Table, list: WordList): Promise<number> {
  const suggested = suggestLength(list);
  const prompt = { for: "length", label: `How many letters? [${suggested}] ` };
  return talk.ask(prompt, (line) => (line.trim() ? readLength(list, line) : accept(suggested)));
}

function askMisses({ talk }: Table, list: WordList, length: number): Promise<number> {
  // The suggestion takes a search, which a script that names its own number should not wait for.
  const shown = talk.interactive ? suggestMisses(list, length) : undefined;
  const prompt = { for: "misses", label: `How many misses? ${shown ? `[${shown}] ` : ""}` };
  return talk.ask(prompt, (line) =>
    line.trim() ? readMisses(line) : accept(shown ?? suggestMisses(list, length)),
  );
}
