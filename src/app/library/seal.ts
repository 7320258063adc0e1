/** `fibber/seal`: fix a secret before play, and prove afterwards that it never changed. */
export { InputError, type Rejection, type Result } from "../../core/errors.ts";
export { formatLink, type Link, parseLink, sealSecret } from "../../friends/rules/library.ts";
export type { Note, Pad } from "../../friends/rules/pad.ts";
export type { Challenge } from "../../friends/rules/rally.ts";
export type { SealOptions } from "../../friends/rules/secret.ts";
export { judgeOpening, type Verdict } from "../../friends/rules/verdict.ts";
export {
  codeOf,
  type LetterOpening,
  type Opening,
  openLetter,
  rootOfAnswer,
  type Seal,
} from "../../merkle/rules/seal.ts";
