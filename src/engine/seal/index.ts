/** `fibber/seal`: fix a secret before play, and prove afterwards that it never changed. */
export { InputError, type Rejection, type Result } from "../errors.ts";
export { type Challenge, formatLink, type Link, parseLink } from "../friends/link.ts";
export type { Note, Pad } from "../friends/pad.ts";
export type { SealOptions } from "../friends/secret.ts";
export { judgeOpening, type Verdict } from "../friends/verdict.ts";
export { sealSecret } from "./library.ts";
export {
  codeOf,
  type LetterOpening,
  type Opening,
  openLetter,
  rootOfAnswer,
  type Seal,
} from "./seal.ts";
