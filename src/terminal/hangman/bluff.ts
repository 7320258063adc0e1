/** `fibber hangman --bluff`. */
import { randomBytes } from "node:crypto";
import { accept } from "../../engine/errors.ts";
import { type Settings, startRound, viewRound } from "../../engine/hangman/round.ts";
import { bluffSettings, type Call, call, reckon, sealRound } from "../../engine/seal/bluff.ts";
import { KEY_BYTES } from "../../engine/seal/seal.ts";
import { type Command, hintCommand, playRound, type Table } from "./dialogue.ts";

/** Plays one round against a host that has sealed a word. There is no undo: it would show the lie. */
export async function playBluff(table: Table, settings: Settings, list: string): Promise<void> {
  const { talk } = table;
  const round = startRound(bluffSettings(settings));
  const bluff = sealRound(round, randomBytes(KEY_BYTES));
  const { root } = bluff.seal;
  let made: Call | undefined;
  const callCommand: Command = (play) => {
    const result = call(play.round, bluff, made);
    if (!result.ok) return result;
    made = result.value;
    talk.say({ event: "call", root, ...made });
    return accept({ ...play, over: made.caught });
  };
  talk.say({ event: "seal", code: bluff.opening.code, root });
  await playRound(
    table,
    {
      label: { mode: "bluff", host: "bluff", list },
      commands: new Map([
        ["/hint", hintCommand(table)],
        ["/call", callCommand],
      ]),
      result(play) {
        const { won, word, points } = reckon(play.round, bluff, made);
        return { won, word: viewRound(play.round).word ?? word, points };
      },
      epilogue: (play) => ({ event: "reckoning", ...reckon(play.round, bluff, made) }),
    },
    round,
  );
}
