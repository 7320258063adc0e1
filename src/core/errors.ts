/** The two ways in which the engine says no: a rejected move, and unusable input. */

/** A file, link or setting that cannot be used. The message names the place and the cause. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** A move that costs nothing and changes nothing. */
export interface Rejection<Reason extends string = string> {
  readonly ok: false;
  /** A stable name for programs. */
  readonly reason: Reason;
  /** A sentence for the player. */
  readonly message: string;
}

/** What a move gives: the next value, or a rejection. */
export type Result<Value, Reason extends string = string> =
  { readonly ok: true; readonly value: Value } | Rejection<Reason>;

/** Wraps the value of a legal move. */
export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

/** Turns a move down. */
export function reject<Reason extends string>(reason: Reason, message: string): Rejection<Reason> {
  return { ok: false, reason, message };
}

/** The value of a result, for input that cannot be asked for again. */
export function unwrap<Value>(result: Result<Value>, place?: string): Value {
  if (result.ok) return result.value;
  throw new InputError(place ? `${place}: ${result.message}` : result.message);
}
