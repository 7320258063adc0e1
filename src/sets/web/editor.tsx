/** Edits a stored set as rows. What is typed in a row is never split or read again. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../core/text/phrases.ts";
import { TextInput } from "../../core/web/forms.tsx";
import { useAttempt } from "../../core/web/load.ts";
import { Icon, Page, Problem } from "../../core/web/page.tsx";
import { entriesOfRows, titleFrom } from "../rules/set.ts";
import { NO_DRAFT, useDraft } from "./draft.ts";
import { carryRound, clearsRound } from "./rounds.ts";
import { MissesAndPicture, NameAndLanguage, type SetSettings } from "./set-fields.tsx";
import { addressOf, type StoredSet, saveSet } from "./store.ts";

type Pair = readonly [text: string, clue: string];

const ROWS_SHOWN = 100;
const NEW_ROW: Pair = ["", ""];
const CLEARS_ROUND = "This change starts the set afresh, and clears its result so far. Save it?";

/** The page that edits a set. An empty row at the end takes a new entry. */
export function SetEditor({ id, set }: StoredSet): JSX.Element {
  const [draft, change] = useDraft(id);
  const [most, setMost] = useState(ROWS_SHOWN);
  const [problem, attempt] = useAttempt();
  const rows = draft.rows ?? set.entries.map(({ text, clue = "" }): Pair => [text, clue]);
  const settings = { ...set, ...draft.settings };
  const onSettings = (own: SetSettings) => change({ settings: { ...draft.settings, ...own } });
  const put = (i: number, ...row: Pair[]) => change({ rows: rows.toSpliced(i, 1, ...row) });
  const leave = () => {
    change(NO_DRAFT);
    location.assign(addressOf("set", id));
  };
  const save = async () => {
    const title = titleFrom(settings.title) || set.title;
    const edited = {
      ...settings,
      title,
      gallows: settings.gallows || undefined,
      entries: entriesOfRows(rows),
    };
    if (clearsRound(set, edited) && !confirm(CLEARS_ROUND)) return;
    await saveSet(edited, id);
    carryRound(set, edited);
    leave();
  };
  const rowOf = ([text, clue]: Pair, i: number) => (
    <li key={i} class="fields">
      <TextInput
        name={`Word ${i + 1}`}
        placeholder="Word"
        value={text}
        onText={(text) => put(i, [text, clue])}
      />
      <TextInput
        name={`Clue ${i + 1}`}
        placeholder="Clue"
        value={clue}
        onText={(clue) => put(i, [text, clue])}
      />
      {i < rows.length && (
        <button
          type="button"
          class="icon"
          aria-label={`Remove row ${i + 1}`}
          onClick={() => put(i)}
        >
          <Icon path="M7 7l10 10M17 7 7 17" />
        </button>
      )}
    </li>
  );
  // A row that is added to a long set must stay in view while it is typed.
  const firstNew = Math.min(set.entries.length, rows.length - 1);
  const isChanged = draft.rows !== undefined || Object.keys(draft.settings).length > 0;
  return (
    <Page title="Edit the set">
      <NameAndLanguage {...settings} onChange={onSettings} />
      <ol class="rows">
        {[...rows, NEW_ROW].flatMap((row, i) => (i < most || i >= firstNew ? rowOf(row, i) : []))}
      </ol>
      {firstNew > most && (
        <button type="button" class="plain" onClick={() => setMost(most + 5 * ROWS_SHOWN)}>
          Show more of the other {count(firstNew - most, "row")}
        </button>
      )}
      <MissesAndPicture {...settings} onChange={onSettings} />
      <Problem text={problem} />
      <div class="row spread saving">
        <button type="button" class="primary" onClick={() => attempt(save)}>
          Save {count(rows.filter((row) => row.join("").trim()).length, "entry", "entries")}
        </button>
        {isChanged && (
          <button
            type="button"
            class="plain"
            onClick={() => confirm("Discard your changes?") && leave()}
          >
            Discard the changes
          </button>
        )}
      </div>
    </Page>
  );
}
