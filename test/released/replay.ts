/** Replays a recorded command, and compares its JSON events with what the release printed. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** One line of `--json` output. */
export type Event = Record<string, unknown>;

/** One run of the program: what was typed, and what the release did. */
export interface Run {
  /** The arguments. `$link` stands for the latest `link` that an earlier run printed, and so on. */
  readonly args: readonly string[];
  /** Lines piped in at once. */
  readonly lines?: readonly string[];
  /**
   * Lines for each prompt, the last of them repeated. `$truth` answers as `thinksOf` would, and null
   * leaves the prompt waiting. Any other prompt ends the input.
   */
  readonly replies?: Readonly<Record<string, readonly (string | null)[]>>;
  readonly thinksOf?: { readonly item: string; readonly yes: readonly string[] };
  /** Fields that follow from chance, the clock or a strategy. Only their types are pinned. */
  readonly varies?: readonly string[];
  /** Where the number of events varies too: a regular expression for their names, in order. */
  readonly order?: string;
  /** Null for a server, which is stopped once it has printed its address. */
  readonly status: number | null;
  readonly events: readonly Event[];
}

/** Fields written for people, which a later release may reword. */
const PROSE = ["message", "text", "problem", "verdict", "warnings"];

/** Runs the program at `bin` with a run's input. `earlier` holds what the runs before it printed. */
export async function replay(
  bin: string,
  run: Run,
  options: { cwd: string; env: NodeJS.ProcessEnv },
  earlier: readonly Event[],
): Promise<{ status: number | null; events: Event[] }> {
  const fill = (text: string) =>
    text.replace(
      /^\$(\w+)$/,
      (_, field) => `${earlier.findLast((event) => event[field])?.[field]}`,
    );
  const child = spawn(process.execPath, [bin, ...run.args.map(fill), "--json"], options);
  const closed = new Promise<number | null>((done) => child.on("close", done));
  child.stdin.on("error", () => {});
  if (!run.replies) child.stdin.end((run.lines ?? []).map((line) => `${fill(line)}\n`).join(""));
  const replies = structuredClone(run.replies ?? {}) as Record<string, (string | null)[]>;
  const events: Event[] = [];
  for await (const line of createInterface({ input: child.stdout })) {
    const event = JSON.parse(line);
    events.push(event);
    if (event.event === "serving" || events.length > 500) child.kill("SIGKILL");
    if (event.event !== "prompt" || !run.replies) continue;
    const queue = replies[event.for] ?? [];
    const reply = queue.length > 1 ? queue.shift() : queue[0];
    const isTrue = run.thinksOf?.yes.includes(event.question) || run.thinksOf?.item === event.item;
    if (reply === undefined) child.stdin.end();
    else if (reply !== null)
      child.stdin.write(`${reply === "$truth" ? (isTrue ? "y" : "n") : reply}\n`);
  }
  return { status: await closed, events };
}

/** An event's name, or `?guess` for the prompt for a guess. A bare result has the name `result`. */
export function nameOf(event: Event): string {
  return event.event === "prompt" ? `?${event.for}` : `${event.event ?? "result"}`;
}

/**
 * Says how `events` break the promise made by a recorded run, or gives nothing if they keep it. An
 * event that `order` allows but this recording lacks must have the types of one in `others`.
 */
export function breaches(
  run: Run,
  events: readonly Event[],
  others: readonly Event[] = [],
): string[] {
  const loose = [...PROSE, ...(run.varies ?? [])];
  const names = events.map(nameOf).join(" ");
  const order = run.order ?? run.events.map(nameOf).join(" ");
  if (run.order ? !new RegExp(`^${order}$`).test(names) : names !== order)
    return [`expected ${order}`, `but got ${names}`];
  return events.flatMap((event, i) => {
    const isNamesake = (model: Event) => nameOf(model) === nameOf(event);
    const models = run.order ? run.events.filter(isNamesake) : run.events.slice(i, i + 1);
    const isKept =
      models.length > 0
        ? models.some((model) => keeps(model, event, loose))
        : others.some((model) => isNamesake(model) && keepsType(model, event));
    return isKept ? [] : [`expected ${JSON.stringify(models[0])} but got ${JSON.stringify(event)}`];
  });
}

/** Whether `actual` has every field and value of `model`. It may have more fields. */
function keeps(model: unknown, actual: unknown, loose: readonly string[]): boolean {
  if (Array.isArray(model))
    return (
      Array.isArray(actual) &&
      actual.length === model.length &&
      model.every((item, i) => keeps(item, actual[i], loose))
    );
  if (!isRecord(model) || !isRecord(actual)) return model === actual;
  return Object.entries(model).every(([field, value]) =>
    loose.includes(field) ? keepsType(value, actual[field]) : keeps(value, actual[field], loose),
  );
}

/** Like `keeps`, for types alone. A list may have any length, and null fits any type. */
function keepsType(model: unknown, actual: unknown): boolean {
  if (model === null || actual === null) return actual !== undefined;
  if (Array.isArray(model))
    return (
      Array.isArray(actual) &&
      (model.length === 0 || actual.every((item) => model.some((one) => keepsType(one, item))))
    );
  if (!isRecord(model) || !isRecord(actual)) return typeof model === typeof actual;
  return Object.entries(model).every(([field, value]) => keepsType(value, actual[field]));
}

function isRecord(value: unknown): value is Event {
  return typeof value === "object" && value !== null;
}
