// What this browser says of itself.

/** Whether floor.js found this browser new enough for the scripts. */
export const isModern = () => document.documentElement.classList.contains("modern");

/** By the phone's own clock, since the host may be in another time zone. @param {number} time */
export function dateAt(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

export const today = () => dateAt(Date.now());
