/** The word list and the host that a round names. */
import { InputError } from "../../core/errors.ts";
import { isOwn, resourceIn } from "../../core/modes/resources.ts";
import { checksumOf } from "../../core/text/checksum.ts";
import { asWordList } from "../rules/any-list.ts";
import type { Host } from "../rules/host.ts";
import { hostNamed } from "../rules/hosts/all.ts";
import type { WordList } from "../rules/word-list.ts";
import type { HangmanResources } from "./game.ts";

/** The name of the built-in list. */
export const ENGLISH = "english";

/** A list by its name. */
export function listIn(resources: HangmanResources, name: string): WordList {
  return asWordList(resourceIn(resources.lists, "lists", name));
}

/** The caller's own host of a name, or else the built-in one. */
export function hostIn({ hosts = {} }: HangmanResources, name: string): Host {
  return (Object.hasOwn(hosts, name) && hosts[name]) || hostNamed(name).host;
}

/** What a saved round keeps of a player's own list, to notice when that has been replaced. */
export function listChecksum(name: string, list: WordList, length: number): number | undefined {
  return isOwn(name) ? checksumOf(list.words(length).join()) : undefined;
}

/** Throws if a list is not the one that a round began with. */
export function checkList(name: string, list: WordList, length: number, saved?: number): void {
  if (saved !== undefined && saved !== listChecksum(name, list, length))
    throw new InputError("Its word list has changed since it began.");
}
