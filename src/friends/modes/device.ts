/** What the terminal or a browser lends to the flows between friends. */
import type { RecordSchema, Store } from "../../core/store.ts";
import {
  type EarlyOpening,
  earlyOpening,
  type KeptRecord,
  keptRecord,
  type PadRecord,
  padRecord,
} from "../rules/records.ts";
import { type Moment, type RallyRecord, rallyRecord } from "./rallies.ts";

/** A device's records of play between friends. */
export interface FriendStores {
  /** The secrets that this player keeps, by their seals' codes. */
  readonly kept: Store<KeptRecord>;
  /** The rounds that this player guesses, likewise. */
  readonly pads: Store<PadRecord>;
  /** The openings that came before their seals, likewise. */
  readonly early: Store<EarlyOpening>;
  /** The challenges and results that were written or opened here. */
  readonly rallies: Store<RallyRecord>;
}

/** A device. */
export interface Device extends FriendStores {
  now(): Moment;
  /** Whether the built-in word list has a word. */
  isListed(word: string): boolean | Promise<boolean>;
}

/** Opens the stores, wherever a front end keeps them. */
export function openFriendStores(
  open: <Value>(name: keyof FriendStores, schema: RecordSchema<Value>) => Store<Value>,
): FriendStores {
  return {
    kept: open("kept", keptRecord),
    pads: open("pads", padRecord),
    early: open("early", earlyOpening),
    rallies: open("rallies", rallyRecord),
  };
}
