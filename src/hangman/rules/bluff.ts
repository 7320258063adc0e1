/** Call the bluff: the host seals a real word, and secretly decides whether to stick to it. */
import { accept, type Result, reject } from "../../core/errors.ts";
import { best } from "../../core/lists.ts";
import { seededRandom } from "../../core/random.ts";
import { A_TO_Z } from "../../core/text/alphabets.ts";
import { alphabetOf, isWholeWord, lettersOf } from "../../core/text/letters.ts";
import {
  type Opening,
  openLetter,
  placesOf,
  rebuildRoot,
  rootOfAnswer,
  type Seal,
  sealUnder,
} from "../../merkle/rules/seal.ts";
import { POINTS } from "./bluff-story.ts";
import type { Host } from "./host.ts";
import { fair } from "./hosts/fair.ts";
import { greedy } from "./hosts/greedy.ts";
import { type Round, type Settings, type Turn, viewRound } from "./round.ts";

/** The host's seal, and what opens it. */
export interface Bluff {
  readonly seal: Seal;
  readonly opening: Opening;
}

/** One letter's leaf, opened. */
export interface OpenedLeaf {
  readonly letter: string;
  /** Where the host said that it stands. */
  readonly said: readonly number[];
  /** The root that this answer leads to. */
  readonly root: string;
  readonly matches: boolean;
}

/** The player's one call. */
export interface Call {
  readonly leaves: readonly OpenedLeaf[];
  /** The host lied, so the round is over and won. */
  readonly caught: boolean;
}

/** The full opening, with the truth about each answer. */
export interface Reckoning {
  readonly word: string;
  readonly key: string;
  /** The key and the word rebuild the seal. */
  readonly verified: boolean;
  readonly answers: readonly {
    guess: string;
    said: readonly number[];
    truth: readonly number[];
    lie: boolean;
  }[];
  readonly lied: boolean;
  readonly won: boolean;
  readonly points: number;
}

const dodge: Host = (families, situation) => {
  if (!isWholeWord(situation.guess)) return greedy(families, situation);
  // No letter's leaf could expose a denial of the sealed word itself, so that lie is never told.
  return best(families, (family) => [
    Number(family.words.includes(situation.secret)),
    -family.revealed,
  ]);
};
const bluffer: Host = Object.assign(dodge, { admitsWords: true });

/** Settings whose host is honest in one round of two, by the seed. */
export function bluffSettings(settings: Settings): Settings {
  return { ...settings, host: seededRandom(`${settings.seed}/bluff`)() < 0.5 ? fair : bluffer };
}

/** Seals the word of a round that was started from `bluffSettings`. */
export function sealRound({ settings, secret }: Round, key: Uint8Array): Bluff {
  const { length, misses, list } = settings;
  const alphabet = alphabetOf([...A_TO_Z, ...list.words(length)]);
  return sealUnder({ game: "hangman", length, misses, alphabet }, secret, key);
}

/** Makes the host open the leaf of each letter guessed, and tests its answers against the seal. */
export function call(round: Round, { seal, opening }: Bluff): Result<Call> {
  const leaves = round.turns
    .filter(({ guess }) => seal.alphabet.includes(guess))
    .map(({ guess: letter, kept }) => {
      const said = placesOf(letter, kept.pattern);
      const root = rootOfAnswer(seal, letter, said, openLetter(seal, opening, letter)) ?? "";
      return { letter, said, root, matches: root === seal.root };
    });
  if (leaves.length === 0)
    return reject("too-early", "There is no answer to doubt yet. Guess a letter first.");
  return accept({ leaves, caught: leaves.some((leaf) => !leaf.matches) });
}

/** Opens the whole seal at the end of a round, and scores it. */
export function reckon(round: Round, { seal, opening }: Bluff, made?: Call): Reckoning {
  const answers = round.turns.map((turn) => answerOf(turn, opening.secret));
  const solved = viewRound(round).status === "won";
  const forCall = made?.caught ? POINTS.caught : POINTS.falseCall;
  return {
    word: opening.secret,
    key: opening.key,
    verified: rebuildRoot(seal, opening) === seal.root,
    answers,
    lied: answers.some((answer) => answer.lie),
    won: solved || made?.caught === true,
    points: (solved ? POINTS.solved : 0) + (made ? forCall : 0),
  };
}

function answerOf({ guess, kept }: Turn, word: string) {
  const everywhere = (yes: boolean) => (yes ? [...lettersOf(word).keys()] : []);
  const isLetter = !isWholeWord(guess);
  const said = isLetter ? placesOf(guess, kept.pattern) : everywhere(kept.revealed > 0);
  const truth = isLetter ? placesOf(guess, word) : everywhere(guess === word);
  return { guess, said, truth, lie: said.join() !== truth.join() };
}
