// Keeps the second half of a double tap off whatever the first half brought up, on every page.
// It lays an invisible cover over that part of the screen for a moment, so quick taps elsewhere still count.
// This is not a module, because it must not wait for a new page's modules to load.
{
  const COVER_MS = 400;
  /** A new screen that appears this soon after a tap is taken to be caused by it. */
  const RECENT_MS = 2000;
  /** How far apart the halves of a double tap can land, in pixels. */
  const SLIP = 32;
  const STORAGE_KEY = "last tap";

  /** @typedef {{x: number, y: number, at: number}} Tap */

  /** @param {{x: number, y: number, width: number, height: number}} area */
  const cover = ({ x, y, width, height }) => {
    const element = document.createElement("div");
    element.className = "tap-guard";
    element.style.cssText = `position: fixed; z-index: 100; touch-action: manipulation;
      left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    document.documentElement.append(element);
    setTimeout(() => element.remove(), COVER_MS);
  };

  /** @param {Tap} tap */
  const coverAround = ({ x, y }) => cover({ x: x - SLIP, y: y - SLIP, width: 2 * SLIP, height: 2 * SLIP });

  /** @param {Tap | null} tap */
  const ifRecent = (tap) => (tap && Date.now() - tap.at < RECENT_MS ? tap : null);

  /** The tap that led to this page, if one did. @returns {Tap | null} */
  const takeStoredTap = () => {
    try {
      const tap = JSON.parse(sessionStorage.getItem(STORAGE_KEY) || "null");
      sessionStorage.removeItem(STORAGE_KEY);
      return ifRecent(tap);
    } catch {
      return null; // Storage is turned off.
    }
  };

  let lastTap = takeStoredTap();

  addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      // A click from the keyboard or from a script has no place on the screen.
      if (!event.detail || target.matches(".tap-guard")) return;
      const control = target.closest("a, button, summary");
      // Keys and rows aren't guarded, since tapping one twice is often meant and never changes the screen.
      const isGuarded = control && !control.closest(".pad, .card-keys, .seats");
      lastTap = isGuarded ? { x: event.clientX, y: event.clientY, at: Date.now() } : null;
      if (isGuarded) cover(control.getBoundingClientRect());
    },
    true,
  );

  // With no recent tap the thumb could be anywhere, so the whole screen is covered.
  addEventListener("screenchange", () => {
    const tap = ifRecent(lastTap);
    if (tap) coverAround(tap);
    else cover({ x: 0, y: 0, width: innerWidth, height: innerHeight });
  });

  addEventListener("pagehide", () => {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(lastTap));
    } catch {
      // Storage is full or turned off.
    }
  });

  if (lastTap) {
    const leadingTap = lastTap;
    // The cover is laid twice: when the page has been parsed, and when its scripts have drawn their part.
    document.addEventListener("readystatechange", () => coverAround(leadingTap), { once: true });
    addEventListener("DOMContentLoaded", () => coverAround(leadingTap));
  }
}
