/** The preview of a list: its columns as they were split, and the choices that change them. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { count } from "../../core/text/phrases.ts";
import { Choice, Field, Toggle } from "../../core/web/forms.tsx";
import { SEPARATOR_NAMES } from "../rules/grid.ts";
import type { ReadList } from "../rules/read.ts";
import type { ListReading } from "../rules/reading.ts";
import type { ListSource } from "../rules/source.ts";

type Choose = (change: Partial<ListReading>) => void;

const ROWS_SHOWN = 100;
const COLUMNS_SHOWN = 50;
const OTHER = "other";
const SEPARATOR_LABELS: Readonly<Record<string, string>> = {
  tab: "Tabs",
  dash: "Dashes, → or =",
  bar: "Bars |",
  semicolon: "Semicolons ;",
  colon: "Colons :",
  spaces: "Wide gaps",
  brackets: "Brackets ( )",
  comma: "Commas ,",
  hyphen: "Hyphens -",
  number: "A number at the start",
  cards: "Cards, as in a,b;c,d",
  line: "Every other line",
  none: "Nothing",
};

/** The choice of sheet and of separator. It stays on screen when the list cannot be split. */
export function SplitFields(props: {
  readonly source: ListSource;
  readonly reading: Partial<ListReading>;
  readonly onChoose: Choose;
}): JSX.Element {
  const { source, reading, onChoose } = props;
  const { sheet = 0, separator = "" } = reading;
  const [wantsOther, setOther] = useState(false);
  const isOther = wantsOther || !SEPARATOR_NAMES.includes(separator);
  const chooseSeparator = (name: string) => {
    setOther(name === OTHER);
    if (name !== OTHER) onChoose({ separator: name });
  };
  return (
    <div class="pair">
      {source.sheets.length > 1 && (
        <Choice
          label="Sheet"
          value={`${sheet}`}
          options={source.sheets.map(({ name }, i) => [`${i}`, name])}
          onChoose={(sheet) => onChoose({ sheet: Number(sheet) })}
        />
      )}
      {!source.sheets[sheet]?.isTable && (
        <Choice
          label="Split at"
          value={isOther ? OTHER : separator}
          options={[
            ...SEPARATOR_NAMES.map((name) => [name, SEPARATOR_LABELS[name] ?? name] as const),
            [OTHER, "Something else"],
          ]}
          onChoose={chooseSeparator}
        />
      )}
      {isOther && (
        <Field
          label="This text"
          value={SEPARATOR_NAMES.includes(separator) ? "" : separator}
          onText={(text) => onChoose({ separator: text || "none" })}
        />
      )}
    </div>
  );
}

