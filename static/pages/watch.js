// The table's display. The host draws it; this only fetches each new drawing.
import { isModern } from "../screens/browser.js";
import { stayAwake } from "../screens/comforts.js";
import { Courier } from "../sync/courier.js";
import { fetched, stateOf } from "../sync/requests.js";

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const TROUBLE = {
  answered: "",
  away: "Out of touch. Trying again…",
  failing: "The host’s database isn’t answering. Trying again…",
  gone: "This link no longer works. Ask the table for the new one.",
};

/** @type {Courier["errand"]} */
async function look(now, signal) {
  if (document.hidden) return null;
  const { url, stamp = "" } = part("game").dataset;
  const reply = await fetched(`${url}/live?${new URLSearchParams({ seen: stamp })}${now ? "&now" : ""}`, now ? 8 : 29, {
    signal,
  });
  if (reply?.status !== 200) return { state: stateOf(reply) };
  const game = new DOMParser().parseFromString(reply.text, "text/html").getElementById("game");
  if (game) {
    if (reply.edition !== document.documentElement.dataset.edition) location.reload();
    part("game").replaceWith(game);
    part("say").textContent = game.dataset.say ?? "";
  }
  return { state: "answered", pause: Number(reply.headers.get("Pause")) };
}

if (isModern()) {
  new Courier(look, ({ state }) => {
    part("trouble").hidden = state === "answered";
    if (part("trouble").textContent !== TROUBLE[state]) part("trouble").textContent = TROUBLE[state];
  }).nudge();
  stayAwake(
    () => true,
    (refused) => {
      part("awake").hidden = !refused;
    },
  );
}
