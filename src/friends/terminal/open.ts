/** `fibber open`: for a friend's link, or the code of a stored round. */

import { InputError } from "../../core/errors.ts";
import { baseOf } from "../../core/terminal/link-flags.ts";
import { EXIT, paint, plain, report } from "../../core/terminal/output.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { loadWords } from "../../hangman/node/words.ts";
import { hasWord } from "../../hangman/rules/word-list.ts";
import type { HangmanOptions } from "../../hangman/terminal/session.ts";
import { groupCode, type Opening } from "../../merkle/rules/seal.ts";
import { receiveOpening, receiveSeal } from "../modes/arrivals.ts";
import { readLink } from "../modes/links.ts";
import type { PadRecord } from "../rules/records.ts";
import { headlineOf } from "../rules/verdict.ts";
import { keepScore } from "./score-pad.ts";
import { early, pads } from "./seal-files.ts";

const device = () => ({ pads: pads.all(), early: early.all() });

/** Starts a score pad, checks an opening, or plays a challenge. */
export async function open(pasted: string, options: HangmanOptions): Promise<void> {
  const code = groupCode(pasted.toUpperCase().replace(/[\s-]/g, ""));
  const isCode = /^(\w{4}-){2}\w{4}$/.test(code);
  const link = isCode ? ({ kind: "seal", seal: padNamed(code).seal } as const) : readLink(pasted);
  if (link.kind === "rally")
    return (await import("./rally.ts")).openRally(link.rally, baseOf(options, pasted), options);
  if (link.kind === "opening") return judge(link.opening, options);
  const pad = receiveSeal(link.seal, device(), new Date().toISOString());
  const { played, opening } = await keepScore(pad, pads.save(pad), options.json);
  if (opening) judge(opening, options, played);
}

function padNamed(code: string): PadRecord {
  const pad = pads.get(code);
  if (pad) return pad;
  throw new InputError(
    `There is no score pad ${code} here. "fibber seal list" shows those that there are.`,
  );
}

function judge(opening: Opening, { json }: HangmanOptions, played?: PadRecord): void {
  const at = new Date().toISOString();
  const isListed = (word: string) => hasWord(loadWords(), word);
  const arrival = receiveOpening(opening, device(), { at, played, isListed });
  if (arrival.closed) pads.save(arrival.closed);
  if (arrival.early) early.save(arrival.early);
  const { verdict } = arrival;
  if (!verdict.verified) process.exitCode = EXIT.checkFailed;
  const tint = verdict.finding === "verified" ? paint.green : paint.red;
  const heading = paint.bold(tint(`${headlineOf(verdict.finding)}.`));
  report(json, { event: "opened", ...verdict }, `${heading}\n${wrap(plain(verdict.message))}`);
}
