// Keeps the organiser's page up to date. It replaces only the parts that changed, so that what is typed stays.

import { fetchFromHost, hostStateOf } from "../sync/requests.js";
import { SyncLoop } from "../sync/sync_loop.js";
import { announceScreenChange } from "../ui/screen_change.js";
import { all, one } from "../ui/templates.js";

/** A part's markup, without the one-time tokens that differ in every copy. @param {HTMLElement} part */
const contentOf = (part) => part.innerHTML.replace(/name="token" value="[^"]*"/g, "");

/** Someone who is typing or choosing would lose their keyboard or list. @param {HTMLElement} part */
const isInUse = (part) =>
  all(part, "select, input:not([type=hidden])").some((field) => field.value || field === document.activeElement);

/** @param {HTMLElement} part @param {HTMLElement} fresh */
function replacePart(part, fresh) {
  for (const fold of all(part, "details[open]")) fresh.querySelector(`#${fold.id}`)?.setAttribute("open", "");
  const focused = part.contains(document.activeElement) && document.activeElement?.getAttribute("href");
  const height = part.offsetHeight;
  const isAboveTheFoot = part.getBoundingClientRect().top < innerHeight;
  part.replaceWith(fresh);
  // Other controls may have moved under a thumb that was about to tap.
  if (isAboveTheFoot && fresh.offsetHeight !== height) announceScreenChange();
  if (focused) all(fresh, `[href="${focused}"]`)[0]?.focus({ preventScroll: true });
}

/** @param {HTMLElement} night */
export function followNight(night) {
  const shown = new Map(all(night, "[data-live]").map((part) => [part.id, contentOf(part)]));
  // A form waits for the host before it is sent, and must stay on the page until then.
  /** @type {Element | null} */
  let beingSent = null;
  night.addEventListener("submit", ({ target }) => {
    beingSent = /** @type {Element} */ (target);
  });

  /** @param {HTMLElement} fresh */
  function show(fresh) {
    night.dataset.stamp = fresh.dataset.stamp;
    for (const freshPart of all(fresh, "[data-live]")) {
      const [part, content] = [one(night, `#${freshPart.id}`), contentOf(freshPart)];
      if (content === shown.get(part.id) || isInUse(part) || part.contains(beingSent)) continue;
      shown.set(part.id, content);
      replacePart(part, freshPart);
    }
  }

  /** @type {SyncLoop["syncOnce"]} */
  async function poll(now, signal) {
    if (document.hidden) return null;
    const address = `${night.dataset.follow}?seen=${night.dataset.stamp}${now ? "&now" : ""}`;
    const reply = await fetchFromHost(address, now ? 8 : 29, { signal });
    if (reply?.status !== 200) return { state: hostStateOf(reply) };
    if (reply.text) {
      const fresh = new DOMParser().parseFromString(reply.text, "text/html").getElementById("night");
      if (fresh) show(fresh);
      else location.reload(); // The night was deleted.
    }
    return { state: "answered", pause: Number(reply.headers.get("Pause")) };
  }

  const loop = new SyncLoop(poll, ({ state }) => {
    if (state === "answered" && beingSent && document.getElementById("refusal")) beingSent = null;
    one(document, "#trouble").hidden = state === "answered";
  });
  loop.nudge();
}
