// The service worker serves the oldest edition that it has. A newer one takes over when the page drops the old.
import { HOME } from "./memory.js";

/** @param {() => void} onNewer */
export async function keepForGood(onNewer) {
  try {
    navigator.serviceWorker.addEventListener("controllerchange", onNewer);
    await navigator.serviceWorker.register("worker.js");
  } catch {
    // Plain HTTP, which the front page says, or no network to look for a newer edition on.
  }
}

/** @param {() => boolean} isIdle asked again at the last moment */
export async function moveToNewest(isIdle) {
  const whole = [];
  for (const cacheName of await (window.caches?.keys().catch(() => []) ?? [])) {
    if (cacheName.startsWith(`pocket ${HOME} `) && (await caches.match(HOME, { cacheName, ignoreVary: true })))
      whole.push(cacheName);
  }
  if (whole.length < 2 || !isIdle()) return;
  for (const cacheName of whole.slice(0, -1)) await caches.delete(cacheName);
  location.reload();
}
