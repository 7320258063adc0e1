/** Saves a deck as a file, in any format. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../../core/web/files.tsx";
import { useAttempt } from "../../../core/web/load.ts";
import { Problem } from "../../../core/web/page.tsx";
import type { Deck } from "../../rules/deck.ts";
import { deckWorker } from "./worker-client.ts";

const FORMATS = [
  ["xlsx", "Excel"],
  ["csv", "CSV"],
  ["tsv", "TSV"],
  ["txt", "Classic"],
];

/** A button for each format, and what the last one lost. */
export function Export({
  label = "Export as",
  title,
  deck,
}: {
  readonly label?: string;
  readonly title: string;
  deck(): Promise<Deck>;
}): JSX.Element {
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const [problem, attempt] = useAttempt();
  const save = async (name: string) => {
    const { bytes, warnings } = await deckWorker.writeDeck(await deck(), name);
    download(name, [bytes as BlobPart]);
    setWarnings(warnings);
  };
  return (
    <div class="stack tight">
      <span>{label}</span>
      <div class="row">
        {FORMATS.map(([extension, format]) => (
          <button
            key={extension}
            type="button"
            onClick={() => attempt(() => save(`${title}.${extension}`))}
          >
            {format}
          </button>
        ))}
      </div>
      <p class="quiet" role="status">
        {warnings.join(" ")}
      </p>
      <Problem text={problem} />
    </div>
  );
}
