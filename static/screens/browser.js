// What this browser says of itself.

/** Whether floor.js found this browser new enough for the scripts. */
export const isModern = () => document.documentElement.classList.contains("modern");

/** The phone's own date, since the host may be in another time zone. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}
