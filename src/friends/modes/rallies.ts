/**
 * What a device makes of challenges. It keeps a record of each link that it wrote or opened, and
 * works out the rest from those: whose turn it is, the score, and what is unfinished.
 */

import * as v from "valibot";
import type { Infer } from "../../core/schemas.ts";
import type { Store } from "../../core/store.ts";
import {
  type ChallengeResult,
  type Rally,
  rallySchema,
  type Score,
  type Secret,
  type Side,
} from "../rules/rally.ts";

/** A running score, as one player sees it. */
export interface Points {
  readonly you: number;
  readonly friend: number;
}

/** The time, and a fresh ID of up to 16 small letters and digits. */
export interface Moment {
  readonly at: string;
  readonly id: string;
}

/** The schema of a link that this device wrote or opened. */
export const rallyRecord = v.object({
  v: v.literal(1),
  at: v.string(),
  rally: rallySchema,
  /** This device wrote it. */
  own: v.boolean(),
  /** The turn that it answers, as `turnOf` names it. */
  answers: v.optional(v.string()),
  /** The player took it off the list of unfinished challenges. */
  removed: v.optional(v.boolean()),
});

/** A link that this device wrote or opened. */
export type RallyRecord = Infer<typeof rallyRecord>;

/** A link's name. It has the same one however it is written. */
export function nameOf({ own, rally }: Pick<RallyRecord, "own" | "rally">): string {
  const { score, result, challenge } = rally;
  return [own ? "own" : "got", score?.pair, result?.id, challenge?.id].join("-");
}

/** Whether this device wrote a link. */
export function isOwnRally(rally: Rally, records: readonly RallyRecord[]): boolean {
  return records.some((record) => nameOf(record) === nameOf({ own: true, rally }));
}

/** The latest link that this device wrote in answer to a friend's. */
export function replyTo(rally: Rally, records: readonly RallyRecord[]): Rally | undefined {
  const replies = latestFirst(records).filter(({ answers }) => answers === turnOf(rally));
  return (replies.find((reply) => reply.rally.challenge) ?? replies[0])?.rally;
}

/** The record of a challenge's result. There is none for a second try: the first one stands. */
export function finish(
  rally: Rally,
  result: ChallengeResult,
  records: readonly RallyRecord[],
  { at, id }: Moment,
): RallyRecord | undefined {
  if (replyTo(rally, records)) return undefined;
  const before = scoreOnArrival(rally, records) ?? { ...NO_ROUNDS, pair: id };
  const counted = result.won ? "found" : "missed";
  const score = {
    ...before,
    [counted]: both((side) => before[counted][side] + +(side === before.from)),
  };
  return { v: 1, at, own: true, answers: turnOf(rally), rally: { score, result } };
}

/** The record of a new challenge. In answer to a friend's link, it carries any result and the score. */
export function challengeWith(
  secret: Secret,
  answered: Rally | undefined,
  records: readonly RallyRecord[],
  { at, id }: Moment,
): RallyRecord {
  const challenge = { id, secret };
  if (!answered) return { v: 1, at, own: true, rally: { challenge } };
  const { result, score = scoreOnArrival(answered, records) } = replyTo(answered, records) ?? {};
  const rally = { score: score && merged(score, records), result, challenge };
  return { v: 1, at, own: true, answers: turnOf(answered), rally };
}

/** The pair's latest score. A secret that is found scores for its guesser, and any other for its keeper. */
export function pointsIn(
  { own, rally }: Pick<RallyRecord, "own" | "rally">,
  records: readonly RallyRecord[],
): Points | undefined {
  const written = own ? rally.score : (replyTo(rally, records)?.score ?? scoreOnArrival(rally, []));
  if (!written) return undefined;
  const { from, found, missed } = merged(written, records);
  const to = opposite(from);
  return { you: found[from] + missed[to], friend: found[to] + missed[from] };
}

/** The challenges that have no result yet, latest first: the player's own, and their friends'. */
export function unfinished(records: readonly RallyRecord[]): RallyRecord[] {
  const ended = new Set(records.map(({ own, rally }) => `${!own} ${rally.result?.id}`));
  const ordered = latestFirst(records).filter(({ rally }) => rally.challenge);
  const isReplaced = (record: RallyRecord) =>
    record.answers && ordered.find(({ answers }) => answers === record.answers) !== record;
  return ordered.filter(
    (record) =>
      !record.removed &&
      !ended.has(`${record.own} ${record.rally.challenge?.id}`) &&
      !isReplaced(record),
  );
}

/** The player's results, latest first, that carry no secret and that the friend has not answered. */
export function unanswered(records: readonly RallyRecord[]): RallyRecord[] {
  const ordered = latestFirst(records);
  return ordered.filter(
    (record) =>
      record.own &&
      !record.removed &&
      !record.rally.challenge &&
      ordered.find(({ rally }) => rally.score?.pair === record.rally.score?.pair) === record,
  );
}

/** Stores a link. One that is there already stays. */
export async function keepRally(rallies: Store<RallyRecord>, record: RallyRecord): Promise<void> {
  // Two tabs that finish a round at once write different links, and only one may stand.
  const isResult = record.answers !== undefined && !record.rally.challenge;
  await rallies.change(isResult ? `own-${record.answers}` : nameOf(record), (old) => old ?? record);
}

/** Takes a link off the list of unfinished challenges. */
export async function dismiss(rallies: Store<RallyRecord>, record: RallyRecord): Promise<void> {
  const same = (await rallies.entries()).filter(([, other]) => nameOf(other) === nameOf(record));
  await rallies.changeEach(
    same.map(([key]) => key),
    (old) => old && { ...old, removed: true },
  );
}

const NO_ROUNDS = { from: 1, found: [0, 0], missed: [0, 0] } as const;

/** Names what a link asks of its reader: to guess a secret, or else to pick one after a result. */
function turnOf({ score, result, challenge }: Rally): string {
  return challenge?.id ?? `${score?.pair}-${result?.id}`;
}

/** The score in a friend's link, brought up to date and turned to the reader's side. */
function scoreOnArrival({ score }: Rally, records: readonly RallyRecord[]): Score | undefined {
  return score && { ...merged(score, records), from: opposite(score.from) };
}

/** Links can cross or come out of order. Each side counts its own rounds, so the higher count is right. */
function merged(score: Score, records: readonly RallyRecord[]): Score {
  const known = records.flatMap(({ rally }) =>
    rally.score?.pair === score.pair ? rally.score : [],
  );
  const highest = (counted: "found" | "missed") =>
    both((side) =>
      known.reduce((most, own) => Math.max(most, own[counted][side]), score[counted][side]),
    );
  return { ...score, found: highest("found"), missed: highest("missed") };
}

function both(countOf: (side: Side) => number): [number, number] {
  return [countOf(0), countOf(1)];
}

function opposite(side: Side): Side {
  return side === 0 ? 1 : 0;
}

function latestFirst(records: readonly RallyRecord[]): RallyRecord[] {
  return [...records].sort((a, b) => b.at.localeCompare(a.at));
}
