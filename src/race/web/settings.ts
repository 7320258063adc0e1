/** What the race and the calculator share: their tabs, and the player's words. */

import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import type { Tab } from "../../core/web/page.tsx";
import { useSettings } from "../../core/web/quick-store.ts";
import { FIRST_WORDS } from "./words.tsx";

const raceSettings = v.object({
  words: v.optional(v.array(v.string()), [...FIRST_WORDS]),
  hard: v.optional(v.boolean(), false),
  speed: v.optional(v.number(), 1),
});

type RaceSettings = Infer<typeof raceSettings>;

/** One for each screen. */
export const TABS: readonly Tab[] = [
  ["Race", "#/race"],
  ["Puzzles", "#/race/puzzles"],
  ["Calculator", "#/race/calculator"],
];

/** The remembered settings, and a way to change them. */
export function useRaceSettings(): [RaceSettings, (change: Partial<RaceSettings>) => void] {
  return useSettings<RaceSettings>("settings/race", raceSettings);
}
