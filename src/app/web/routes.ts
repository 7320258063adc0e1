/** Addresses. They live in the fragment, so the app works from any folder, and from disk. */
import type { FunctionComponent } from "preact";
import { hangmanWorker, twentyWorker } from "../../core/web/games.ts";
import { Home } from "./home.tsx";

/** What a screen is given: the parts of its address after the first. */
export interface ScreenProps {
  readonly path: readonly string[];
}

type Screen = FunctionComponent<ScreenProps>;

const SCREENS = new Map<string, () => Promise<Screen>>([
  ["hangman", async () => (await import("../../hangman/web/screen.tsx")).HangmanScreen],
  ["twenty", async () => (await import("../../twenty/web/screen.tsx")).TwentyScreen],
  ["decks", async () => (await import("../../twenty/web/decks/screen.tsx")).DecksScreen],
  ["sets", async () => (await import("../../sets/web/screen.tsx")).SetsScreen],
  ["race", async () => (await import("../../race/web/screen.tsx")).RaceScreen],
  ["friends", async () => (await import("../../friends/web/screen.tsx")).FriendsScreen],
  ["how", async () => (await import("./how.tsx")).HowScreen],
  ["stats", async () => (await import("./stats/screen.tsx")).StatsScreen],
]);

/** The screen for a fragment. One in capitals is taken for a friend's link. */
export async function screenFor(hash: string): Promise<{ Screen: Screen } & ScreenProps> {
  const [start, name = "", ...path] = hash.split("/").map(decoded);
  // A worker takes as long to start as a screen to load, so it does not wait for that.
  if (name === "hangman") hangmanWorker();
  if (name === "twenty") twentyWorker();
  const load = start === "#" && SCREENS.get(name);
  if (load) return { Screen: await load(), path };
  if (/^(#\/[^A-Z]*)?$/.test(hash)) return { Screen: Home, path: [] };
  return { Screen: (await import("./link-screen.tsx")).LinkScreen, path: [hash] };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
