/** Small records on disk: one JSON file for each, in a folder of the home. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { InputError } from "../errors.ts";
import { parseJson } from "../text/json.ts";
import { inHome, tryHome } from "./home.ts";
import { warn } from "./output.ts";
import { makeFolder, saveFile } from "./save-file.ts";

/** A folder of records. One that cannot be read is reported, and never overwritten. */
export interface RecordFiles<Record> {
  /** Oldest first. */
  all(): Record[];
  get(name: string): Record | undefined;
  /** False if it could not be saved. */
  save(record: Record): boolean;
}

/** Opens a folder. `nameOf` gives a record's file name. */
export function recordFiles<Record extends { readonly at: string }>(
  folder: string,
  is: (value: unknown) => value is Record,
  nameOf: (record: Record) => string,
): RecordFiles<Record> {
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
    const path = inHome(folder, `${nameOf(record)}.json`);
    if (existsSync(path) && !read(path)) throw new InputError(unreadable(path));
    makeFolder(inHome(folder));
    saveFile(path, `${JSON.stringify(record)}\n`, true);
    return true;
  };
  return {
    all: () => (tryHome(all) ?? []).sort((a, b) => Date.parse(a.at) - Date.parse(b.at)),
    get(name) {
      const path = inHome(folder, `${name}.json`);
      return existsSync(path) ? tryHome(() => read(path)) : undefined;
    },
    save: (record) => tryHome(() => save(record)) ?? false,
  };
}
