/** `fibber twenty --ask`: the player finds questions by a few words, and guesses by name. */
import { accept, type Result, reject } from "../../engine/errors.ts";
import { count, quoted } from "../../engine/text/phrases.ts";
import {
  type AskRound,
  askQuestion,
  findGuess,
  findQuestions,
  giveUp,
  guessItem,
  viewAsk,
} from "../../engine/twenty/ask.ts";
import { keyOf } from "../../engine/twenty/deck.ts";
import { paint } from "../io/output.ts";
import { commandIn, type Talk } from "../io/talk.ts";
import type { TwentyEvent } from "./events.ts";

const MATCHES_SHOWN = 8;

/** Something that the player may have meant. */
interface Choice {
  readonly text: string;
  play(): Result<AskRound>;
}

/** Takes questions and guesses until the round is over. */
export async function beAsked(talk: Talk<TwentyEvent>, start: AskRound): Promise<AskRound> {
  let round = start;
  let offered: readonly Choice[] = [];
  while (viewAsk(round).status === "playing") {
    const { turnsLeft } = viewAsk(round);
    const prompt = {
      for: "ask",
      turnsLeft,
      label: `${paint.dim(`${count(turnsLeft, "turn")} left`)} > `,
    };
    const meant: AskRound | Choice[] = await talk.ask(prompt, (line) =>
      understand(round, line, offered),
    );
    if (Array.isArray(meant)) {
      offered = meant;
      talk.say({ event: "matches", choices: meant.map((choice) => choice.text) });
      continue;
    }
    const step = meant.steps[round.steps.length];
    if (step) talk.say({ event: "reply", ...step });
    [round, offered] = [meant, []];
  }
  return round;
}

/** Plays a line that can mean only one thing, and otherwise gives the choices. */
function understand(
  round: AskRound,
  line: string,
  offered: readonly Choice[],
): Result<AskRound | Choice[]> {
  const asking = (text: string): Choice => ({ text, play: () => askQuestion(round, text) });
  const command = commandIn(line);
  if (command === "/giveup") return accept(giveUp(round));
  if (command === "/list") return accept(findQuestions(round, "").map(asking));
  if (command?.startsWith("/guess ")) return guessItem(round, command.slice("/guess ".length));
  if (command !== undefined || line.trim() === "")
    return reject("usage", "Type a few words, a name, /list, /guess NAME or /giveup.");
  const numbered = /^\s*\d+\s*$/.test(line) && offered[Number(line) - 1];
  if (numbered) return numbered.play();
  if (round.deck.questions.some((question) => keyOf(question) === keyOf(line)))
    return askQuestion(round, line);

  const choices = findQuestions(round, line).slice(0, MATCHES_SHOWN).map(asking);
  const found = findGuess(round, line);
  if (found && (found.exact || choices.length === 0)) {
    choices.unshift({
      text: `Guess: ${found.item.name}`,
      play: () => guessItem(round, found.item.name),
    });
  }
  const [only] = choices;
  if (!only)
    return reject(
      "no-match",
      `No question or name matches ${quoted(line.trim())}. /list shows every question.`,
    );
  // A turn is spent unasked only where the words leave no doubt.
  const isSure = found?.exact || keyOf(only.text).includes(keyOf(line).replace(/\?$/, ""));
  return choices.length === 1 && isSure ? only.play() : accept(choices);
}
