/** `#/friends`: making links, opening them, and the rounds that are under way. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unwrap } from "../../core/errors.ts";
import { readBase } from "../../core/links/base.ts";
import { BASE_KEY, baseSettings } from "../../core/web/base-address.ts";
import { SettingsDialog } from "../../core/web/dialog.tsx";
import { Field } from "../../core/web/forms.tsx";
import { useAttempt } from "../../core/web/load.ts";
import type { ScreenProps } from "../../core/web/page.tsx";
import { Page, Problem, type Tab } from "../../core/web/page.tsx";
import { useSettings } from "../../core/web/quick-store.ts";
import { ChallengeMaker, Unfinished } from "./challenges.tsx";
import { PlayHere } from "./here.tsx";
import { Keeper } from "./keeper.tsx";
import { ScorePad } from "./pad.tsx";
import { PasteLink } from "./paste.tsx";
import { SealedRounds, SealMaker } from "./seals.tsx";

const CHALLENGE: Tab = ["Challenge", "#/friends"];
const SEAL: Tab = ["Sealed round", "#/friends/seal"];

/** Playing with a friend. */
export function FriendsScreen({ path: [part, code = ""] }: ScreenProps): JSX.Element {
  if (part === "keep") return <Keeper code={code} />;
  if (part === "pad") return <ScorePad code={code} />;
  if (part === "here") return <PlayHere />;
  const isSeal = part === "seal";
  return (
    <Page
      title="With a friend"
      tabs={[CHALLENGE, SEAL]}
      current={(isSeal ? SEAL : CHALLENGE)[1]}
      corner={<SettingsDialog>{(close) => <BaseSetting close={close} />}</SettingsDialog>}
    >
      {isSeal ? <SealMaker /> : <ChallengeMaker />}
      {isSeal ? <SealedRounds /> : <Unfinished />}
      <PasteLink />
    </Page>
  );
}

function BaseSetting({ close }: { close(): void }): JSX.Element {
  const [{ base }, choose] = useSettings(BASE_KEY, baseSettings);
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
