/** `fibber hangman`: checks the flags, asks for what they leave open, and starts the mode. */
import { basename } from "node:path";
import { accept, unwrap } from "../../core/errors.ts";
import { startMode } from "../../core/modes/round.ts";
import { warn } from "../../core/terminal/output.ts";
import { playRounds } from "../../core/terminal/talk.ts";
import { ENGLISH } from "../modes/lists.ts";
import { hangman as plain } from "../modes/plain.ts";
import { isCommon, loadWords } from "../node/words.ts";
import { suggestMisses } from "../rules/advice.ts";
import { hostNamed } from "../rules/hosts/all.ts";
import { readLength, readMisses, suggestLength } from "../rules/settings.ts";
import type { WordList } from "../rules/word-list.ts";
import { playRound } from "./dialogue.ts";
import { type HangmanOptions, openSession, type Session } from "./session.ts";

/** Loads a list, and says on standard error what in it was not read as it stands. */
export function openWords(path: string | undefined, list: WordList = loadWords(path)): WordList {
  list.notices?.forEach(warn);
  if (list.hasPhrases) warn("To keep phrases whole and show clues, use --set in place of --words.");
  return list;
}

/** Plays Hangman. */
export async function hangman(options: HangmanOptions): Promise<void> {
  if (options.daily !== undefined) return (await import("./daily.ts")).playDaily(options);
  const host = hostNamed(options.host).name;
  const fixedMisses =
    options.misses === undefined ? undefined : unwrap(readMisses(options.misses), "--misses");
  const inLanguage =
    options.language === undefined
      ? undefined
      : (await import("./language.ts")).loadWordsIn(options.language, options.words);
  const words = openWords(options.words, inLanguage);
  const fixedLength =
    options.length === undefined
      ? undefined
      : unwrap(readLength(words, options.length), "--length");
  const list = options.words === undefined ? ENGLISH : `file:${basename(options.words)}`;
  const resources = { lists: { [list]: words }, isCommon };
  const session = await openSession(options);
  const { talk } = session;
  if (talk.interactive) {
    const text = `Guess a letter or the whole word. You can also type /hint${options.bluff ? ", /call" : ""} or /giveup.`;
    talk.say({ event: "note", text });
  }
  await playRounds(talk, options.seed, async (seed) => {
    const length = fixedLength ?? (await askLength(session, words));
    const misses = fixedMisses ?? (await askMisses(session, words, length));
    const setup = { seed, list, length, misses };
    if (options.bluff) await (await import("./bluff.ts")).playBluff(session, setup, resources);
    else await playRound(session, startMode(plain, { ...setup, host }, resources));
  });
}

function askLength({ talk }: Session, list: WordList): Promise<number> {
  const suggested = suggestLength(list);
  const prompt = { for: "length", label: `How many letters? [${suggested}] ` };
  return talk.ask(prompt, (line) => (line.trim() ? readLength(list, line) : accept(suggested)));
}

function askMisses({ talk }: Session, list: WordList, length: number): Promise<number> {
  // The suggestion takes a search, which a script that names its own number should not wait for.
  const shown = talk.interactive ? suggestMisses(list, length) : undefined;
  const prompt = { for: "misses", label: `How many misses? ${shown ? `[${shown}] ` : ""}` };
  return talk.ask(prompt, (line) =>
    line.trim() ? readMisses(line) : accept(shown ?? suggestMisses(list, length)),
  );
}
