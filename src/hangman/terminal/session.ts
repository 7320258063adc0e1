/** The flags of Hangman, and the dialogue that all of a command's rounds are played in. */
import { type GameOptions, openTalk, type Talk } from "../../core/terminal/talk.ts";
import type { HangmanEvent } from "./events.ts";
import { renderHangman } from "./screen.ts";

/** The flags of `fibber hangman`. */
export interface HangmanOptions extends GameOptions {
  readonly words?: string;
  readonly language?: string;
  readonly length?: string;
  readonly misses?: string;
  readonly host?: string;
  readonly debug?: boolean;
  readonly daily?: string | true;
  readonly bluff?: boolean;
  readonly review?: boolean;
}

/** The dialogue, and the flags that hold for all of its rounds. */
export interface Session {
  readonly talk: Talk<HangmanEvent>;
  readonly debug?: boolean;
  readonly review?: boolean;
  /** Draws balloons in place of the gallows. */
  readonly gentle?: boolean;
}

/** Opens the dialogue. */
export async function openSession({ json, debug, review }: HangmanOptions): Promise<Session> {
  return { talk: await openTalk(json, renderHangman), debug, review };
}
