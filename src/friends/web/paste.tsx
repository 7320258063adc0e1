/** A field for a link that was pasted instead of tapped. */
import type { JSX } from "preact";
import { LineForm } from "../../core/web/forms.tsx";
import { useAttempt } from "../../core/web/load.ts";
import { Problem } from "../../core/web/page.tsx";
import { fragmentOf } from "../modes/links.ts";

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
