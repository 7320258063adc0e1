/** The terminal, as the flows between friends see it. */
import { openFileStore } from "../../core/terminal/file-store.ts";
import { loadWords } from "../../hangman/node/words.ts";
import { hasWord } from "../../hangman/rules/word-list.ts";
import { type Device, openFriendStores } from "../modes/device.ts";

/** This machine. */
export const device: Device = {
  ...openFriendStores(openFileStore),
  now: () => ({ at: new Date().toISOString(), id: crypto.randomUUID().slice(-10) }),
  isListed: (word) => hasWord(loadWords(), word),
};