/** The remarks on the whole list. Each other way of splitting it is a tap away. */
export function Notices(props: {
  source: ListSource;
  list: ReadList;
  onChoose: Choose;
}): JSX.Element {
  const { source, list, onChoose } = props;
  const remarks = list.remarks.filter(({ row }) => !row).slice(0, COLUMNS_SHOWN);
  const texts = new Set([...source.notices, ...remarks.map(({ text }) => text)]);
  return (
    <>
      {texts.size > 0 && <p class="quiet">{[...texts].join(" ")}</p>}
      {list.rivals.length > 0 && (
        <div class="row">
          {list.rivals.map((separator) => (
            <button key={separator} type="button" onClick={() => onChoose({ separator })}>
              Split at {SEPARATOR_LABELS[separator]?.toLowerCase().replace(/(,| \W).*/, "")}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

/** Every row and column, with what became of each. */
export function Grid({ list, onChoose }: { list: ReadList; onChoose: Choose }): JSX.Element {
  const { rows, reading, remarks } = list;
  const { entry, clue, headings, toggled } = reading;
  const [most, setMost] = useState(ROWS_SHOWN);
  const remarkOn = new Map(remarks.map((remark) => [remark.row, remark]));
  // Further down a long list, only the rows with something to say are shown.
  const shown = rows.filter(({ number }, i) => i < most || remarkOn.has(number)).slice(0, 3 * most);
  const used = rows.flatMap(({ cells }) => cells.flatMap((cell, i) => (cell ? i : [])));
  const columns = [...new Set(used)].sort((a, b) => a - b).slice(0, COLUMNS_SHOWN);
  const kindOf = (column: number) =>
    entry === "all" || column === entry ? "entry" : column === clue ? "hint" : "unused";
  const toggle = (row: number) =>
    onChoose({
      toggled: toggled.includes(row) ? toggled.filter((own) => own !== row) : [...toggled, row],
    });
  const lowestEntry = entry === "all" ? (columns[0] ?? 0) : entry;
  return (
    <>
      <div class="row choices">
        <Toggle
          label="Has headings"
          on={headings}
          onToggle={(headings) => onChoose({ headings })}
        />
        {columns.length > 1 && (
          <Toggle
            label="Every cell is a word"
            on={entry === "all"}
            onToggle={(on) => onChoose({ entry: on ? "all" : lowestEntry, clue: undefined })}
          />
        )}
      </div>
      <div class="sideways">
        <table class={columns.length > 2 ? "preview many" : "preview"}>
          {columns.length > 1 && entry !== "all" && (
            <thead>
              <tr>
                <td />
                {columns.map((column) => (
                  <th key={column}>
                    <Roles column={column} entry={entry} clue={clue} onChoose={onChoose} />
                  </th>
                ))}
              </tr>
            </thead>
          )}
          {shown.map(({ number, cells, standing }) => (
            <tbody key={number} class={standing}>
              <tr>
                <th>
                  <label class="toggle">
                    <input
                      type="checkbox"
                      aria-label={`Play row ${number}`}
                      checked={standing === "entry"}
                      onChange={() =>
                        standing === "headings" ? onChoose({ headings: false }) : toggle(number)
                      }
                    />
                  </label>
                </th>
                {(standing === "aside" && cells.length === 1 ? [0] : columns).map(
                  (column, _, all) => (
                    <td
                      key={column}
                      dir="auto"
                      class={kindOf(column)}
                      colSpan={columns.length / all.length}
                    >
                      {cells[column]}
                    </td>
                  ),
                )}
              </tr>
              {remarkOn.has(number) && (
                <tr class="remark">
                  <td />
                  <td colSpan={columns.length}>
                    <p>
                      {remarkOn.get(number)?.text}
                      {remarkOn.get(number)?.change &&
                        (standing === "entry"
                          ? " Untick it to leave it out."
                          : " Tick it to play it.")}
                    </p>
                  </td>
                </tr>
              )}
            </tbody>
          ))}
        </table>
      </div>
      {shown.length < rows.length && (
        <button type="button" class="plain" onClick={() => setMost(10 * most)}>
          Show more of the other {count(rows.length - shown.length, "row")}
        </button>
      )}
    </>
  );
}

/** A column's two buttons. Taking a role from the other marked column swaps the two. */
function Roles(props: {
  column: number;
  entry: number;
  clue: number | "none";
  onChoose: Choose;
}): JSX.Element {
  const { column, entry, clue, onChoose } = props;
  const asClue = (): Partial<ListReading> => {
    if (column !== entry) return { entry, clue: column === clue ? "none" : column };
    return { entry: clue === "none" ? undefined : clue, clue: column };
  };
  return (
    <div class="roles">
      <button
        type="button"
        aria-label={`Column ${column + 1}: word`}
        aria-pressed={column === entry}
        onClick={() => onChoose({ entry: column, clue: column === clue ? entry : clue })}
      >
        Word
      </button>
      <button
        type="button"
        aria-label={`Column ${column + 1}: clue`}
        aria-pressed={column === clue}
        onClick={() => onChoose(asClue())}
      >
        Clue
      </button>
    </div>
  );
}
