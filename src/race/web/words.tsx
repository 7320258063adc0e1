/** Four words to edit, each under its leaf. */
import type { JSX } from "preact";
import { TextInput } from "../../core/web/forms.tsx";

/** The words that a new player starts with. */
export const FIRST_WORDS: readonly string[] = ["the", "quick", "brown", "fox"];

/** Four fields. */
export function WordFields({
  words,
  onWords,
}: {
  readonly words: readonly string[];
  onWords(words: string[]): void;
}): JSX.Element {
  const fields = [0, 1, 2, 3].map((place) => (
    <TextInput
      key={place}
      name={`Word ${place + 1}`}
      value={words[place] ?? ""}
      onText={(word) => onWords(words.with(place, word))}
    />
  ));
  return <>{fields}</>;
}
