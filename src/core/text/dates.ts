/** Dates as players know them. */

/** The player's own calendar day at a moment, as YYYY-MM-DD. */
export function localDate(moment: Date): string {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** A moment on the player's own clock, such as "2026-01-31 at 09:05". */
export function localMoment(moment: Date): string {
  return `${localDate(moment)} at ${moment.toTimeString().slice(0, 5)}`;
}

/** The days from the first of 1970 to a date that is written YYYY-MM-DD. NaN for any other text. */
export function dayOf(date: string): number {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  // Date.parse rolls 30 February over into March.
  const isReal = !Number.isNaN(time) && new Date(time).toISOString().startsWith(date);
  return isReal ? time / 86_400_000 : Number.NaN;
}
