/** The form in which a challenge's secret is picked. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { unwrap } from "../../core/errors.ts";
import { Choice, Field } from "../../core/web/forms.tsx";
import { once, useAttempt } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { HOST_NAMES } from "../../hangman/rules/hosts/all.ts";
import { LANGUAGES, suggestLanguage } from "../../hangman/rules/language.ts";
import { readPhrase } from "../../hangman/rules/phrase.ts";
import type { Rules } from "../../merkle/rules/seal.ts";
import { SUBJECTS } from "../../twenty/modes/choices.ts";
import { builtInDeck } from "../../twenty/rules/built-in.ts";
import type { Deck } from "../../twenty/rules/deck.ts";
import { openDeck } from "../../twenty/web/decks/store.ts";
import { type ItemChoice, itemsCalled, readItem } from "../modes/secrets.ts";
import type { Secret } from "../rules/rally.ts";
import { FRIENDLY_MISSES, readHint } from "../rules/secret.ts";
import { GameChoice, Numbers } from "./choices.tsx";

/** A button that takes the secret. */
export type Action = readonly [label: string, take: (secret: Secret) => unknown];

interface SecretFormProps {
  /** The game to start on. */
  readonly game?: Rules["game"];
  readonly focused?: boolean;
  /** Enter takes the first. */
  readonly actions: readonly [Action, ...Action[]];
}

const USUAL = { host: "", language: "", length: 6, misses: FRIENDLY_MISSES };
type Options = typeof USUAL;

const opened = new Map<string, Promise<Deck>>();

/** A game, a secret and a hint. All else is one step away. */
export function SecretForm({ game: first, focused, actions }: SecretFormProps): JSX.Element {
  const [game, setGame] = useState(first ?? "hangman");
  const [text, setText] = useState("");
  const [hint, setHint] = useState("");
  const [options, setOptions] = useState(USUAL);
  const [offer, setOffer] = useState<{ choices: ItemChoice[]; take: Action[1] }>();
  const [problem, attempt] = useAttempt();
  const form = useRef<HTMLFormElement>(null);
  const isBusy = useRef(false);
  const isDisguise = game === "hangman" && options.host !== "";
  useEffect(() => {
    if (focused) form.current?.querySelector("input")?.focus();
    if (game === "twenty") loadDecks();
  }, [focused, game]);

  const withHint = <Part,>(part: Part) => ({ ...part, hint: unwrap(readHint(hint.trim())) });
  const language = options.language || suggestLanguage(text, navigator.languages);
  const pick = async (take: Action[1]) => {
    const { host, length, misses } = options;
    if (isDisguise) return take({ host, length, misses });
    if (game === "hangman") {
      if (text.trim() === "") throw new Error("Type a word or phrase for your friend to find.");
      return take(withHint({ phrase: unwrap(readPhrase(text)), language, misses }));
    }
    const { decks, failure } = await loadDecks();
    const item = readItem(text, decks);
    if (failure && !item.ok && item.reason === "unknown") throw failure;
    if (item.ok || item.reason !== "unsure") return take(withHint(unwrap(item)));
    return setOffer({ choices: itemsCalled(text, decks).choices, take });
  };
  // A second Enter, before the next screen has come, must not make a second challenge.
  const alone = async (work: () => unknown) => {
    if (isBusy.current) return;
    isBusy.current = true;
    setOffer(undefined);
    await attempt(work);
    isBusy.current = false;
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const pressed = (event.submitter as HTMLButtonElement | null)?.value;
    const [, take] = actions.find(([label]) => label === pressed) ?? actions[0];
    alone(() => pick(take));
  };
  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <GameChoice game={game} onChoose={setGame} />
      {!isDisguise && (
        <Field
          label={game === "hangman" ? "Your word or phrase" : "Your animal, person or thing"}
          value={text}
          onText={setText}
        />
      )}
      {offer && game === "twenty" && (
        <div class="row" role="status">
          Did you mean
          {offer.choices.map((choice) => (
            <button
              key={choice.deck + choice.item}
              type="button"
              onClick={() => alone(() => offer.take(withHint(choice)))}
            >
              {choice.item} <span class="quiet">({builtInDeck(choice.deck)?.subject})</span>
            </button>
          ))}
        </div>
      )}
      {!isDisguise && <Field label="A hint, if you like" value={hint} onText={setHint} />}
      {game === "hangman" && (
        <More
          options={{ ...options, language }}
          change={(part) => setOptions({ ...options, ...part })}
        />
      )}
      <Problem text={problem} />
      <div class="pair">
        {actions.map(([label], index) => (
          <button key={label} type="submit" value={label} class={index ? undefined : "primary"}>
            {label}
          </button>
        ))}
      </div>
    </form>
  );
}

function More(props: { options: Options; change(part: Partial<Options>): void }): JSX.Element {
  const { options, change } = props;
  const names = new Intl.DisplayNames("en", { type: "language" });
  const languages = [...new Set([options.language, ...LANGUAGES])]
    .map((tag) => [tag, names.of(tag) ?? tag] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));
  const hosts = HOST_NAMES.map((name) => [name, `The ${name} host, in disguise`] as const);
  return (
    <details class="more">
      <summary class="quiet">Language, misses, or a host in disguise</summary>
      <div class="stack tight">
        <Choice
          label="They play against"
          value={options.host}
          options={[["", "My own word"], ...hosts]}
          onChoose={(host) => change({ host })}
        />
        {options.host && <p class="quiet">It looks like your own word, and owns up at the end.</p>}
        <div class="pair">
          {options.host ? (
            <Numbers
              label="Letters"
              from={3}
              to={14}
              value={options.length}
              onChoose={(length) => change({ length })}
            />
          ) : (
            <Choice
              label="Language"
              value={options.language}
              options={languages}
              onChoose={(language) => change({ language })}
            />
          )}
          <Numbers
            label="Misses"
            from={1}
            to={20}
            value={options.misses}
            onChoose={(misses) => change({ misses })}
          />
        </div>
      </div>
    </details>
  );
}

/** The decks to pick from, and the error of the first that cannot be had, as when offline. */
async function loadDecks(): Promise<{ decks: Record<string, Deck>; failure: unknown }> {
  const results = await Promise.allSettled(
    SUBJECTS.map(async ({ deck }) => [deck, await once(opened, deck, openDeck)] as const),
  );
  return {
    decks: Object.fromEntries(
      results.flatMap((result) => ("value" in result ? [result.value] : [])),
    ),
    failure: results.find((result) => result.status === "rejected")?.reason,
  };
}
