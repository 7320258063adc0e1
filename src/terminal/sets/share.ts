/** `fibber share`: one link that holds a set or a deck. */
import { InputError, unwrap } from "../../engine/errors.ts";
import { reachWarning, readBase } from "../../play/friends/links.ts";
import { titleOfFile } from "../../play/sets/reading.ts";
import { formatSharedLink, type Shared } from "../../play/sets/sharing.ts";
import { report, warn } from "../io/output.ts";
import { openDeck } from "../twenty/open-deck.ts";
import { DEFAULT_PORT, webAddress } from "../web-address.ts";
import { loadSet, type SetOptions } from "./load.ts";

/** The flags of `fibber share`. */
export interface ShareOptions extends SetOptions {
  readonly set?: string;
  readonly deck?: string;
  readonly base?: string;
  readonly json?: boolean;
}

/** Prints the link alone. */
export async function share(options: ShareOptions): Promise<void> {
  const typed = options.base ?? (process.env.FIBBER_BASE || webAddress(DEFAULT_PORT));
  const base = unwrap(readBase(typed), options.base === undefined ? "FIBBER_BASE" : "--base");
  const link = unwrap(formatSharedLink(await sharedOf(options), base), options.set ?? options.deck);
  const warning = reachWarning(base);
  if (warning) warn(`${warning} Set --base or FIBBER_BASE to a copy that is online.`);
  report(options.json, { event: "shared", link }, link);
}

async function sharedOf({ set, deck, ...options }: ShareOptions): Promise<Shared> {
  if (set !== undefined) return { kind: "set", set: await loadSet(set, options) };
  if (deck === undefined) throw new InputError("Say what to share: --set FILE or --deck FILE.");
  return { kind: "deck", title: titleOfFile(deck), mode: "smart", deck: await openDeck(deck) };
}
