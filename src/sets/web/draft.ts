/** What has been typed and not yet saved, so that a reload keeps it. */
import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import { useSettings } from "../../core/web/quick-store.ts";
import { listReading } from "../rules/reading.ts";
import { changedSettings } from "./set-fields.tsx";

const draft = v.object({
  /** A pasted list, and the choices made in its preview. */
  text: v.optional(v.string(), ""),
  chosen: v.optional(v.partial(listReading), {}),
  /** The entries of a stored set, once one has been changed. */
  rows: v.optional(v.array(v.tuple([v.string(), v.string()]))),
  settings: v.optional(changedSettings, {}),
});

/** A draft of a set. */
export type SetDraft = Infer<typeof draft>;

/** A draft with nothing in it. */
export const NO_DRAFT: SetDraft = { text: "", chosen: {}, rows: undefined, settings: {} };

/** The draft of a new set, or of the stored one with an ID, and a way to change it. */
export function useDraft(id: string = "new"): [SetDraft, (change: Partial<SetDraft>) => void] {
  return useSettings<SetDraft>(`draft/set/${id}`, draft);
}
