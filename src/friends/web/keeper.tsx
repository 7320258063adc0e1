/** The keeper's side of a sealed round. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Infer } from "../../core/schemas.ts";
import { count } from "../../core/text/phrases.ts";
import { baseAddress } from "../../core/web/base-address.ts";
import { LineForm } from "../../core/web/forms.tsx";
import { LinkBox } from "../../core/web/link-box.tsx";
import { useStore } from "../../core/web/load.ts";
import { Page, Problem } from "../../core/web/page.tsx";
import { useSettings } from "../../core/web/quick-store.ts";
import { Keyboard, Word } from "../../hangman/web/board.tsx";
import { viewKeeper } from "../modes/keeping.ts";
import { linksOf } from "../modes/links.ts";
import type { KeptRecord } from "../rules/records.ts";
import { boardKey, device, keeperBoard, removeKept, unstored } from "./device.ts";
import { RoundSettings, SealCode } from "./seal-parts.tsx";

/** A kept secret's links and board. Nothing secret shows unasked: friends scan this screen. */
export function Keeper({ code }: { readonly code: string }): JSX.Element {
  const record = useStore(device.kept, async () => (await device.kept.get(code)) ?? null);
  const corner = record && (
    <RoundSettings
      title={record.title}
      rename={(title) => device.kept.change(code, (old) => old && { ...old, title })}
      warning="Remove this seal? You will not be able to open it for your friend."
      remove={() => removeKept(code)}
    />
  );
  return (
    <Page title="Your seal" corner={corner}>
      {record === null && <Problem text={`This browser keeps no seal ${code}.`} />}
      {record && <Steps record={record} />}
    </Page>
  );
}

function Steps({ record }: { record: KeptRecord }): JSX.Element {
  const { code, link, opening } = linksOf(record, baseAddress());
  const [{ guesses }, save] = useSettings<Infer<typeof keeperBoard>>(boardKey(code), keeperBoard);
  const [wasUnplayed] = useState(guesses.length === 0);
  const [isPeeking, setPeeking] = useState(false);
  const [isOpening, setOpening] = useState(false);
  return (
    <>
      <SealCode code={code} title={record.title} />
      {unstored.has(code) && (
        <Problem text="This seal could not be stored. Copy the opening link now: it will be gone when you leave." />
      )}
      <details class="card step" open={wasUnplayed}>
        <summary>
          <h2>1. Send this now</h2>
        </summary>
        <p>It locks your secret without showing it. Your friend should see the same code.</p>
        <LinkBox label="First link" link={link} />
      </details>
      <section class="card stack tight">
        <h2>2. Play aloud, or in your chat</h2>
        {record.seal.game === "hangman" && (
          <Board record={record} guesses={guesses} save={(guesses) => save({ guesses })} />
        )}
        <button type="button" aria-expanded={isPeeking} onClick={() => setPeeking(!isPeeking)}>
          Remind me of my secret
        </button>
        {isPeeking && <b class="centred">{record.opening.secret}</b>}
      </section>
      <section class="card stack tight">
        <h2>3. When it is over, open the seal</h2>
        <button type="button" aria-expanded={isOpening} onClick={() => setOpening(!isOpening)}>
          Show the opening link
        </button>
        {isOpening && <LinkBox label="Opening link" link={opening} />}
      </section>
    </>
  );
}

interface BoardProps {
  readonly record: KeptRecord;
  readonly guesses: readonly string[];
  save(guesses: readonly string[]): void;
}

function Board({ record, guesses, save }: BoardProps): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const board = viewKeeper(record, guesses);
  if (!board.ok) return <Problem text={board.message} />;
  const { pattern, wrong, left, over, answer = "Tap each letter that they guess." } = board.value;
  const change = (next: readonly string[]) => {
    const tried = viewKeeper(record, next);
    setRefusal(tried.ok ? undefined : tried.message);
    if (tried.ok) save(next);
  };
  const guess = (text: string) => change([...guesses, text]);
  const ending = left > 0 ? "They win." : "They lose.";
  return (
    <>
      <Word pattern={pattern} />
      <p class="say centred" role="status">
        <b>{refusal ?? answer}</b>{" "}
        <span class="quiet">{over ? ending : `${count(left, "miss", "misses")} left`}</span>
      </p>
      {!over && (
        <>
          <Keyboard keys={record.seal.alphabet} pattern={pattern} wrong={wrong} onGuess={guess} />
          <LineForm label="Or a whole word" button="Check" onSubmit={guess} />
        </>
      )}
      {guesses.length > 0 && (
        <button type="button" class="plain" onClick={() => change(guesses.slice(0, -1))}>
          Undo the last guess
        </button>
      )}
    </>
  );
}
