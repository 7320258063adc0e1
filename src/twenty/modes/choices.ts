/** Which deck is played. This is apart from the modes, so that a menu need not load them. */
import { accept, type Result, reject } from "../../core/errors.ts";

/** The question that opens a game in which no deck was named. */
export const OPENING_QUESTION = "Is it an animal, a person or character, or a thing?";

/** Its answers, each with the deck that it leads to. */
export const SUBJECTS: readonly { deck: string; label: string; emoji: string }[] = [
  { deck: "animals", label: "An animal", emoji: "🦦" },
  { deck: "people", label: "A person or character", emoji: "🧙" },
  { deck: "things", label: "A thing", emoji: "☂️" },
];

const TYPED = [
  /^(1|a|(an )?animals?)$/,
  /^(2|p|c|(a )?(person|character)|people)$/,
  /^(3|t|(an? )?(things?|objects?))$/,
];

/** The deck that a typed answer to the opening question means. */
export function readSubject(typed: string): Result<string> {
  const subject = SUBJECTS[TYPED.findIndex((form) => form.test(typed.trim().toLowerCase()))];
  return subject ? accept(subject.deck) : reject("no-subject", "Type animal, person or thing.");
}

/** The deck that a mode plays unless told otherwise. Classic mode needs a small, certain one. */
export function defaultDeck(mode: string): string {
  return mode === "classic" ? "zoo" : "animals";
}

/** The decks in which a stumped guesser also looks for a name, if its resources have them. */
export function otherDecks(deck: string): string[] {
  const names = SUBJECTS.map((subject) => subject.deck);
  return names.includes(deck) ? names.filter((name) => name !== deck) : [];
}
