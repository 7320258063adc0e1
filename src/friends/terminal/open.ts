/** `fibber open`: for a friend's link, or the code of a stored round. */
import { accept, InputError, reject } from "../../core/errors.ts";
import { isTerminal } from "../../core/terminal/input.ts";
import { baseOf } from "../../core/terminal/link-flags.ts";
import { EXIT, paint, plain, report } from "../../core/terminal/output.ts";
import { openTalk } from "../../core/terminal/talk.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import type { HangmanOptions } from "../../hangman/terminal/session.ts";
import { codeOf, groupCode } from "../../merkle/rules/seal.ts";
import { describePad, type OpenedSeal, receiveLink, receiveOpening } from "../modes/arrivals.ts";
import { type FriendLink, readLink } from "../rules/link.ts";
import { headlineOf } from "../rules/verdict.ts";
import { device } from "./device.ts";
import { keepScore } from "./score-pad.ts";

/** Starts a score pad, checks an opening, or plays a challenge. */
export async function open(pasted: string, options: HangmanOptions): Promise<void> {
  const arrival = await receiveLink(device, await linkIn(pasted));
  if (arrival.kind === "rally")
    return (await import("./rally.ts")).openRally(arrival, baseOf(options, pasted), options);
  if (arrival.kind === "opening") return announce(arrival, options.json);
  const { pad, isStored } = arrival;
  const opening = await keepScore(pad, isStored, options.json);
  if (opening)
    await announce(await receiveOpening(device, opening, codeOf(pad.seal)), options.json);
}

async function linkIn(pasted: string): Promise<FriendLink> {
  const code = groupCode(pasted.toUpperCase().replace(/[\s-]/g, ""));
  if (!/^(\w{4}-){2}\w{4}$/.test(code)) return readLink(pasted);
  const pad = await device.pads.get(code);
  if (pad) return { kind: "seal", seal: pad.seal };
  throw new InputError(
    `There is no score pad ${code} here. "fibber seal list" shows those that there are.`,
  );
}

async function announce(opened: OpenedSeal, json?: boolean): Promise<void> {
  const { verdict, choices } = opened;
  const isAsking = choices.length > 0;
  process.exitCode = verdict.verified ? EXIT.done : EXIT.checkFailed;
  const tint = isAsking ? paint.yellow : verdict.verified ? paint.green : paint.red;
  const heading = paint.bold(tint(`${headlineOf(verdict.finding)}${isAsking ? "" : "."}`));
  const canAsk = isTerminal() && !json;
  const way =
    isAsking && !canAsk
      ? ' It is not verified. To say which, run "fibber open CODE" and paste this link there.'
      : "";
  const message = verdict.message + way;
  report(json, { event: "opened", ...verdict, message }, `${heading}\n${wrap(plain(message))}`);
  const played = isAsking && canAsk && (await askWhich(opened));
  if (played) await announce(await receiveOpening(device, opened.opening, played));
}

async function askWhich({ choices }: OpenedSeal): Promise<string | undefined> {
  const talk = await openTalk(false, (text: string) => text);
  talk.say(choices.map((pad, index) => ` ${index + 1}  ${plain(describePad(pad))}`).join("\n"));
  const label = "The round whose code you played under (Enter if you are not sure): ";
  return talk.ask({ for: "round", label }, (line) => {
    const pad = choices[Number(line) - 1];
    if (pad || line.trim() === "") return accept(pad && codeOf(pad.seal));
    return reject("no-choice", `Type a number from 1 to ${choices.length}.`);
  });
}
