// The service worker serves the newest build, unless a page holds on to its own until the game on the table ends.
import { EVENING_MS } from "./library.js";
import { HOME } from "./preferences.js";

const HOLD = `pocket ${HOME} hold`;

/** Resolves once the installation has ended, well or not. @param {() => void} onNewer */
export async function installWorker(onNewer) {
  navigator.serviceWorker.addEventListener("controllerchange", onNewer);
  const registration = await navigator.serviceWorker.register("worker.js").catch(() => null);
  const worker = registration?.installing ?? registration?.waiting;
  if (!worker) return;
  await new Promise((resolve) => {
    worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && resolve(null);
  });
}

/** Whether this address will open with no network. A host's own worker, further up the path, doesn't count. */
export async function worksOffline() {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    return Boolean(
      registration?.active &&
        new URL(registration.scope).pathname === HOME &&
        (await caches.match(HOME, { ignoreVary: true })),
    );
  } catch {
    // This browser has no service workers here, or its storage is turned off.
    return false;
  }
}

/** Keeps the service worker on this page's build. The hold expires, so that a broken build can't block the next one. @param {boolean} wanted */
export async function holdBuild(wanted) {
  try {
    // Service workers that are already installed read the build id under the key `edition`.
    const hold = { edition: document.documentElement.dataset.pocket, until: Date.now() + EVENING_MS };
    await (wanted ? (await caches.open(HOLD)).put("hold", new Response(JSON.stringify(hold))) : caches.delete(HOLD));
  } catch {
    // Without caches there is no build to hold.
  }
}

/** Reloads the page if there is a newer build. @param {() => boolean} isIdle asked at the last moment */
export async function moveToNewest(isIdle) {
  await holdBuild(false);
  if (!(await worksOffline())) return;
  const page = await fetch("./")
    .then((response) => response.text())
    .catch(() => "");
  const [, newest] = page.match(/data-pocket="(\w+)"/) ?? [];
  if (newest && newest !== document.documentElement.dataset.pocket && isIdle()) location.reload();
}
