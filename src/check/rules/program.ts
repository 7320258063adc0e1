/** A student's program, as a check sees it: lines go in, and replies come out. */

/** All that a program printed between one line of input and the next. */
export interface Reply {
  /** Standard output, without escape codes. */
  readonly text: string;
  /** Standard error. */
  readonly errors: string;
  readonly state: "waiting" | "exited" | "killed" | "hung";
  /** What went wrong, to follow "it": "exited with code 1". */
  readonly failure?: string;
  /** Whether the reply was taken to be over only because the output went quiet. */
  readonly isTimed?: boolean;
  /** How long it took, apart from waiting for a processor. */
  readonly ms?: number;
}

/** A running program. */
export interface Program {
  /** Types a line, if there is one, and waits for the reply. */
  reply(line?: string): Promise<Reply>;
  /** Ends the program and all that it started. */
  stop(): void;
}

/** Starts the program afresh. A patient run waits much longer before it takes quiet for an end. */
export type Launch = (isPatient: boolean, args: readonly string[]) => Program;

/** A program to check, and what is known of how to start it. */
export interface Subject {
  readonly launch: Launch;
  /** What `launch` is given, once any `{length}` and `{misses}` in them are filled in. */
  readonly args: readonly string[];
  /** The path under which the program finds its word list or deck. */
  readonly file: string;
  /** The lines to type before the game. Without them, the check reads the prompts. */
  readonly input?: readonly string[];
}

/** One run of a program, with what has passed so far. */
export interface Dialogue {
  readonly typed: readonly string[];
  /** The latest reply. */
  readonly last: Reply;
  /** How long all its replies took. */
  readonly ms: number;
  type(line: string): Promise<void>;
  /** Types a line that only gets past an interruption, so that the latest reply goes on. */
  resume(line: string): Promise<void>;
}

/**
 * Runs the program for one dialogue. A slow program can be cut off in the middle of a reply, so a
 * bad result that rests on timing is thrown away, and a patient run decides.
 */
export async function converse<Result>(
  { launch, args }: Pick<Subject, "launch" | "args">,
  play: (dialogue: Dialogue) => Promise<Result>,
  isBad: (result: Result) => boolean,
): Promise<Result> {
  const run = async (isPatient: boolean) => {
    const program = launch(isPatient, args);
    try {
      const typed: string[] = [];
      let last = await program.reply();
      let { isTimed, ms = 0 } = last;
      const type = async (line: string) => {
        typed.push(line);
        last = await program.reply(line);
        isTimed ||= last.isTimed;
        ms += last.ms ?? 0;
      };
      const result = await play({
        typed,
        get last() {
          return last;
        },
        get ms() {
          return ms;
        },
        type,
        async resume(line) {
          const { text, errors } = last;
          await type(line);
          last = { ...last, text: `${text}\n${last.text}`, errors: errors + last.errors };
        },
      });
      return { result, isTimed };
    } finally {
      program.stop();
    }
  };
  const { result, isTimed } = await run(false);
  return isTimed && isBad(result) ? (await run(true)).result : result;
}
