// Dates as year-month-day, by the phone's own clock, since the host may be in another time zone.

/** A night lasts until six in the morning. */
const SMALL_HOURS_MS = 6 * 3600000;

/** @param {number} time */
export function dateAt(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** As `dateAt`, but a time before six in the morning counts as the day before. @param {number} time */
export const eveningAt = (time) => dateAt(time - SMALL_HOURS_MS);
