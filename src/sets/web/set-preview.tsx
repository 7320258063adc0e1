/** A list as a set, with the button that saves it. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { count } from "../../core/text/phrases.ts";
import { messageOf, useLoad } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { hangmanWorker } from "../../hangman/web/rounds.ts";
import { languageOf, revised, titleOfFile } from "../modes/intake.ts";
import { languageName } from "../rules/language.ts";
import { type ReadList, readList } from "../rules/read.ts";
import type { ListReading } from "../rules/reading.ts";
import { titleFrom } from "../rules/set.ts";
import type { ListSource } from "../rules/source.ts";
import { NO_DRAFT, type SetDraft } from "./draft.ts";
import { Grid, Notices, SplitFields } from "./grid.tsx";
import { MissesAndPicture, NameAndLanguage, type SetSettings } from "./set-fields.tsx";
import { addressOf, saveSet } from "./store.ts";

interface PreviewProps {
  readonly source: ListSource;
  readonly draft: SetDraft;
  onChange(change: Partial<SetDraft>): void;
}

/** A set's name and language, and its grid. */
export function SetPreview(props: PreviewProps): JSX.Element {
  const { source, draft, onChange } = props;
  const list = useMemo(() => {
    try {
      return readList(source, draft.chosen);
    } catch (error) {
      return messageOf(error);
    }
  }, [source, JSON.stringify(draft.chosen)]);
  const choose = (change: Partial<ListReading>) =>
    onChange({ chosen: revised(draft.chosen, change) });
  const change = (own: SetSettings) => onChange({ settings: { ...draft.settings, ...own } });
  if (typeof list === "string")
    return (
      <>
        <Problem text={list} />
        <SplitFields
          source={source}
          reading={{ separator: "none", ...draft.chosen }}
          onChoose={choose}
        />
      </>
    );
  return (
    <>
      <Saving {...props} list={list} onSettings={change} />
      <SplitFields source={source} reading={list.reading} onChoose={choose} />
      <Notices source={source} list={list} onChoose={choose} />
      <Grid list={list} onChoose={choose} />
      <MissesAndPicture {...draft.settings} onChange={change} />
    </>
  );
}

/** Where the language is in doubt, each likely one has a button that saves the set in it. */
function Saving(
  props: PreviewProps & { list: ReadList; onSettings(change: SetSettings): void },
): JSX.Element {
  const { source, draft, list, onChange, onSettings } = props;
  const { entries } = list;
  const { value: guess } = useLoad(
    () =>
      languageOf(list, source.name, navigator.languages, (word) => hangmanWorker().isListed(word)),
    [list],
  );
  const ownTitle = list.title || titleOfFile(source.name);
  const { title = ownTitle, misses, gallows } = draft.settings;
  const language = draft.settings.language ?? (guess?.isSure ? guess.likely[0] : undefined);
  const save = async (language: string) => {
    const settings = {
      title: titleFrom(title) || ownTitle,
      language,
      misses,
      gallows: gallows || undefined,
    };
    const id = await saveSet({ ...settings, entries });
    onChange(NO_DRAFT);
    location.assign(addressOf("set", id));
  };
  const size = count(entries.length, "entry", "entries");
  const isAsking = guess && !language && entries.length > 0;
  return (
    <>
      <NameAndLanguage title={title} language={language} onChange={onSettings} />
      {isAsking ? (
        <fieldset class="row languages">
          <legend>Which language are the words in? Save {size} as:</legend>
          {guess.likely.map((tag, i) => (
            <button
              key={tag}
              type="button"
              class={i === 0 ? "primary" : undefined}
              onClick={() => save(tag)}
            >
              {languageName(tag)}
            </button>
          ))}
        </fieldset>
      ) : (
        <button
          type="button"
          class="primary"
          disabled={!language || entries.length === 0}
          onClick={() => language && save(language)}
        >
          Save {size}
        </button>
      )}
    </>
  );
}
