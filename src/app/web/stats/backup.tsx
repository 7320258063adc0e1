/** Saving and restoring everything, and moving history to and from the terminal. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../core/limits.ts";
import { localDate } from "../../../core/text/dates.ts";
import { count } from "../../../core/text/phrases.ts";
import { bytesOf, download, FileButton } from "../../../core/web/files.tsx";
import { addLines, history } from "../../../core/web/history.ts";
import { useAttempt } from "../../../core/web/load.ts";
import { Problem, useInView } from "../../../core/web/page.tsx";
import { SAFARI_WARNING } from "../../../core/web/persistence.ts";
import { holdsSecret } from "../../../friends/web/backups.ts";
import type { BackupRecord } from "./backup-file.ts";
import { readAllRecords, restore } from "./backup-stores.ts";
import { historyWorker } from "./worker-client.ts";

/** Lines stored at a time, so that the page can draw in between. */
const BATCH = 2000;

interface BackupProps {
  /** Scrolls here on arrival. */
  readonly isWanted: boolean;
  /** Told when a file is being stored, and when that is done. */
  onBusy(isBusy: boolean): void;
}

/** The card. */
export function Backup({ isWanted, onBusy }: BackupProps): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const [problem, attempt] = useAttempt();
  const [isAsking, setAsking] = useState(false);
  const card = useInView<HTMLElement>(outcome || isAsking || isWanted);
  const save = (hasSecrets?: boolean) =>
    attempt(async () => {
      const records = await readAllRecords();
      const mustAsk = hasSecrets === undefined && records.some(holdsSecret);
      setAsking(mustAsk);
      if (!mustAsk)
        await saveBackup(records.filter((record) => hasSecrets || !holdsSecret(record)));
    });
  const reading = (read: (file: File) => Promise<string>) => (file: File) =>
    attempt(async () => {
      onBusy(true);
      setOutcome(`Reading ${file.name}…`);
      let said = "";
      try {
        said = await read(file);
      } finally {
        setOutcome(said);
        onBusy(false);
      }
    });
  const exportHistory = async () =>
    download("fibber-history.jsonl", [await historyWorker.exportOf(await history.all())]);
  return (
    <section ref={card} class="card stack tight">
      <h2>Back up</h2>
      <p>
        One file holds your history, rounds, decks, lists and score pads.{" "}
        <span class="quiet">{SAFARI_WARNING}</span>
      </p>
      <div class="row">
        <button type="button" onClick={() => save()}>
          Save a backup
        </button>
        <FileButton label="Restore a backup" onFile={reading(restoreBackup)} />
      </div>
      {isAsking && (
        <div class="stack tight" role="alert">
          <p>
            Should it hold the secrets of your seals and challenges? Anyone who gets the file could
            read them. Without them, those rounds cannot be restored.
          </p>
          <div class="row">
            <button type="button" class="primary" onClick={() => save(false)}>
              Without secrets
            </button>
            <button type="button" onClick={() => save(true)}>
              With secrets
            </button>
            <button type="button" onClick={() => setAsking(false)}>
              Cancel
            </button>
          </div>
        </div>
      )}
      <p class="quiet">The terminal takes history alone.</p>
      <div class="row">
        <button type="button" onClick={() => attempt(exportHistory)}>
          Export history
        </button>
        <FileButton
          label="Import history"
          onFile={reading((file) => importHistory(file, setOutcome))}
        />
      </div>
      <p role="status">{outcome}</p>
      <Problem text={problem} />
    </section>
  );
}

async function saveBackup(records: readonly BackupRecord[]): Promise<void> {
  download(`fibber-backup-${localDate(new Date())}.jsonl`, [
    await historyWorker.formatBackup(records),
  ]);
}

async function restoreBackup(file: File): Promise<string> {
  const bytes = await bytesOf(file, LIMITS.historyBytes, "a backup");
  const { added, passedOver, isStored } = await restore(
    await historyWorker.parseBackup(bytes, file.name),
  );
  if (!isStored) throw new Error("This browser cannot store the backup. Keep the file.");
  const rest = ` This browser has its own version of ${count(passedOver, "other")}, and kept that.`;
  return `Restored ${count(added, "record")}.${passedOver > 0 ? rest : ""}`;
}

async function importHistory(file: File, report: (progress: string) => void): Promise<string> {
  const bytes = await bytesOf(file, LIMITS.historyBytes, "a history export");
  const { missing, problems } = await historyWorker.importOf(await history.all(), bytes, file.name);
  for (let done = 0; done < missing.length; done += BATCH) {
    report(`Storing… ${Math.floor((100 * done) / missing.length)}%`);
    if (!(await addLines(missing.slice(done, done + BATCH))))
      throw new Error("This browser cannot store the history. Keep the file.");
  }
  return [`Imported ${count(missing.length, "new entry", "new entries")}.`, ...problems].join(" ");
}
