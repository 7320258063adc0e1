/** The functions of `fibber/hangman` that check or convert their arguments first. */
import { checkSeed } from "../../core/arguments.ts";
import { asWordList } from "./any-list.ts";
import { hostNamed } from "./hosts/all.ts";
import * as rounds from "./round.ts";
import * as lists from "./word-list.ts";

/**
 * Starts a round. The list may be an array of words, and the host a built-in one's name. Throws an
 * `InputError` for settings that cannot be played.
 */
export function startRound(
  settings: Omit<rounds.Settings, "list" | "host"> & {
    readonly list: lists.WordList | readonly string[];
    readonly host?: rounds.Settings["host"] | string;
  },
): rounds.Round {
  checkSeed(settings);
  const host = typeof settings.host === "string" ? hostNamed(settings.host).host : settings.host;
  return rounds.startRound({ ...settings, list: asWordList(settings.list), host });
}

/** Reads words separated by white space, commas or semicolons. `source` names them in errors. */
export function parseWordList(
  content: string | Uint8Array | readonly string[],
  source?: string,
): lists.WordList {
  return typeof content === "string" || ArrayBuffer.isView(content)
    ? lists.parseWordList(content, source)
    : asWordList(content);
}
