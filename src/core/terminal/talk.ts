/** A dialogue is written once, as events and prompts. This prints it as text or as JSON. */

import { accept, type Result, reject } from "../errors.ts";
import { isTooLong, LINE_TOO_LONG } from "../limits.ts";
import { readYesNo } from "../text/yes-no.ts";
import { type Input, isTerminal, openInput } from "./input.ts";
import { paint, plain, toJson, write } from "./output.ts";

/** Thrown when input runs out. It ends the program quietly. */
export class EndOfInput extends Error {}

/** The options that every game takes. */
export interface GameOptions {
  readonly json?: boolean;
  readonly seed?: string;
}

/** A prompt: its name for programs, its label for people, and any further fields of its event. */
export interface Prompt {
  readonly for: string;
  readonly label: string;
  readonly [field: string]: unknown;
}

/** One side of a dialogue. */
export interface Talk<Event> {
  /** A person is reading and typing, and so can ignore a prompt that a script could not. */
  readonly interactive: boolean;
  readonly input: Input;
  say(event: Event): void;
  /** Prompts until `read` accepts a line. */
  ask<Value>(
    prompt: Prompt,
    read: (line: string) => Result<Value> | Promise<Result<Value>>,
  ): Promise<Value>;
  /** Asks for yes or no. At a terminal, Enter alone gives `usual`. */
  agree(name: string, question: string, usual: boolean): Promise<boolean>;
}

/** Opens a dialogue. `render` gives an event's text, or none. */
export async function openTalk<Event>(
  json: boolean | undefined,
  render: (event: Event) => string | undefined,
): Promise<Talk<Event>> {
  const input = await openInput(json === true);
  const interactive = isTerminal() && !json;
  const emit = (event: unknown, text: () => string | undefined) =>
    json ? write(`${toJson(event)}\n`) : input.print(text() ?? "");

  const ask: Talk<Event>["ask"] = async ({ label, ...fields }, read) => {
    for (;;) {
      emit({ event: "prompt", ...fields }, () => undefined);
      const line = await input.read(label, fields.for === "secret");
      if (line === undefined) throw new EndOfInput();
      const result = isTooLong(line) ? reject("too-long", LINE_TOO_LONG) : await read(line);
      if (result.ok) return result.value;
      emit({ event: "invalid", message: result.message }, () =>
        paint.yellow(plain(result.message)),
      );
    }
  };
  return {
    interactive,
    input,
    say: (event) => emit(event, () => render(event)),
    ask,
    async agree(name, question, usual) {
      const choices = interactive ? (usual ? "Y/n" : "y/N") : "y/n";
      const blank = interactive ? (usual ? "y" : "n") : "";
      const prompt = { for: name, label: `${question} (${choices}) ` };
      return (await ask(prompt, (line) => readYesNo(line.trim() || blank))) === "yes";
    },
  };
}

/** Takes back a round's ending, and plays on from there. */
export type Reopen = () => Promise<Reopen | undefined>;

/**
 * Plays rounds, each with a seed of its own, until the player has had enough. If a round gives a
 * way to reopen it, a person may type `/undo` in place of saying whether to play again.
 */
export async function playRounds<Event>(
  talk: Talk<Event>,
  seed: string | undefined,
  play: (seed: string) => Promise<Reopen | undefined> | Promise<void>,
): Promise<void> {
  const base = seed ?? Math.random().toString(36).slice(2);
  for (let round = 1; ; round++) {
    const reopen = await play(`${base}/${round}`);
    if (!(await wantsAnother(talk, reopen ?? undefined))) return;
  }
}

async function wantsAnother<Event>(talk: Talk<Event>, reopen?: Reopen): Promise<boolean> {
  if (!reopen || !talk.interactive) return talk.agree("again", "Play again?", true);
  const wish = await talk.ask({ for: "again", label: "Play again? (Y/n, or /undo) " }, readWish);
  return wish === "/undo" ? wantsAnother(talk, await reopen()) : wish === "yes";
}

function readWish(line: string): Result<string> {
  return commandIn(line) === "/undo" ? accept("/undo") : readYesNo(line.trim() || "y");
}

/** The slash command on a line, in lower case, if it holds one. */
export function commandIn(line: string): string | undefined {
  const text = line.trim().toLowerCase();
  return text.startsWith("/") ? text : undefined;
}

/** Asks a question that the end of input skips, so that what came before it is not lost. */
export async function skippable<Value>(asked: Promise<Value>): Promise<Value | undefined> {
  try {
    return await asked;
  } catch (error) {
    if (error instanceof EndOfInput) return undefined;
    throw error;
  }
}
