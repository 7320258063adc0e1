/** `fibber seal` and `fibber challenge`: the side that makes links. */
import { randomBytes } from "node:crypto";
import { InputError, unwrap } from "../../engine/errors.ts";
import { count } from "../../engine/text/phrases.ts";
import { loadWords } from "../../node/words.ts";
import { padStatus } from "../../play/friends/arrivals.ts";
import {
  type Challenge,
  FRIENDLY_MISSES,
  formatLink,
  KEY_BYTES,
  linksOf,
  type Rules,
  reachWarning,
  readBase,
  readHint,
  readWord,
  sealSecret,
} from "../../play/friends/links.ts";
import { sealed } from "../../play/friends/score-pad.ts";
import { hostNamed } from "../../play/hangman/hosts.ts";
import { readLength, readMisses, suggestLength } from "../../play/hangman/sizes.ts";
import { resumeMode } from "../../play/round.ts";
import { paint, plain, report, warn, write } from "../io/output.ts";
import { openTalk } from "../io/talk.ts";
import { kept, pads } from "../store/seal-files.ts";
import { DEFAULT_PORT, webAddress } from "../web-address.ts";

/** The flags of the commands that make links. */
export interface KeeperOptions {
  readonly json?: boolean;
  readonly base?: string;
  readonly misses?: string;
  readonly alphabet?: string;
  readonly hint?: string;
  readonly host?: string;
  readonly length?: string;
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
  const isSaved = kept.save(record);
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
export function listSeals(options: KeeperOptions): void {
  const [mine, theirs] = [kept.all(), pads.all()];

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

/** Prints a link that a friend plays alone: on the player's word, or against a host in disguise. */
export async function challenge(options: KeeperOptions): Promise<void> {
  const base = warnOfReach(baseOf(options));
  const link = formatLink({ kind: "challenge", challenge: await challengeOf(options) }, base);
  report(
    options.json,
    { event: "challenge", link },
    `\nSend this. It hides its word from a glance, and no more:\n\n${link}`,
  );
}

async function challengeOf(options: KeeperOptions): Promise<Challenge> {
  const misses = missesOf(options);
  if (options.host !== undefined) {
    const list = loadWords();
    const length = unwrap(readLength(list, options.length ?? `${suggestLength(list)}`), "--length");
    return { misses, length, host: hostNamed(options.host).name };
  }
  if (options.length !== undefined)
    throw new InputError("--length goes with --host. Your own word has its own length.");
  const hint = unwrap(readHint(options.hint ?? ""), "--hint");
  const talk = await openTalk(options.json, () => undefined);
  return {
    misses,
    word: await talk.ask({ for: "secret", label: "Your word: " }, readWord),
    hint,
  };
}

function missesOf({ misses }: KeeperOptions): number {
  return misses === undefined ? FRIENDLY_MISSES : unwrap(readMisses(misses), "--misses");
}

function baseOf(options: KeeperOptions): string {
  const typed = options.base ?? (process.env.FIBBER_BASE || webAddress(DEFAULT_PORT));
  return unwrap(readBase(typed), options.base === undefined ? "FIBBER_BASE" : "--base");
}

function warnOfReach(base: string): string {
  const warning = reachWarning(base);
  if (warning) warn(`${warning} Set --base or FIBBER_BASE to a copy that is online.`);
  return base;
}
