/** The guesser's score pad for a sealed round. Every note is saved as it is made. */
import { accept, InputError, type Result, reject } from "../../core/errors.ts";
import { type Round, resumeMode } from "../../core/modes/round.ts";
import { paint, plain, warn } from "../../core/terminal/output.ts";
import { commandIn, openTalk, type Prompt, type Talk } from "../../core/terminal/talk.ts";
import { wrap } from "../../core/terminal/wrap.ts";
import { count } from "../../core/text/phrases.ts";
import { drawBoard } from "../../hangman/terminal/gallows.ts";
import type { Opening } from "../../merkle/rules/seal.ts";
import { openingIn } from "../modes/links.ts";
import {
  LATE_WARNING,
  type SealedMove,
  type SealedView,
  sealed,
  writeOnPad,
} from "../modes/score-pad.ts";
import type { PadRecord } from "../rules/records.ts";
import { device } from "./device.ts";

type Sealed = Round<SealedMove, SealedView>;
type PadEvent = { readonly event: "pad" } & Pick<
  SealedView,
  "code" | "game" | "pattern" | "wrong" | "left" | "over" | "notes"
>;

/** Takes notes until the player pastes the opening link, and gives that, or leaves. */
export async function keepScore(
  start: PadRecord,
  isSaved: boolean,
  json?: boolean,
): Promise<Opening | undefined> {
  const talk = await openTalk(json, (event: PadEvent) => render(event, start.seal.misses));
  let played = start;
  for (let isFirst = true; ; isFirst = false) {
    const round = resumeMode(sealed, played, {});
    const { code, game, pattern, wrong, left, over, notes, verdict } = round.view;
    if (!json && isFirst) talk.input.print(introduction(round.view, isSaved));
    talk.say({ event: "pad", code, game, pattern, wrong, left, over, notes });
    if (verdict) return undefined;
    const typed = await talk.ask(promptFor(round.view), (line) => readLine(round, line));
    if (!("next" in typed)) return typed.opening;
    const reply = typed.next.view.asked && (await askReply(talk, typed.next));
    const written = await writeOnPad(
      device.pads,
      played,
      reply ? [typed.move, reply] : [typed.move],
    );
    if (!written.ok) warn(`The pad has changed in another window. ${written.message}`);
    played = (await device.pads.get(code)) ?? played;
  }
}

function askReply(talk: Talk<PadEvent>, round: Sealed): Promise<SealedMove> {
  return talk.ask(promptFor(round.view), (text) => {
    const move = { type: "reply", text, at: new Date().toISOString() } as const;
    const next = round.play(move);
    return next.ok ? accept(move) : next;
  });
}

function readLine(
  round: Sealed,
  line: string,
): Result<{ move: SealedMove; next: Sealed } | { opening?: Opening }> {
  const tried = (move: SealedMove) => {
    const next = round.play(move);
    return next.ok ? accept({ move, next: next.value }) : next;
  };
  const command = commandIn(line);
  if (command === "/done") return accept({});
  if (command === "/undo") return tried({ type: "undo" });
  if (command !== undefined) return reject("command", "The commands are /undo and /done.");
  const isLink = round.view.over || /:\/\/\S*#|#AE[A-Z2-7]{12}/i.test(line);
  if (!isLink) return tried({ type: "ask", text: line });
  try {
    return accept({ opening: openingIn(line) });
  } catch (error) {
    if (error instanceof InputError) return reject("bad-link", error.message);
    throw error;
  }
}

function promptFor({ game, over, asked }: SealedView): Prompt {
  if (over)
    return { for: "opening", label: "The round is over. Paste the opening link, or /done: " };
  if (game === "twenty")
    return asked
      ? { for: "reply", label: "Their answer: " }
      : { for: "question", label: "Your question or guess: " };
  if (!asked) return { for: "guess", label: "Your guess: " };
  const label = asked.isWord
    ? "Did they say it is right? (y/n) "
    : `Where did they put ${asked.text}? (places such as 2 3, or no) `;
  return { for: "reply", label };
}

function introduction({ code, verdict, isLate }: SealedView, isSaved: boolean): string {
  const help = `Check that the keeper sees the same code. Play in your chat or aloud, and note each answer here. Paste the opening link when it comes. /undo takes back a note, and /done leaves; the pad ${isSaved ? "is" : "cannot be"} saved.`;
  return `Seal ${paint.bold(code)}\n${wrap(plain(verdict?.message ?? (isLate ? LATE_WARNING : help)))}`;
}

function render(event: PadEvent, misses: number): string {
  if (event.game === "hangman")
    return `\n${drawBoard({ ...event, misses, missesLeft: event.left })}`;
  const rows = event.notes.flatMap((note, i) =>
    "question" in note
      ? `${`${i + 1}.`.padStart(4)} ${plain(note.question)} ${paint.bold(plain(note.answer))}`
      : [],
  );
  return ["", ...rows, paint.dim(`${count(event.left, "turn")} left`)].join("\n");
}
