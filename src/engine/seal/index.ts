/** `fibber/seal`: fix a secret before play, and prove afterwards that it never changed. */
export { InputError, type Rejection, type Result } from "../errors.ts";
export { type Challenge, formatLink, type Link, parseLink } from "./link.ts";
export type { Note, Pad } from "./pad.ts";
export {
  codeOf,
  type LetterOpening,
  type Opening,
  openLetter,
  rootOfAnswer,
  type Seal,
} from "./seal.ts";
export { type SealOptions, sealSecret } from "./secret.ts";
export { judgeOpening, type Verdict } from "./verdict.ts";
