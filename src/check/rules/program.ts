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
}

/** A running program. */
export interface Program {
  /** Types a line, if there is one, and waits for the reply. */
  reply(line?: string): Promise<Reply>;
  /** Ends the program and all that it started. */
  stop(): void;
}

/** Starts the program afresh. A patient run waits much longer before it takes quiet for an end. */
export type Launch = (isPatient: boolean) => Program;

/** One run of a program, with what has passed so far. */
export interface Dialogue {
  readonly typed: readonly string[];
  /** The latest reply. */
  readonly last: Reply;
  type(line: string): Promise<Reply>;
}

/**
 * Runs the program for one dialogue. A slow program can be cut off in the middle of a reply, so a
 * bad result that rests on timing is thrown away, and a patient run decides.
 */
export async function converse<Result>(
  launch: Launch,
  play: (dialogue: Dialogue) => Promise<Result>,
  isBad: (result: Result) => boolean,
): Promise<Result> {
  const run = async (isPatient: boolean) => {
    const program = launch(isPatient);
    try {
      const typed: string[] = [];
      let last = await program.reply();
      let isTimed = last.isTimed;
      const result = await play({
        typed,
        get last() {
          return last;
        },
        async type(line) {
          typed.push(line);
          last = await program.reply(line);
          isTimed ||= last.isTimed;
          return last;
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
