/** `fibber challenge`: picks a secret for a friend to find, and prints its link. */

import { accept, InputError, type Result, unwrap } from "../../core/errors.ts";
import { baseOf, warnOfReach } from "../../core/terminal/link-flags.ts";
import { plain, report, write } from "../../core/terminal/output.ts";
import { openTalk } from "../../core/terminal/talk.ts";
import { quoted, series } from "../../core/text/phrases.ts";
import { loadWords } from "../../hangman/node/words.ts";
import { hostNamed } from "../../hangman/rules/hosts/all.ts";
import { readLanguage, suggestLanguage } from "../../hangman/rules/language.ts";
import { readPhrase } from "../../hangman/rules/phrase.ts";
import { readLength, suggestLength } from "../../hangman/rules/settings.ts";
import { builtInDeck, DECKS } from "../../twenty/rules/built-in.ts";
import { openDeck } from "../../twenty/terminal/open-deck.ts";
import {
  challengeWith,
  isOwnRally,
  keepRally,
  type RallyRecord,
  replyTo,
  unanswered,
  unfinished,
} from "../modes/rallies.ts";
import { describeSecret, readItem } from "../modes/secrets.ts";
import { readLink } from "../rules/link.ts";
import type { Rally, Secret } from "../rules/rally.ts";
import { formatRally } from "../rules/rally.ts";
import { readHint } from "../rules/secret.ts";
import { device } from "./device.ts";
import { type FriendOptions, missesOf } from "./flags.ts";

/** The flags of `fibber challenge`. */
export interface ChallengeOptions extends FriendOptions {
  readonly hint?: string;
  readonly language?: string;
  readonly deck?: string;
  readonly host?: string;
  readonly length?: string;
  readonly reply?: string;
  readonly list?: boolean;
}

/** Prints a link that a friend plays alone. */
export async function challenge(options: ChallengeOptions): Promise<void> {
  const base = baseOf(options, options.reply);
  if (options.list) return list(base, options.json);
  warnOfReach(base);
  const records = options.reply === undefined ? [] : await device.rallies.all();
  const answered = options.reply === undefined ? undefined : answerable(options.reply, records);
  const secret = await secretOf(options);
  const record = challengeWith(secret, answered, records, device.now());
  await send(record, base, options.json);
}

/** Stores a new challenge, and prints its link. */
export async function send(
  record: RallyRecord,
  base: string,
  json: boolean | undefined,
): Promise<void> {
  const link = formatRally(record.rally, base);
  await keepRally(device.rallies, record);
  const held = record.rally.result ? "It holds your result too, and" : "It";
  const text = `\nSend this. ${held} hides your secret only from a glance:\n\n${link}`;
  report(json, { event: "challenge", link }, text);
}

/** A typed word or phrase. */
export function readHangmanSecret(
  typed: string,
  { language, ...rules }: { misses: number; hint: string; language?: string },
): Result<Secret> {
  const phrase = readPhrase(typed);
  if (!phrase.ok) return phrase;
  const { locale } = Intl.DateTimeFormat().resolvedOptions();
  language ??= suggestLanguage(phrase.value, [locale]);
  return accept({ ...rules, phrase: phrase.value, language });
}

async function secretOf(options: ChallengeOptions): Promise<Secret> {
  const misses = missesOf(options);
  if (options.host !== undefined) {
    const list = loadWords();
    const length = unwrap(readLength(list, options.length ?? `${suggestLength(list)}`), "--length");
    return { misses, length, host: hostNamed(options.host).name };
  }
  if (options.length !== undefined)
    throw new InputError("--length goes with --host. Your own word has its own length.");
  const hint = unwrap(readHint(options.hint ?? ""), "--hint");
  const ask = async <Value>(label: string, read: (line: string) => Result<Value>) =>
    (await openTalk(options.json, () => undefined)).ask({ for: "secret", label }, read);
  if (options.deck !== undefined) {
    const name = deckNamed(options.deck);
    const decks = { [name]: await openDeck(name) };
    return { ...(await ask("What are they to find? ", (line) => readItem(line, decks))), hint };
  }
  const language =
    options.language === undefined
      ? undefined
      : unwrap(readLanguage(options.language), "--language");
  return ask("Your word or phrase: ", (line) =>
    readHangmanSecret(line, { misses, hint, language }),
  );
}

function deckNamed(name: string): string {
  if (builtInDeck(name)) return name;
  const names = series(
    DECKS.map((deck) => deck.name),
    "or",
  );
  throw new InputError(
    `--deck: your friend needs the deck too, so choose ${names}, not ${quoted(name)}.`,
  );
}

function answerable(pasted: string, records: readonly RallyRecord[]): Rally {
  const link = readLink(pasted);
  if (link.kind !== "rally")
    throw new InputError("--reply: this link is not a challenge or a result.");
  if (link.rally.score && isOwnRally(link.rally, records))
    throw new InputError("--reply: this is your own link. Give the one that your friend sent.");
  if (link.rally.challenge && !replyTo(link.rally, records))
    throw new InputError('--reply: play this challenge first, with "fibber open".');
  return link.rally;
}

async function list(base: string, json: boolean | undefined): Promise<void> {
  const stored = await device.rallies.all();
  const [records, results] = [unfinished(stored), unanswered(stored)];
  for (const { own, rally } of records) {
    const [turn, link] = [own ? "theirs" : "yours", formatRally(rally, base)];
    const about = rally.challenge && describeSecret(rally.challenge.secret);
    const text = `${own ? "Their" : "Your"} turn to find ${about}\n  ${link}`;
    report(json, { event: "unfinished", turn, link }, text);
  }
  for (const { rally } of results) {
    const link = formatRally(rally, base);
    const text = `Your result on "${plain(rally.result?.answer ?? "")}", if you have not sent it\n  ${link}`;
    report(json, { event: "unanswered", link }, text);
  }
  if (!json && records.length + results.length === 0) write("No challenge is unfinished.\n");
}
