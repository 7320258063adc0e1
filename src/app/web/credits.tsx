/** Credits and licences. They are part of the app, so that every copy carries them. */
import type { JSX } from "preact";
import { useLoad } from "../../core/web/load.ts";
import { Page } from "../../core/web/page.tsx";

/** The credits. */
export function Credits(): JSX.Element {
  const { value } = useLoad(() => import("../../../dist/data/licences.txt?raw"), []);
  return (
    <Page title="Credits">
      <p>
        Fibber is free software under the MIT licence. It sends nothing anywhere: your rounds stay
        in this browser.
      </p>
      <p>
        The words come from SCOWL, by Kevin Atkinson and contributors. Their meanings come from
        WordNet, © Princeton University. The typeface is Fraunces, by the Fraunces Project Authors.
        The decks are model-labelled: a language model estimated what people would answer.
      </p>
      <details class="card">
        <summary>Licences in full</summary>
        <pre>{value?.default}</pre>
      </details>
    </Page>
  );
}
