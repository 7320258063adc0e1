/** A deck as a table, a page of items and questions at a time. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../core/lists.ts";
import { Field, TextInput } from "../../../core/web/forms.tsx";
import { Icon } from "../../../core/web/page.tsx";
import { type Deck, type Item, keyOf } from "../../rules/deck.ts";
import { changeItem, type Edit, setCell, type TextChange } from "../../rules/edits.ts";
import { useNameField } from "./name-field.ts";

const [ROWS, COLUMNS] = [12, 5];
const SHARES = new Map([
  ["NaN", "?"],
  ["1", "yes"],
  ["0.75", "mostly"],
  ["0.5", "half"],
  ["0.25", "rarely"],
  ["0", "no"],
]);

interface GridProps {
  readonly deck: Deck;
  readonly twins: ReadonlySet<string>;
  edit(change: Edit): void;
  retext(change: TextChange): void;
}

/** The editable table. */
export function Grid({ deck, twins, edit, retext }: GridProps): JSX.Element {
  const [filter, setFilter] = useState("");
  const wanted = filter.split(",").map(keyOf);
  const matching = [...deck.items.keys()].filter((row) =>
    wanted.some((part) => keyOf(at(deck.items, row).name).includes(part)),
  );
  const [words, setWords] = useState("");
  const asked = [...deck.questions.keys()].filter((column) =>
    keyOf(at(deck.questions, column)).includes(keyOf(words)),
  );
  const [rows, rowPager] = usePages("items", matching, ROWS);
  const [columns, columnPager] = usePages("questions", asked, COLUMNS);
  return (
    <>
      <div
        class="pair"
        hidden={deck.items.length <= ROWS && deck.questions.length <= COLUMNS && !filter && !words}
      >
        <Field label="Find items" placeholder="cat, dog" value={filter} onText={setFilter} />
        <Field label="Find questions" value={words} onText={setWords} />
      </div>
      <div class="row spread">
        {rowPager}
        {columnPager}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="scroller" aria-label="The deck" tabIndex={0}>
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">Item</th>
              {columns.map((column) => (
                <Heading key={column} column={column} deck={deck} retext={retext} />
              ))}
              <th scope="col">Aliases (a|b)</th>
              <th scope="col">Weight</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row
                key={row}
                row={row}
                columns={columns}
                deck={deck}
                twins={twins}
                edit={edit}
                retext={retext}
              />
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}

function Heading({
  column,
  deck,
  retext,
}: Pick<GridProps, "deck" | "retext"> & { column: number }): JSX.Element {
  const question = at(deck.questions, column);
  const field = useNameField(question, (from, to) => retext({ of: "question", from, to }));
  return (
    <th scope="col">
      <div>
        <textarea rows={3} autoCorrect="off" aria-label={`Question ${column + 1}`} {...field} />
        <Remove what={question} run={() => retext({ of: "question", from: question })} />
      </div>
    </th>
  );
}

function Row({
  row,
  columns,
  deck,
  twins,
  edit,
  retext,
}: GridProps & { row: number; columns: readonly number[] }): JSX.Element {
  const item = at(deck.items, row);
  const change = (changed: Partial<Item>) => edit(changeItem(row, changed));
  const field = useNameField(item.name, (from, to) => retext({ of: "item", from, to }));
  return (
    <tr>
      <th scope="row">
        <div>
          <input
            type="text"
            autocapitalize="off"
            autoCorrect="off"
            aria-label={`Item ${row + 1}`}
            {...field}
          />
          {twins.has(item.name) && <b class="bad">twin</b>}
          <Remove what={item.name} run={() => retext({ of: "item", from: item.name })} />
        </div>
      </th>
      {columns.map((column) => {
        const share = String(Number(at(item.answers, column).toPrecision(6)));
        const options = SHARES.has(share)
          ? [...SHARES]
          : [...SHARES, [share, `${Math.round(Number(share) * 100)}%`]];
        return (
          <td key={column}>
            <select
              class={Number(share) > 0.5 ? "yes" : undefined}
              aria-label={`${item.name}: ${deck.questions[column]}`}
              value={share}
              onChange={(event) => edit(setCell(row, column, Number(event.currentTarget.value)))}
            >
              {options.map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          </td>
        );
      })}
      <td>
        <TextInput
          name={`${item.name}: aliases`}
          value={item.aliases.join("|")}
          onText={(text) => change({ aliases: text ? text.split("|") : [] })}
        />
      </td>
      <td>
        <input
          type="number"
          min={0}
          step="any"
          aria-label={`${item.name}: weight`}
          value={item.weight}
          onChange={({ currentTarget: { valueAsNumber } }) =>
            change({ weight: valueAsNumber > 0 ? valueAsNumber : item.weight })
          }
        />
      </td>
    </tr>
  );
}

function Remove({ what, run }: { what: string; run(): void }): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      aria-label={`Remove ${what}`}
      onClick={() => confirm(`Remove “${what}”, with its answers and what it was taught?`) && run()}
    >
      <Icon path="M5 7h14M10 7V4.5h4V7M7 7l1 13h8l1-13" />
    </button>
  );
}

/** One page of `all`, and the buttons that turn it. Adding one more turns to the end, to show it. */
function usePages(
  what: string,
  all: readonly number[],
  size: number,
): [number[], JSX.Element | false] {
  const [seen, setSeen] = useState({ page: 0, length: all.length });
  const last = Math.max(0, Math.ceil(all.length / size) - 1);
  const page = all.length === seen.length + 1 ? last : Math.min(seen.page, last);
  const turn = (page: number) => setSeen({ page, length: all.length });
  if (all.length !== seen.length) turn(page);
  const shown = all.slice(page * size, (page + 1) * size);
  const pager = last > 0 && (
    <div class="row">
      <button
        type="button"
        class="icon"
        data-repeats
        aria-label={`Earlier ${what}`}
        disabled={page === 0}
        onClick={() => turn(page - 1)}
      >
        <Icon path="m14 6-6 6 6 6" />
      </button>
      <span>
        {what} {page * size + 1}–{page * size + shown.length} of {all.length}
      </span>
      <button
        type="button"
        class="icon"
        data-repeats
        aria-label={`Later ${what}`}
        disabled={page === last}
        onClick={() => turn(page + 1)}
      >
        <Icon path="m10 6 6 6-6 6" />
      </button>
    </div>
  );
  return [shown, pager];
}
