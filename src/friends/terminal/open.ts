/** `fibber open`: for a friend's link, or the code of a stored round. */

import { InputError } from "../../core/errors.ts";
import { baseOf } from "../../core/terminal/link-flags.ts";
import { EXIT, paint, plain, report } from "../../core/terminal/output.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { loadWords } from "../../hangman/node/words.ts";
import { hasWord } from "../../hangman/rules/word-list.ts";
import type { HangmanOptions } from "../../hangman/terminal/session.ts";
import { codeOf, groupCode, type Opening } from "../../merkle/rules/seal.ts";
import { receiveOpening, receiveSeal } from "../modes/arrivals.ts";
import { readLink } from "../modes/links.ts";
import type { PadRecord } from "../rules/records.ts";
import { headlineOf } from "../rules/verdict.ts";
import { keepScore } from "./score-pad.ts";
import { early, pads } from "./seal-files.ts";

const device = async () => ({ pads: await pads.all(), early: await early.all() });

/** Starts a score pad, checks an opening, or plays a challenge. */
export async function open(pasted: string, options: HangmanOptions): Promise<void> {
  const code = groupCode(pasted.toUpperCase().replace(/[\s-]/g, ""));
  const isCode = /^(\w{4}-){2}\w{4}$/.test(code);
  const link = isCode
    ? ({ kind: "seal", seal: (await padNamed(code)).seal } as const)
    : readLink(pasted);
  if (link.kind === "rally")
    return (await import("./rally.ts")).openRally(link.rally, baseOf(options, pasted), options);
  if (link.kind === "opening") return judge(link.opening, options);
  const pad = receiveSeal(link.seal, await device(), new Date().toISOString());
  const { played, opening } = await keepScore(
    pad,
    await pads.change(codeOf(pad.seal), (old) => old ?? pad),
    options.json,
  );
  if (opening) await judge(opening, options, played);
}

async function padNamed(code: string): Promise<PadRecord> {
  const pad = await pads.get(code);
  if (pad) return pad;
  throw new InputError(
    `There is no score pad ${code} here. "fibber seal list" shows those that there are.`,
  );
}

async function judge(
  opening: Opening,
  { json }: HangmanOptions,
  played?: PadRecord,
): Promise<void> {
  const at = new Date().toISOString();
  const isListed = (word: string) => hasWord(loadWords(), word);
  const arrival = receiveOpening(opening, await device(), { at, played, isListed });
  if (arrival.closed)
    await pads.change(opening.code, (old) => (old?.verdict ? old : arrival.closed));
  if (arrival.early) await early.change(opening.code, (old) => old ?? arrival.early);
  const { verdict } = arrival;
  if (!verdict.verified) process.exitCode = EXIT.checkFailed;
  const tint = verdict.finding === "verified" ? paint.green : paint.red;
  const heading = paint.bold(tint(`${headlineOf(verdict.finding)}.`));
  report(json, { event: "opened", ...verdict }, `${heading}\n${wrap(plain(verdict.message))}`);
}
