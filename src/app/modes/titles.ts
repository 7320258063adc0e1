/** The one name that players see for each game and mode. */

/** The games, by their kind in history. */
export const GAME_TITLES = {
  hangman: "Hangman",
  twenty: "Twenty Questions",
  race: "Merkle Race",
} as const;

/** The modes, by their name in history. */
export const MODE_TITLES = {
  daily: "Daily puzzle",
  bluff: "Call the bluff",
  challenge: "Challenge",
  set: "Word set",
  smart: "I guess",
  classic: "Classic",
  ask: "You ask",
  hard: "Hard mode",
} as const;

/** A group of the statistics, whose name is a mode, a host, or both. */
export function groupTitle(game: keyof typeof GAME_TITLES, name: string): string {
  const [first = "", host] = name.split(", ");
  if (!Object.hasOwn(MODE_TITLES, first))
    return game === "hangman" ? `Hangman, ${name} host` : name;
  const title = MODE_TITLES[first as keyof typeof MODE_TITLES];
  if (host === "friend") return `${title}, ${MODE_TITLES.challenge.toLowerCase()}`;
  return host ? `${title}, ${host} host` : title;
}
