/** Hangman's events as text. */

import { paint, plain } from "../../core/terminal/output.ts";
import { screenWidth, wrap } from "../../core/terminal/wrap.ts";
import { count, grouped } from "../../core/text/phrases.ts";
import type { Call, Reckoning } from "../rules/bluff.ts";
import { describePlaces, fingerprint, STORY } from "../rules/bluff-story.ts";
import type { Review, TurnReview } from "../rules/review.ts";
import { HONEST_HOST } from "../rules/review.ts";
import type { HangmanEvent } from "./events.ts";
import { drawBoard } from "./gallows.ts";

const FAMILIES_SHOWN = 4;
/** Two screens of 24 lines, less the prompt that follows. */
const REVIEW_LINES = 46;

/** The text of an event. */
export function renderHangman(event: HangmanEvent): string {
  switch (event.event) {
    case "start": {
      const clue = event.clue ? `: ${event.clue}` : "";
      const place = event.of
        ? `${paint.bold(wrap(`${event.number} of ${event.of}${clue}`))}\n\n`
        : "";
      return `\n${place}${drawBoard(event)}`;
    }
    case "undo":
      return `Taken back. This round is now practice.\n\n${drawBoard(event)}`;
    case "guess": {
      const answer = event.hit
        ? paint.green(`Yes, ${event.guess}.`)
        : paint.red(`No, not ${event.guess}.`);
      return `${answer}\n\n${drawBoard(event)}`;
    }
    case "hint":
      return `Try ${paint.bold(event.letter)}.`;
    case "end": {
      const outcome = event.won ? paint.green("You win!") : paint.red("You lose.");
      const marks = [event.hinted && "hinted", event.practice && "practice"]
        .filter(Boolean)
        .join(", ");
      // A bluffing host may name a word that the seal, opened next, does not hold.
      const claim = event.points === undefined ? "The word was" : "The host names";
      const meaning = event.meaning
        ? `\n${paint.dim(wrap(`${event.word}: ${event.meaning}`))}`
        : "";
      return `${paint.bold(outcome)} ${claim} ${paint.bold(event.word)}.${marks && ` (${marks})`}${meaning}`;
    }
    case "review":
      return drawReview(event);
    case "note":
      return wrap(plain(event.text));
    case "share":
      return `\n${event.text}\n`;
    case "seal":
      return `\n${wrap(STORY.seal)}\n\n    Seal: ${paint.cyan(fingerprint(event.root))}\n\n${wrap(`${STORY.rules} Type /call to call.`)}`;
    case "call":
      return drawCall(event, event.root);
    case "reckoning":
      return drawReckoning(event);
  }
}

/** Every guess has a line. The families are drawn for as many as fit, the costly guesses first. */
function drawReview({ turns, verdict, honest }: Review): string {
  const opening = honest ? `${wrap(HONEST_HOST)}\n` : "";
  const drawn = turns.map((turn, index) => drawTurnBriefly(turn, index));
  const whole = (parts: readonly string[]) =>
    [opening, ...parts, paint.bold(wrap(verdict)), ""].join("\n");
  const byCost = [...turns.entries()].sort(
    ([, a], [, b]) => Number(b.threwAway) - Number(a.threwAway),
  );
  for (const [index, turn] of byCost) {
    const full = drawTurn(turn, index, honest);
    if (whole(drawn.with(index, full)).split("\n").length <= REVIEW_LINES) drawn[index] = full;
    else break;
  }
  return whole(drawn);
}

function drawTurnBriefly(turn: TurnReview, index: number): string {
  const kept = turn.families.find(({ kept }) => kept);
  const fate = kept ? `: ${paint.cyan(`kept ${kept.pattern}`)}, with ${grouped(kept.size)}` : "";
  const slip = turn.threwAway ? paint.red(`  "${turn.better}" would have won`) : "";
  return `${paint.bold(`${index + 1}. ${turn.guess}`)}  ${count(turn.candidates, "word")}${fate}${slip}`;
}

function drawTurn(turn: TurnReview, index: number, honest: boolean): string {
  const { families } = turn;
  const shown = families.filter((family, rank) => rank < FAMILIES_SHOWN || family.kept);
  const rest = families.filter((family) => !shown.includes(family));
  const sizeWidth = grouped(families[0]?.size ?? 0).length;
  const lines = shown.map(({ pattern, size, samples, kept }) => {
    const room = Math.floor(
      (screenWidth() - pattern.length - sizeWidth - 14) / (pattern.length + 2),
    );
    const fitting = samples.slice(0, Math.max(1, Math.min(3, room)));
    const words = fitting.join(", ") + (size > fitting.length ? ", …" : "");
    const line = `${pattern}  ${grouped(size).padStart(sizeWidth)}  ${words}`;
    return kept ? paint.cyan(`kept ${line}`) : `     ${line}`;
  });
  const restWords = rest.reduce((sum, family) => sum + family.size, 0);
  const notes = [
    rest.length > 0 && paint.dim(`     and ${rest.length} more, with ${count(restWords, "word")}`),
    turn.dodged.length > 0 &&
      wrap(`${honest ? "Ruled out" : "Dodged"}: ${turn.dodged.join(", ")}`, 3),
    turn.threwAway &&
      paint.red(wrap(`This threw away a forced win. "${turn.better}" would have kept it.`, 3)),
    turn.hostGuessed && paint.dim(wrap("The search ran out here, so the host may have erred.", 3)),
  ];
  const heading = `${paint.bold(`${index + 1}. ${turn.guess}`)}  ${count(turn.candidates, "word")}, ${count(turn.missesBefore, "miss", "misses")} left`;
  return `${[heading, ...lines, ...notes.filter(Boolean)].join("\n   ")}\n`;
}

function drawCall({ leaves, caught }: Call, root: string): string {
  const claims = leaves.map(({ letter, said }) => `"${letter} is ${describePlaces(said)}"`);
  const width = Math.max(8, ...claims.map((claim) => claim.length));
  const gap = width + 42 > screenWidth() ? "\n  " : "";
  const rows = leaves.map((leaf, i) => {
    const match = leaf.matches ? paint.green("same") : paint.red("DIFFERENT");
    return `  ${claims[i]?.padEnd(width)}${gap}  gives  ${fingerprint(leaf.root)}  ${match}`;
  });
  const seal = `  ${"The seal".padEnd(width)}${gap}  is     ${paint.cyan(fingerprint(root))}`;
  return [
    "",
    wrap(STORY.check),
    "",
    seal,
    ...rows,
    "",
    wrap(caught ? STORY.caught : STORY.honest),
    "",
  ].join("\n");
}

function drawReckoning({ word, key, verified, answers, lied, points }: Reckoning): string {
  const rows = answers.map(({ guess, said, truth, lie }) => {
    const told = `  ${guess}: said to be ${describePlaces(said)}`;
    return lie ? `${told}, ${paint.red(`a lie: it is ${describePlaces(truth)}`)}` : `${told}, true`;
  });
  return [
    `\nThe seal is opened.\nIt holds ${paint.bold(word)}, under the key`,
    paint.dim(key),
    verified ? "Verified: they rebuild the seal." : paint.red("They do not rebuild the seal."),
    ...rows,
    `The host ${lied ? "lied" : "told the truth"}. You score ${paint.bold(count(points, "point"))}.\n`,
  ].join("\n");
}
