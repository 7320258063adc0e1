/** `fibber share`: one link that holds a set or a deck. */

import { InputError, unwrap } from "../../core/errors.ts";
import { lengthWarning } from "../../core/links/base.ts";
import { baseOf, warnOfReach } from "../../core/terminal/link-flags.ts";
import { report, warn } from "../../core/terminal/output.ts";
import { tableLosses } from "../../twenty/rules/formats/losses.ts";
import { openDeck } from "../../twenty/terminal/open-deck.ts";
import { titleOfFile } from "../modes/intake.ts";
import { formatSharedLink, type Shared } from "../rules/shared.ts";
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
  const base = baseOf(options);
  const link = unwrap(formatSharedLink(await sharedOf(options), base), options.set ?? options.deck);
  warnOfReach(base);
  const tooLong = lengthWarning(link);
  if (tooLong)
    warn(`${tooLong} If so, send the file itself, or have the web app save it as one page.`);
  report(options.json, { event: "shared", link }, link);
}

async function sharedOf({ set, deck, ...options }: ShareOptions): Promise<Shared> {
  if (set !== undefined) return { kind: "set", set: await loadSet(set, options) };
  if (deck === undefined) throw new InputError("Say what to share: --set FILE or --deck FILE.");
  const opened = await openDeck(deck);
  tableLosses(opened).forEach(warn);
  return { kind: "deck", title: titleOfFile(deck), mode: "smart", deck: opened };
}
