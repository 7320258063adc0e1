/** One file that holds all that this browser stores, and the way back from it. */
import { base64 } from "@scure/base";
import { InputError } from "../../../core/errors.ts";
import { decodeLines } from "../../../core/text/decode.ts";

/** One stored record. `store` is a record store's name, or `saved` for settings and rounds. */
export interface BackupRecord {
  readonly store: string;
  readonly key: string;
  readonly value: unknown;
}

const VERSION = 1;

/** A backup: a heading that counts the records, and then one on each line. */
export function formatBackup(records: readonly BackupRecord[]): Blob {
  const heading = { fibber: "backup", v: VERSION, records: records.length };
  return new Blob([heading, ...records].map((line) => `${textOf(line)}\n`));
}

/** A value as a backup holds it. */
export function textOf(value: unknown): string {
  return JSON.stringify(value, pack);
}

/** Reads a backup. Throws if any of it is missing, so that nothing is half restored. */
export function parseBackup(bytes: Uint8Array, source: string): BackupRecord[] {
  const [first = "", ...lines] = [...decodeLines(bytes, source)].filter((line) => line.trim());
  const heading = parseLine(first) as { fibber?: string; v?: number; records?: number } | undefined;
  if (heading?.fibber === "history")
    throw new InputError(`${source}: this is a history, not a backup. Use “Import history”.`);
  if (heading?.fibber !== "backup") throw new InputError(`${source}: this is not a Fibber backup.`);
  if (heading.v !== VERSION)
    throw new InputError(
      `${source}: a newer Fibber made this backup. Update this copy to read it.`,
    );
  const records = lines.map((line, index) => {
    const record = parseLine(line) as Partial<BackupRecord> | undefined;
    if (typeof record?.store === "string" && typeof record.key === "string")
      return record as BackupRecord;
    throw new InputError(`${source}, line ${index + 2}: the backup is damaged or cut off here.`);
  });
  if (records.length === heading.records) return records;
  throw new InputError(
    `${source}: the backup is cut off, with ${records.length} of its ${heading.records} records.`,
  );
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line, unpack);
  } catch {
    return undefined;
  }
}

/** JSON has no bytes, no 32-bit floats, and no NaN for a deck's unknown cells. */
function pack(_key: string, value: unknown): unknown {
  if (value instanceof Uint8Array) return { $bytes: base64.encode(value) };
  if (value instanceof Float32Array)
    return { $cells: Array.from(value, (cell) => Number(cell.toPrecision(7))) };
  return Number.isNaN(value) ? { $unknown: true } : value;
}

function unpack(
  _key: string,
  value: { $bytes?: string; $cells?: number[]; $unknown?: true } | null,
): unknown {
  if (value?.$bytes !== undefined) return base64.decode(value.$bytes);
  if (value?.$cells) return Float32Array.from(value.$cells);
  return value?.$unknown ? Number.NaN : value;
}
