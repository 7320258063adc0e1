/** `fibber hangman --bluff`. */
import { randomBytes } from "node:crypto";
import { startMode } from "../../core/modes/round.ts";
import { KEY_BYTES } from "../../merkle/rules/seal.ts";
import { bluff } from "../modes/bluff.ts";
import type { HangmanResources } from "../modes/game.ts";
import type { ListSetup } from "../modes/plain.ts";
import { playRound } from "./dialogue.ts";
import type { Session } from "./session.ts";

/** Plays one round against a host that has sealed a word. */
export async function playBluff(
  session: Session,
  setup: ListSetup,
  resources: HangmanResources,
): Promise<void> {
  const { talk } = session;
  const key = randomBytes(KEY_BYTES).toString("hex");
  const round = startMode(bluff, { ...setup, key }, resources);
  const { code, root } = round.view.bluff;
  talk.say({ event: "seal", code, root });
  await playRound(session, round, {
    moved({ bluff: { call } }, move) {
      if (call && move.type === "call")
        talk.say({ event: "call", root, leaves: call.leaves, caught: call.caught });
    },
    result: ({ bluff: { reckoning } }) => ({ points: reckoning?.points }),
    ended: ({ bluff: { reckoning } }) =>
      reckoning && talk.say({ event: "reckoning", ...reckoning }),
  });
}
