/** Dates as players know them. */

/** The player's own calendar day at a moment, as YYYY-MM-DD. */
export function localDate(moment: Date): string {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
