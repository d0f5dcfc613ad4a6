// The pocket edition's service worker. It serves everything from the phone, and never waits for a network.
import { edition } from "../shipped/edition.js";

/** @import { Worker } from "../shipped/edition.js" */
const worker = /** @type {Worker} */ (/** @type {unknown} */ (self));
const HOME = new URL(".", location.href).pathname;
/** With its path, so that two editions on one origin leave each other's files alone. */
const PREFIX = `pocket ${HOME} `;
const FILES = [
  "./",
  `pocket-${edition}.js`,
  `pocket-${edition}.css`,
  "floor.js",
  "manifest.json",
  "icon.svg",
  "icon-192.png",
];

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin === location.origin)
    event.respondWith(kept(pathname.replace(/index\.html$/, "")).then((copy) => copy ?? fetch(event.request)));
});

/** All of an edition or none of it. A file host may still be serving the old page beside the new worker. */
async function install() {
  const responses = await Promise.all(FILES.map((file) => fetch(file, { cache: "reload" })));
  if (!responses.every(({ ok }) => ok) || !(await responses[0].clone().text()).includes(edition))
    throw new Error("The edition isn't whole yet.");
  const cache = await caches.open(PREFIX + edition);
  // The page goes in last, since it is what marks an edition as whole.
  for (const index of [...FILES.keys()].reverse()) await cache.put(FILES[index], responses[index]);
  worker.skipWaiting();
}

/** From the oldest edition that has it. The page drops that one between games. @param {string} path */
async function kept(path) {
  for (const cacheName of (await caches.keys()).filter((name) => name.startsWith(PREFIX))) {
    const copy = await caches.match(path, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
  return undefined;
}
