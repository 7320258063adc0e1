/** The guesser's score pad for a sealed round. Every note is saved as it is made. */
import { accept, InputError, type Result, reject } from "../../engine/errors.ts";
import { lettersOf } from "../../engine/hangman/letters.ts";
import {
  type Note,
  noteAnswer,
  noteGuess,
  type Pad,
  readPadGuess,
  undoNote,
  viewPad,
} from "../../engine/seal/pad.ts";
import { openingIn, type PadRecord } from "../../engine/seal/records.ts";
import { codeOf, type Opening, placesOf } from "../../engine/seal/seal.ts";
import { count } from "../../engine/text/phrases.ts";
import { readAnswer, readYesNo, wordsFor } from "../../engine/twenty/answers.ts";
import { drawBoard } from "../hangman/gallows.ts";
import { paint, plain, warn } from "../io/output.ts";
import { commandIn, openTalk, type Talk } from "../io/talk.ts";
import { wrap } from "../io/wrap.ts";
import { pads } from "../store/seal-files.ts";

interface PadEvent extends ReturnType<typeof viewPad> {
  readonly event: "pad";
  readonly code: string;
  readonly game: string;
  readonly notes: readonly Note[];
}

/** What a line at the pad's main prompt can be. */
type Entry = { opening: Opening } | { asked: string } | "undo" | "done";

/** Takes notes until the player pastes the opening link or leaves. */
export async function keepScore(
  start: PadRecord,
  json?: boolean,
): Promise<{ played: PadRecord; opening?: Opening }> {
  const { game, misses } = start.seal;
  const code = codeOf(start.seal);
  const talk = await openTalk(json, (event: PadEvent) => render(event, misses));
  if (!json) talk.input.print(introduction(start, code));
  for (let played = start; ; ) {
    const view = viewPad(played);
    talk.say({ event: "pad", code, game, ...view, notes: played.notes });
    // Notes changed after the secret is known would prove nothing.
    if (played.verdict) return { played };
    const prompt = view.over
      ? { for: "opening", label: "The round is over. Paste the opening link, or /done: " }
      : game === "hangman"
        ? { for: "guess", label: "Your guess: " }
        : { for: "question", label: "Your question or guess: " };
    const before = played;
    const entry = await talk.ask(prompt, (line) => readEntry(before, line));
    if (entry === "done") return { played };
    if (entry !== "undo" && "opening" in entry) return { played, ...entry };
    const noted = entry === "undo" ? undoNote(played) : await askReply(talk, played, entry.asked);
    // Another terminal may have taken the opening meanwhile.
    const closed = pads.all().find((pad) => pad.seal.root === start.seal.root && pad.verdict);
    if (closed) warn(`Seal ${code} has been opened, so that was not noted.`);
    played = closed ?? { ...played, notes: noted.notes };
    pads.save(played);
  }
}

function readEntry(pad: Pad, line: string): Result<Entry> {
  const command = commandIn(line);
  if (command === "/done") return accept("done");
  if (command === "/undo") return accept("undo");
  if (command !== undefined) return reject("command", "The commands are /undo and /done.");
  if (viewPad(pad).over || /:\/\/\S*#|#[A-Z2-7]{8}/.test(line)) {
    try {
      return accept({ opening: openingIn(line) });
    } catch (error) {
      if (error instanceof InputError) return reject("bad-link", error.message);
      throw error;
    }
  }
  if (pad.seal.game === "twenty")
    return line.trim()
      ? accept({ asked: line })
      : reject("empty", "Type the question that you asked.");
  const guess = readPadGuess(pad, line);
  return guess.ok ? accept({ asked: guess.value }) : guess;
}

function askReply(talk: Talk<PadEvent>, pad: Pad, asked: string): Promise<Pad> {
  if (pad.seal.game === "twenty") {
    return talk.ask({ for: "reply", label: "Their answer: " }, (line) => {
      const answer = readAnswer(line);
      return answer.ok ? noteAnswer(pad, asked, wordsFor(answer.value)) : answer;
    });
  }
  const isWord = lettersOf(asked).length > 1;
  const label = isWord
    ? "Did they say it is right? (y/n) "
    : `Where did they put ${asked}? (places such as 2 3, or no) `;
  return talk.ask({ for: "reply", label }, (line) => {
    const said = readYesNo(line);
    if (said.ok && (isWord || said.value === "no"))
      return noteGuess(pad, asked, said.value === "yes" ? [0] : []);
    if (isWord && !said.ok) return said;
    const text = line.trim().toLowerCase();
    if (/^\d+([\s,]+\d+)*$/.test(text))
      return noteGuess(
        pad,
        asked,
        text.split(/[\s,]+/).map((place) => Number(place) - 1),
      );
    const isPattern = text.includes("_") && lettersOf(text).length === pad.seal.length;
    return isPattern
      ? noteGuess(pad, asked, placesOf(asked, text))
      : reject("bad-reply", "Type the places, counting from 1, or the new pattern, or no.");
  });
}

function introduction({ verdict }: PadRecord, code: string): string {
  const help =
    "Check that the keeper sees the same code. Play in your chat or aloud, and note each answer here. Paste the opening link when it comes. /undo takes back a note, and /done leaves; the pad is saved.";
  return `Seal ${paint.bold(code)}\n${wrap(plain(verdict?.message ?? help))}`;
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
