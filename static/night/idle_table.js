// A table's page while it has no game. It sends what waits, and gives way to the game as soon as there is one.
import { fetchFromHost, hostStateOf } from "../sync/requests.js";
import { SyncLoop } from "../sync/sync_loop.js";

/**
 * Opens the table's link again once the host has something other than `seen` to show.
 * @param {string} path
 * @param {string} seen
 * @param {(state: SyncLoop["state"]) => void} [onState]
 */
export function reopenWhenTableChanges(path, seen, onState = () => {}) {
  /** @type {SyncLoop["syncOnce"]} */
  async function pollTable(now, signal) {
    if (document.hidden) return null;
    const query = new URLSearchParams({ seen });
    const reply = await fetchFromHost(`${path}/live?${query}${now ? "&now" : ""}`, now ? 8 : 29, { signal });
    if (reply?.status !== 200) return { state: hostStateOf(reply) };
    if (!reply.text) return { state: "answered", pause: Number(reply.headers.get("Pause")) };
    location.replace(path);
    return null;
  }
  new SyncLoop(pollTable, ({ state }) => onState(state)).nudge();
}
