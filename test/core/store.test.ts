import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createStore } from "../../src/core/store.ts";
import { openFileStore } from "../../src/core/terminal/file-store.ts";

const notes = v.object({ notes: v.array(v.number()) });
const add = (note) => (old) => ({ notes: [...(old?.notes ?? []), note] });
let home: string;
let warnings: string[];

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "fibber-"));
  vi.stubEnv("FIBBER_HOME", home);
  warnings = [];
  vi.spyOn(process.stderr, "write").mockImplementation((text) => warnings.push(`${text}`) > 0);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(home, { recursive: true });
});

test("changes that several windows make at once all stand", async () => {
  const made = [1, 2, 3, 4].map((note) => openFileStore("pads", notes).change("a", add(note)));
  expect(await Promise.all(made)).toEqual([true, true, true, true]);
  expect((await openFileStore("pads", notes).get("a")).notes.sort()).toEqual([1, 2, 3, 4]);
});

test("a key is only a key, and a record can be removed", async () => {
  const store = openFileStore("pads", notes);
  await store.change("../up", add(1));
  expect(await store.entries()).toEqual([["../up", { notes: [1] }]]);
  await store.change("../up", () => undefined);
  expect(await openFileStore("pads", notes).all()).toEqual([]);
});

test.each(["", '{"notes":[1', "null", '{"notes":"newer"}'])(
  "the record %j is reported once, never overwritten, and never said to be saved",
  async (text) => {
    mkdirSync(join(home, "pads"));
    writeFileSync(join(home, "pads/a.json"), text);
    const store = openFileStore("pads", notes);
    expect([await store.all(), await store.change("a", add(2))]).toEqual([[], false]);
    expect(await store.get("a")).toEqual({ notes: [2] });
    expect([readFileSync(join(home, "pads/a.json"), "utf8"), warnings.length]).toEqual([text, 1]);
  },
);

test("what cannot be stored is reported, lasts for now, and is stored once that is possible", async () => {
  const [disk, failures] = [new Map(), []];
  let isFull = true;
  const medium = {
    read: (key) => disk.get(key),
    readAll: async () => disk,
    async update(keys, edit) {
      const next = keys.map((key, index) => [key, edit(disk.get(key), index)]);
      if (isFull) throw new Error("full");
      for (const [key, value] of next) disk.set(key, value);
    },
    reportFailure: (error) => failures.push(error.message),
  };
  const store = createStore(medium, notes);
  expect([await store.change("a", add(1)), failures]).toEqual([false, ["full"]]);
  expect(await store.all()).toEqual([{ notes: [1] }]);
  isFull = false;
  expect([await store.change("a", add(2)), disk.get("a")]).toEqual([true, { notes: [1, 2] }]);
});
