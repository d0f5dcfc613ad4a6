// Tells the player whether this edition will open with no signal, and if not, why.
import { fill, one } from "../ui/templates.js";
import { installWorker, worksOffline } from "./updates.js";

/**
 * Installs the edition, and reports on the front page how that went.
 * @param {HTMLElement} front
 * @param {() => void} onNewer
 */
export async function prepareForOffline(front, onNewer) {
  const supported = "serviceWorker" in navigator;
  /** @param {boolean} tried whether the installation has ended */
  async function draw(tried) {
    const kept = await worksOffline();
    fill(front, {
      readiness: kept ? "✓\u00a0Works offline" : tried ? "Needs a\u00a0signal" : "Getting ready…",
      insecure: !isSecureContext,
      unsupported: isSecureContext && !supported,
      incomplete: supported && tried && !kept,
    });
    one(front, "#readiness").classList.toggle("unready", tried && !kept);
  }

  one(front, "#retry").onclick = () => location.reload();
  await draw(!supported);
  if (!supported) return;
  await installWorker(() => {
    draw(true);
    onNewer();
  });
  await draw(true);
}
