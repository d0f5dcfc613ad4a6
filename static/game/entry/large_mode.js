// The large mode, in which css/large.css shows the hand's form one question at a time.
// It follows the phone's text size until someone chooses, and the phone remembers that choice.
import { announceScreenChange } from "../../ui/screen_change.js";
import { fill, one } from "../../ui/templates.js";

const LARGE_MODE_KEY = "large mode";
/** From this size of text, in pixels, the usual layout no longer shows the whole table. */
const LARGE_TEXT = 20.5;
/** Android enlarges text by zooming the page, which leaves it narrower than any phone. */
const ZOOMED_WIDTH = 300;

export const isLarge = () => document.documentElement.classList.contains("large");

/** @returns {boolean | null} null if nobody has chosen on this phone */
function storedChoice() {
  try {
    return JSON.parse(localStorage.getItem(LARGE_MODE_KEY) ?? "null");
  } catch {
    return null; // Storage is turned off.
  }
}

/**
 * Sets the mode, and lets the banner's button change it.
 * @param {HTMLElement} frame of the game screen
 * @param {() => void} redraw
 */
export function listenToTextSize(frame, redraw) {
  const [button, sample] = [one(frame, "#large"), one(frame, ".text-sample")];
  let choice = storedChoice();
  function apply() {
    const size = Number.parseFloat(getComputedStyle(sample).fontSize) || 0;
    const large = choice ?? (size >= LARGE_TEXT || document.documentElement.clientWidth < ZOOMED_WIDTH);
    document.documentElement.style.setProperty("--phone-text", `${size}px`);
    const changed = large !== isLarge();
    document.documentElement.classList.toggle("large", large);
    fill(button, { larger: !large, smaller: large });
    if (changed && frame.isConnected) redraw();
  }
  apply();
  // The sample has a size only once the frame is on the page, and the phone's setting can change at any time.
  queueMicrotask(apply);
  new ResizeObserver(() => requestAnimationFrame(apply)).observe(sample);
  button.addEventListener("click", () => {
    choice = !isLarge();
    apply();
    announceScreenChange();
    try {
      localStorage.setItem(LARGE_MODE_KEY, JSON.stringify(choice));
    } catch {
      // Storage is full or turned off, so the choice lasts as long as the page.
    }
  });
}
