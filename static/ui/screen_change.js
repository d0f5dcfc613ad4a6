/** Tells tap_guard.js that one screen has taken another's place within the page. */
export const announceScreenChange = () => dispatchEvent(new Event("screenchange"));
