/** `#/friends`: making links, opening them, and the rounds that are under way. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unwrap } from "../../engine/errors.ts";
import { padStatus } from "../../play/friends/arrivals.ts";
import { codeOf, readBase } from "../../play/friends/links.ts";
import { SettingsDialog } from "../parts/dialog.tsx";
import { Field } from "../parts/forms.tsx";
import { useAttempt } from "../parts/load.ts";
import { Page, Problem, type Tab } from "../parts/page.tsx";
import type { ScreenProps } from "../routes.ts";
import { useStore } from "../storage/record-store.ts";
import { useSettings } from "../storage/saved.ts";
import { Keeper } from "./keeper.tsx";
import { ChallengeMaker, SealMaker } from "./makers.tsx";
import { ScorePad } from "./pad.tsx";
import { PasteLink } from "./paste.tsx";
import { BASE_KEY, kept, pads } from "./store.ts";

const TABS: readonly Tab[] = [
  ["Sealed round", "#/friends"],
  ["Challenge", "#/friends/challenge"],
];
const GAME_NAMES = { hangman: "Hangman", twenty: "Twenty Questions" };

/** Playing with a friend. */
export function FriendsScreen({ path: [part, code = ""] }: ScreenProps): JSX.Element {
  if (part === "keep") return <Keeper code={code} />;
  if (part === "pad") return <ScorePad code={code} />;
  return (
    <Page
      title="With a friend"
      tabs={TABS}
      corner={<SettingsDialog>{(close) => <BaseSetting close={close} />}</SettingsDialog>}
    >
      {part === "challenge" ? <ChallengeMaker /> : <SealMaker />}
      <PasteLink />
      <Rounds />
    </Page>
  );
}

function Rounds(): JSX.Element | null {
  const mine = useStore(kept, kept.all) ?? [];
  const theirs = useStore(pads, pads.all) ?? [];
  const rounds = [
    ...mine.map((record) => ({ ...record, part: "keep", role: "you keep the secret" })),
    ...theirs.map((record) => ({
      ...record,
      part: "pad",
      role: `you guess, ${padStatus(record)}`,
    })),
  ].sort((a, b) => b.at.localeCompare(a.at));
  if (rounds.length === 0) return null;
  return (
    <section class="card stack tight">
      <h2>Your sealed rounds</h2>
      <ul class="checks links">
        {rounds.map(({ seal, part, role, at }) => (
          <li key={part + seal.root}>
            <a href={`#/friends/${part}/${codeOf(seal)}`}>{codeOf(seal)}</a>
            <span class="quiet">
              {GAME_NAMES[seal.game]}, {new Date(at).toLocaleDateString()}: {role}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function BaseSetting({ close }: { close(): void }): JSX.Element {
  const [{ base }, choose] = useSettings(BASE_KEY, { base: "" });
  const [typed, setTyped] = useState(base);
  const [problem, attempt] = useAttempt();
  const save = (event: Event) => {
    event.preventDefault();
    choose({ base: typed.trim() && unwrap(readBase(typed)) });
    close();
  };
  return (
    <form class="stack" onSubmit={(event) => attempt(() => save(event))}>
      <Field
        label="Address that links point at"
        placeholder="https://example.org/fibber/"
        value={typed}
        onText={setTyped}
      />
      <p class="quiet">
        Any copy of Fibber that your friend can reach. Leave it empty for this page.
      </p>
      <Problem text={problem} />
      <button type="submit" class="primary">
        Save
      </button>
    </form>
  );
}
