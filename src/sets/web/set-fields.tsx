/** The settings of a set, for a new one and for one that is being edited. */
import type { JSX } from "preact";
import * as v from "valibot";
import { LIMITS } from "../../core/limits.ts";
import type { Infer } from "../../core/schemas.ts";
import { Choice, Field, Toggle } from "../../core/web/forms.tsx";
import { LANGUAGES } from "../../hangman/rules/language.ts";
import { languageName } from "../rules/language.ts";
import { SET_MISSES } from "../rules/set.ts";

/** The settings that someone has changed, as they were typed. */
export const changedSettings = v.partial(
  v.object({ title: v.string(), language: v.string(), misses: v.number(), gallows: v.boolean() }),
);

/** Some of a set's settings. */
export type SetSettings = Infer<typeof changedSettings>;

interface FieldsProps extends SetSettings {
  onChange(change: SetSettings): void;
}

/** The name and the language. Without a language, the field asks for one. */
export function NameAndLanguage({ title = "", language = "", onChange }: FieldsProps): JSX.Element {
  const languages = [...new Set([language, ...LANGUAGES])]
    .filter(Boolean)
    .map((tag) => [tag, languageName(tag)] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <div class="pair">
      <Field label="Name" value={title} onText={(title) => onChange({ title })} />
      <Choice
        label="Language"
        value={language}
        options={language ? languages : [["", "Choose…"], ...languages]}
        onChoose={(language) => onChange({ language })}
      />
    </div>
  );
}

/** The settings that most sets leave alone. */
export function MissesAndPicture({
  misses = SET_MISSES,
  gallows,
  onChange,
}: FieldsProps): JSX.Element {
  return (
    <details>
      <summary>Misses and picture</summary>
      <Choice
        label="Misses"
        value={`${misses}`}
        options={Array.from({ length: LIMITS.misses }, (_, i) => [`${i + 1}`, `${i + 1}`] as const)}
        onChoose={(misses) => onChange({ misses: Number(misses) })}
      />
      <Toggle
        label="Balloons, not gallows"
        on={!gallows}
        onToggle={(on) => onChange({ gallows: !on })}
      />
    </details>
  );
}
