/** The one way in which records are kept, over files in the terminal and storage in a browser. */
import * as v from "valibot";

/** Makes a record of the one that is stored now. Giving nothing removes it. */
export type RecordEdit<Value> = (old: Value | undefined, index: number) => Value | undefined;

/**
 * Records of one kind, each under a key. One that is damaged or from a newer Fibber is reported and
 * passed over. One that cannot be stored is reported, and lasts until the program or page closes.
 */
export interface Store<Value> {
  get(key: string): Promise<Value | undefined>;
  entries(): Promise<[key: string, value: Value][]>;
  all(): Promise<Value[]>;
  /** Edits a record as it stands now, so that two windows lose nothing. False if it was not stored. */
  change(key: string, edit: RecordEdit<Value>): Promise<boolean>;
  /** The same for many records at once. */
  changeEach(keys: readonly string[], edit: RecordEdit<Value>): Promise<boolean>;
  /** Calls back after a change, and gives a function that stops that. */
  watch(listener: () => void): () => void;
}

/** The schema of a store's records. */
export type RecordSchema<Value> = v.GenericSchema<unknown, Value>;

/** Where a store's records lie, unchecked. Reading and writing throw if they fail. */
export interface Medium {
  read(key: string): unknown;
  readAll(): Promise<Iterable<[key: string, stored: unknown]>>;
  /** Edits records with no other window in between. Giving a record back leaves it alone. */
  update(keys: readonly string[], edit: RecordEdit<unknown>): Promise<void>;
  /** Calls back whenever another window has made a change. */
  watch?(listener: () => void): void;
  /** Tells the player that nothing is being kept. */
  reportFailure(error: unknown): void;
  /** Tells the player of a record that cannot be read. */
  reportUnreadable(key: string): void;
  /** Such a record is worth too little to keep, so a change may replace it. */
  readonly isDisposable?: boolean;
}

/** What a medium gives for a record that is not even JSON. No schema lets it through. */
export const DAMAGED: unique symbol = Symbol("damaged");

/** A stored value that has passed its schema. Any other is reported, and gives nothing. */
export function checkRecord<Value>(
  medium: Medium,
  schema: RecordSchema<Value>,
  key: string,
  stored: unknown,
): Value | undefined {
  if (stored === undefined) return undefined;
  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  if (parsed.success && stored !== DAMAGED) return parsed.output;
  medium.reportUnreadable(key);
  return undefined;
}

/** Opens a store on a medium. */
export function createStore<Value>(medium: Medium, schema: RecordSchema<Value>): Store<Value> {
  const unsaved = new Map<string, Value | undefined>();
  const listeners = new Set<() => void>();
  const announce = () => {
    for (const listener of listeners) listener();
  };
  medium.watch?.(announce);

  const current = (key: string, stored: unknown) =>
    unsaved.has(key) ? unsaved.get(key) : checkRecord(medium, schema, key, stored);
  const attempt = async <Found>(use: () => Found | Promise<Found>) => {
    try {
      return await use();
    } catch (error) {
      return void medium.reportFailure(error);
    }
  };
  const get = async (key: string) => current(key, await attempt(() => medium.read(key)));
  const entries = async () =>
    [...new Map([...((await attempt(medium.readAll)) ?? []), ...unsaved])]
      .map(([key, stored]) => [key, current(key, stored)])
      .filter((entry): entry is [string, Value] => entry[1] !== undefined);

  async function changeEach(keys: readonly string[], edit: RecordEdit<Value>): Promise<boolean> {
    const edited = new Map<string, Value | undefined>();
    const refused = new Set<string>();
    const editStored: RecordEdit<unknown> = (stored, index) => {
      const key = keys[index] as string;
      const old = checkRecord(medium, schema, key, stored);
      const next = edit(unsaved.has(key) ? unsaved.get(key) : old, index);
      edited.set(key, next);
      if (stored !== undefined && old === undefined && !medium.isDisposable) refused.add(key);
      return refused.has(key) || (next === old && old !== undefined) ? stored : next;
    };
    const isWritten = await attempt(() => medium.update(keys, editStored).then(() => true));
    for (const [index, key] of keys.entries()) {
      if (isWritten && !refused.has(key)) unsaved.delete(key);
      else unsaved.set(key, edited.has(key) ? edited.get(key) : edit(await get(key), index));
    }
    announce();
    return isWritten === true && refused.size === 0;
  }

  return {
    get,
    entries,
    all: async () => (await entries()).map(([, value]) => value),
    change: (key, edit) => changeEach([key], edit),
    changeEach,
    watch(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
