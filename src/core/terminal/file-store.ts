/** Stores in the terminal: one JSON file for each record, in a folder of the home. */
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createStore, DAMAGED, type RecordSchema, type Store } from "../store.ts";
import { parseJson } from "../text/json.ts";
import { inHome, warnOfFailure } from "./home.ts";
import { warn } from "./output.ts";
import { makeFolder, saveFile } from "./save-file.ts";

/** A program that is killed leaves its lock behind, so waiting must outlast `stale`. */
const LOCKING = { stale: 5000, retries: { retries: 40, minTimeout: 10, maxTimeout: 500 } };

/** Opens the store in a folder. */
export function openFileStore<Value>(folder: string, schema: RecordSchema<Value>): Store<Value> {
  const pathOf = (key: string) => inHome(folder, `${encodeURIComponent(key)}.json`);
  const read = (key: string) =>
    existsSync(pathOf(key)) ? (parseJson(readFileSync(pathOf(key), "utf8")) ?? DAMAGED) : undefined;
  const reported = new Set<string>();
  return createStore(
    {
      read,
      readAll: async () =>
        (existsSync(inHome(folder)) ? readdirSync(inHome(folder)) : [])
          .filter((name) => name.endsWith(".json"))
          .map((name) => decodeURIComponent(name.slice(0, -".json".length)))
          .map((key) => [key, read(key)]),
      async update(keys, edit) {
        makeFolder(inHome(folder));
        // The library would end the program on this signal, which should only fail the write.
        if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => {});
        const { lock } = (await import("proper-lockfile")).default;
        const release = await lock(inHome(folder), LOCKING);
        try {
          keys.forEach((key, index) => {
            const old = read(key);
            const next = edit(old, index);
            if (next === undefined) rmSync(pathOf(key), { force: true });
            else if (next !== old) saveFile(pathOf(key), `${JSON.stringify(next)}\n`, true);
          });
        } finally {
          await release();
        }
      },
      reportFailure: warnOfFailure,
      reportUnreadable(key) {
        if (reported.has(key)) return;
        reported.add(key);
        warn(
          `${pathOf(key)}: this is cut off, damaged or from a newer Fibber. It is left as it is, and nothing is saved in its place until you move it.`,
        );
      },
    },
    schema,
  );
}
