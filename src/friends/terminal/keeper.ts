/** `fibber seal`: the side that keeps the secret. */
import { randomBytes } from "node:crypto";
import { InputError } from "../../core/errors.ts";
import { resumeMode } from "../../core/modes/round.ts";
import { baseOf, warnOfReach } from "../../core/terminal/link-flags.ts";
import { paint, plain, report, write } from "../../core/terminal/output.ts";
import { openTalk } from "../../core/terminal/talk.ts";
import { count } from "../../core/text/phrases.ts";
import { KEY_BYTES, type Rules } from "../../merkle/rules/seal.ts";
import { padStatus } from "../modes/arrivals.ts";
import { linksOf } from "../modes/links.ts";
import { sealed } from "../modes/score-pad.ts";
import { sealSecret } from "../rules/secret.ts";
import { device } from "./device.ts";
import { type FriendOptions, missesOf } from "./flags.ts";

/** The flags of `fibber seal`. */
export interface KeeperOptions extends FriendOptions {
  readonly alphabet?: string;
}

/** Seals a secret, stores it, and prints both links. */
export async function seal(game: Rules["game"], options: KeeperOptions): Promise<void> {
  if (options.alphabet !== undefined && !/\p{L}/u.test(options.alphabet))
    throw new InputError("--alphabet: it holds no letters.");
  const [misses, base] = [missesOf(options), warnOfReach(baseOf(options))];
  const talk = await openTalk(options.json, () => undefined);
  const label = game === "hangman" ? "Your secret word: " : "What are you thinking of? ";
  const made = await talk.ask({ for: "secret", label }, (line) =>
    sealSecret(game, line, randomBytes(KEY_BYTES), { misses, alphabet: options.alphabet }),
  );
  const record = { v: 1, at: new Date().toISOString(), base, ...made } as const;
  const { code, link, opening } = linksOf(record, base);
  const isSaved = await device.kept.change(code, () => record);
  const text = [
    `\nSealed as ${paint.bold(code)}. Send this now:\n\n${link}`,
    `Send this when the round is over. It gives the secret away:\n\n${opening}`,
    isSaved
      ? paint.dim('"fibber seal list" shows both again.')
      : paint.yellow("This seal cannot be saved here, so copy both links now."),
  ];
  report(options.json, { event: "sealed", link, opening, code }, text.join("\n\n"));
}

/** Lists the secrets that this player keeps, with their links, and the rounds that they guess. */
export async function listSeals(options: KeeperOptions): Promise<void> {
  const [mine, theirs] = [
    oldestFirst(await device.kept.all()),
    oldestFirst(await device.pads.all()),
  ];

  for (const record of mine) {
    const { code, link, opening } = linksOf(record, baseOf({ base: options.base ?? record.base }));
    const [game, secret] = [record.seal.game, record.opening.secret];
    const text = `${paint.bold(code)}  ${game}: you keep "${plain(secret)}"\n  First link:   ${link}\n  Opening link: ${opening}`;
    report(options.json, { event: "kept", code, game, secret, link, opening }, text);
  }
  for (const pad of theirs) {
    const { code, game, pattern } = resumeMode(sealed, pad, {}).view;
    const turns = pad.notes.length;
    const status = padStatus(pad);
    const text = `${paint.bold(code)}  ${game}: you guess, ${count(turns, "turn")} noted, ${status}  ${pattern}`;
    report(options.json, { event: "pad", code, game, turns, status }, text.trimEnd());
  }
  if (!options.json && mine.length + theirs.length === 0)
    write('No seals yet. Try "fibber seal hangman".\n');
}

function oldestFirst<Dated extends { readonly at: string }>(records: Dated[]): Dated[] {
  return records.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
