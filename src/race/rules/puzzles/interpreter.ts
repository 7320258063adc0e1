/** Runs a puzzle's threads, one step of one thread at a time. */
import type { SharedVariable, Statement, ThreadLine, Value } from "./code.ts";

/** One thread, at one moment. */
export interface ThreadState {
  readonly name: string;
  readonly lines: readonly ThreadLine[];
  /** The line that it runs next. Past the last, it has finished. */
  next: number;
  /** The locks that it holds. */
  holds: readonly string[];
  /** The variables that are its own. */
  locals: Readonly<Record<string, Value>>;
  /** What it last read from each shared variable that is not volatile, and may use again. */
  remembered: Readonly<Record<string, Value | undefined>>;
  /** Whether its last step used such a value, when there was a newer one. */
  usedOldValue: boolean;
}

/** The whole program, at one moment. */
export interface ProgramState {
  readonly variables: readonly SharedVariable[];
  readonly threads: readonly ThreadState[];
  shared: Readonly<Record<string, Value>>;
  /** The call that ended the game, and with it every thread. */
  ending?: "win" | "lose";
}

/** A step that the scheduler may choose. */
export interface ThreadStep {
  /** The thread's name, followed by " old" if it uses an old value. */
  readonly choice: string;
  readonly thread: string;
  /** What the step does, in a sentence. */
  readonly story: string;
  readonly after: ProgramState;
}

/** The program before its first step. */
export function startProgram(
  variables: readonly SharedVariable[],
  code: readonly Pick<ThreadState, "name" | "lines">[],
): ProgramState {
  const shared = Object.fromEntries(variables.map(({ name, initial }) => [name, initial]));
  const threads = code.map(({ name, lines }) => {
    const next = firstStatement(lines, 0);
    return { name, lines, next, holds: [], locals: {}, remembered: {}, usedOldValue: false };
  });
  return { variables, threads, shared };
}

/** The statement that a thread runs next, unless it has finished. */
export function nextStatement({ lines, next }: ThreadState): Statement | undefined {
  return lines[next]?.statement;
}

/** The lock that a thread is waiting for, and the thread that holds it. */
export function blockage(
  state: ProgramState,
  thread: ThreadState,
): { lock: string; holder: string } | undefined {
  const statement = nextStatement(thread);
  // In each thread, `this` is another object, so nobody else can hold its lock.
  if (statement?.kind !== "lock" || statement.lock === "this") return undefined;
  const holder = state.threads.find(({ holds }) => holds.includes(statement.lock));
  return holder && { lock: statement.lock, holder: holder.name };
}

/** Every step that can come next. */
export function possibleSteps(state: ProgramState): ThreadStep[] {
  return state.threads.flatMap((thread) => {
    const statement = nextStatement(thread);
    if (!statement || state.ending || blockage(state, thread)) return [];
    const read = "from" in statement ? statement.from : "";
    const old = thread.remembered[read];
    const ways = old !== undefined && old !== state.shared[read] ? [false, true] : [false];
    return ways.map((usedOldValue) => {
      const me = { ...thread, next: thread.next + 1, usedOldValue };
      const after = { ...state, threads: state.threads.map((t) => (t === thread ? me : t)) };
      const story = `The ${me.name} ${execute(statement, me, after)}.`;
      me.next = firstStatement(me.lines, me.next);
      return { choice: usedOldValue ? `${me.name} old` : me.name, thread: me.name, story, after };
    });
  });
}

/** Carries out a statement on fresh copies of a thread and the program, and says what it did. */
function execute(statement: Statement, me: ThreadState, state: ProgramState): string {
  switch (statement.kind) {
    case "sleep":
      return "sleeps, and wakes whenever the scheduler says";
    case "lock":
      me.holds = [...me.holds, statement.lock];
      // Taking a lock brings a thread up to date.
      me.remembered = {};
      return `takes ${lockName(statement.lock)}`;
    case "unlock":
      me.holds = me.holds.slice(0, -1);
      return `lets go of ${lockName(statement.lock)}`;
    case "set":
      write(statement.to, statement.value, me, state);
      return `sets ${statement.to} to ${JSON.stringify(statement.value)}`;
  }
  const value = read(statement.from, me, state);
  const reading = `${me.usedOldValue ? "reuses the old" : "reads"} ${JSON.stringify(value)} from ${statement.from}`;
  if (statement.kind !== "test") {
    const result = statement.kind === "add" ? Number(value) + 1 : value;
    write(statement.to, result, me, state);
    return `${reading}, and sets ${statement.to} to ${JSON.stringify(result)}`;
  }
  const isTrue = compare(value, statement.operator, statement.value);
  const test = `${reading}, so ${statement.from} ${statement.operator} ${statement.value} is ${isTrue}`;
  if (!isTrue) me.next = me.lines[me.next - 1]?.jump ?? me.next;
  else if (statement.call) state.ending = statement.call;
  return state.ending ? `${test}: the game is ${state.ending === "win" ? "won" : "lost"}` : test;
}

function read(name: string, me: ThreadState, state: ProgramState): Value {
  const variable = state.variables.find((variable) => variable.name === name);
  if (!variable) return me.locals[name] ?? null;
  const value = (me.usedOldValue ? me.remembered : state.shared)[name] ?? null;
  if (!variable.isVolatile) me.remembered = { ...me.remembered, [name]: value };
  return value;
}

function write(name: string, value: Value, me: ThreadState, state: ProgramState): void {
  if (name in state.shared) state.shared = { ...state.shared, [name]: value };
  else me.locals = { ...me.locals, [name]: value };
  me.remembered = { ...me.remembered, [name]: undefined };
}

function compare(left: Value, operator: string, right: Value): boolean {
  if (operator === "==") return left === right;
  if (operator === "!=") return left !== right;
  return operator === "<" ? Number(left) < Number(right) : Number(left) >= Number(right);
}

/** Skips the lines that take no step. */
function firstStatement(lines: readonly ThreadLine[], from: number): number {
  const line = lines[from];
  return !line || line.statement ? from : firstStatement(lines, line.jump ?? from + 1);
}

/** A lock, as a sentence names it. */
export function lockName(lock: string): string {
  return lock === "this" ? "its own lock" : `the ${lock} lock`;
}
