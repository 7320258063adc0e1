/** What the race and the calculator share: their tabs, and the player's words. */
import type { Tab } from "../../core/web/page.tsx";
import { useSettings } from "../../core/web/saved.ts";
import { FIRST_WORDS } from "./words.tsx";

interface RaceSettings {
  readonly words: readonly string[];
  readonly hard: boolean;
  readonly speed: number;
}

/** One for each screen. */
export const TABS: readonly Tab[] = [
  ["Race", "#/race"],
  ["Puzzles", "#/race/puzzles"],
  ["Calculator", "#/race/calculator"],
];

/** The remembered settings, and a way to change them. */
export function useRaceSettings(): [RaceSettings, (change: Partial<RaceSettings>) => void] {
  return useSettings<RaceSettings>("settings/race", { words: FIRST_WORDS, hard: false, speed: 1 });
}
