/** Addresses. They live in the fragment, so the app works from any folder, and from disk. */
import type { FunctionComponent } from "preact";
import { provideWorker, workerOf } from "../../core/web/games.ts";
import type { ScreenProps } from "../../core/web/page.tsx";
import { Home } from "./home.tsx";
import HangmanWorker from "./workers/hangman.ts?worker";
import TwentyWorker from "./workers/twenty.ts?worker";

type Screen = FunctionComponent<ScreenProps>;

provideWorker("hangman", HangmanWorker);
provideWorker("twenty", TwentyWorker);

const SCREENS = new Map<string, () => Promise<Screen>>([
  ["hangman", async () => (await import("../../hangman/web/screen.tsx")).HangmanScreen],
  ["hangman/topics", async () => (await import("../../sets/web/topics.tsx")).TopicScreen],
  ["twenty", async () => (await import("../../twenty/web/screen.tsx")).TwentyScreen],
  ["decks", async () => (await import("../../sets/web/decks-screen.tsx")).DecksScreen],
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
  workerOf(name);
  const load = start === "#" && (SCREENS.get(`${name}/${path[0]}`) ?? SCREENS.get(name));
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
