/** Puts the judgements of a round into a sentence or two for the player. */
import { count, quoted } from "../../../core/text/phrases.ts";
import type { RoundView } from "../round.ts";
import type { Judgement } from "./hindsight.ts";

/** What colours the story, besides the guesses. */
export interface Setting {
  readonly status: RoundView["status"];
  /** The host really had a word, so what saved the player was luck and not mercy. */
  readonly honest: boolean;
  /** On how many moves the perfect host ran out of budget. */
  readonly hostGuesses: number;
}

/** The story of the round, and then what the search could not settle, if anything. */
export function storyOf(judgements: readonly Judgement[], setting: Setting): string {
  if (judgements.length === 0) return "There is no guess to review.";
  const story = slipIn(judgements, setting) ?? courseOf(judgements, setting);
  const unsettled = judgements.filter(({ settled }) => !settled).length;
  const { hostGuesses } = setting;
  const doubts = [
    ...(unsettled > 0
      ? [`the review could not settle ${count(unsettled, "guess", "guesses")}`]
      : []),
    ...(hostGuesses > 0 ? [`the host may have erred on ${count(hostGuesses, "move")}`] : []),
  ];
  if (doubts.length === 0) return story;
  return `${story} There was too much to search, so ${doubts.join(", and ")}.`;
}

/** The last guess that threw a win away: after any earlier one, the win came back. */
function slipIn(judgements: readonly Judgement[], { status, honest }: Setting): string | undefined {
  const slips = judgements.filter(({ better }) => better !== null);
  const slip = slips.at(-1);
  if (!slip?.better) return undefined;
  const guess = `Guess ${judgements.indexOf(slip) + 1}, ${quoted(slip.guess)},`;
  const win = slips.length > 1 ? `the last of ${slips.length} forced wins` : "a forced win";
  const kept = `${quoted(slip.better)} would have kept${honest ? " whatever the word" : ""}`;
  const reprieve = status === "won" ? `, but ${reprieveBy(honest)}` : "";
  return `${guess} threw away ${win}, which ${kept}${reprieve}.`;
}

/** A round in which no slip was found. */
function courseOf(judgements: readonly Judgement[], { status, honest }: Setting): string {
  const first = judgements.findIndex(({ winnable }) => winnable);
  const settled = judgements.every((judgement) => judgement.settled);
  if (first < 0) {
    const none = settled ? "You never had a forced win" : "No forced win was found";
    if (status === "won") return `${none}, but ${reprieveBy(honest)}.`;
    if (!settled) return `${none}.`;
    return `${none}: ${honest ? "no way of guessing was safe against every word" : "a perfect host beats any guesses from there"}.`;
  }
  if (!settled) return `You had a forced win at guess ${first + 1}, and no slip was found.`;
  if (first === 0) return "You had a forced win from the start, and held it with every guess.";
  return `You began without a forced win, but ${reprieveBy(honest)} at guess ${first}, and you held the win from there.`;
}

function reprieveBy(honest: boolean): string {
  return honest ? "luck was with you" : "the host let you off";
}
