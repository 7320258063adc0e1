/** Keeps a spreadsheet from running a deck's text as a formula. */

// Text that already has apostrophes before such a sign gets one more, so that taking one away
// always gives back what was written.
const NEEDS_GUARD = /^'*[=+\-@]/;

/** The text with an apostrophe before it, if it needs one. */
export function guard(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text;
}

/** Undoes `guard`. */
export function unguard(text: string): string {
  return text.startsWith("'") && NEEDS_GUARD.test(text) ? text.slice(1) : text;
}
