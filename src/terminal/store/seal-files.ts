/** Sealed rounds on disk: one small file for each side of each round. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { InputError } from "../../engine/errors.ts";
import {
  isKeptRecord,
  isPadRecord,
  type KeptRecord,
  type PadRecord,
} from "../../engine/seal/records.ts";
import { codeOf } from "../../engine/seal/seal.ts";
import { parseJson } from "../../engine/text/json.ts";
import { warn } from "../io/output.ts";
import { inHome, tryHome } from "./home.ts";
import { makeFolder, saveFile } from "./save-file.ts";

/** A folder of records, by their seal's code. */
export interface Shelf<Record> {
  /** Oldest first. */
  all(): Record[];
  save(record: Record): void;
}

function shelf<Record extends KeptRecord | PadRecord>(
  folder: string,
  is: (value: unknown) => value is Record,
): Shelf<Record> {
  const read = (path: string) => {
    const value = parseJson(readFileSync(path, "utf8"));
    return is(value) ? value : undefined;
  };
  const unreadable = (path: string) =>
    `${path}: this is damaged or from a newer Fibber, and is left as it is.`;
  const all = () =>
    (existsSync(inHome(folder)) ? readdirSync(inHome(folder)) : [])
      .filter((name) => name.endsWith(".json"))
      .flatMap((name) => {
        const record = read(inHome(folder, name));
        if (!record) warn(unreadable(inHome(folder, name)));
        return record ? [record] : [];
      });
  const save = (record: Record) => {
    const path = inHome(folder, `${codeOf(record.seal)}.json`);
    if (existsSync(path) && !read(path)) throw new InputError(unreadable(path));
    makeFolder(inHome(folder));
    saveFile(path, `${JSON.stringify(record)}\n`, true);
  };
  return {
    all: () => (tryHome(all) ?? []).sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    save: (record) => tryHome(() => save(record)),
  };
}

/** The secrets that this player keeps. */
export const kept: Shelf<KeptRecord> = shelf("kept", isKeptRecord);

/** The rounds that this player guesses. */
export const pads: Shelf<PadRecord> = shelf("pads", isPadRecord);
