/** What a backup must know of the records between friends. */
import * as v from "valibot";
import { padRecord } from "../rules/records.ts";

/** Whether a record holds a seal's or a challenge's secret, or any letter of one. */
export function holdsSecret({ store, key }: { store: string; key: string }): boolean {
  if (store === "saved") return /^(keeper|friends|round\/\w+\/challenge)\//.test(key);
  return store === "kept" || store === "rallies";
}

/**
 * One pad from the browser's and a backup's, if both can be read. Every note stands, or a lie that
 * only one of them holds would pass. A closed round keeps its verdict.
 */
export function mergePads(stored: unknown, backedUp: unknown): unknown {
  const [here, there] = [v.safeParse(padRecord, stored), v.safeParse(padRecord, backedUp)];
  if (!here.success || !there.success) return stored;
  const [own, restored] = [here.output, there.output];
  if (own.verdict || own.seal.root !== restored.seal.root) return stored;
  if (restored.verdict) return restored;
  const [first, second] = restored.at < own.at ? [restored, own] : [own, restored];
  const known = new Set(first.notes.map((note) => JSON.stringify(note)));
  const more = second.notes.filter((note) => !known.has(JSON.stringify(note)));
  return { ...first, notes: [...first.notes, ...more] };
}
