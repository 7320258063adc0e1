/** A field for a link that was pasted instead of tapped. */
import type { JSX } from "preact";
import { fragmentOf } from "../../play/friends/links.ts";
import { LineForm } from "../parts/forms.tsx";
import { useAttempt } from "../parts/load.ts";
import { Problem } from "../parts/page.tsx";

/** Opens any link in this copy of the app, wherever it points. */
export function PasteLink(): JSX.Element {
  const [problem, attempt] = useAttempt();
  return (
    <div class="stack tight">
      <LineForm
        label="Paste a link from a friend"
        button="Open"
        onSubmit={(text) => attempt(() => location.assign(fragmentOf(text)))}
      />
      <Problem text={problem} />
    </div>
  );
}
