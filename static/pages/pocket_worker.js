// The pocket edition's service worker. It serves everything from the phone, and never waits for a network.
import { edition } from "../shipped/edition.js";

/** @import { Worker, WorkerEvent } from "../shipped/edition.js" */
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
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (new URL(event.request.url).origin === location.origin) event.respondWith(answer(event));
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

async function activate() {
  const wanted = [...(await served()), `${PREFIX}hold`];
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && !wanted.includes(name)) await caches.delete(name);
  await worker.clients.claim();
}

/** The caches to look in: an edition that a page holds on to for a game, then this one. */
async function served() {
  const hold = await (await caches.match("hold", { cacheName: `${PREFIX}hold` }))?.json();
  return [...(hold?.until > Date.now() ? [PREFIX + hold.edition] : []), PREFIX + edition];
}

/** @param {WorkerEvent} event */
async function answer(event) {
  const path = new URL(event.request.url).pathname.replace(/index\.html$/, "");
  for (const cacheName of await served()) {
    const copy = await caches.match(path, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
  // The browser, or a neighbour on this origin, has cleared the files.
  if (path === HOME) event.waitUntil(install().catch(() => {}));
  return fetch(event.request);
}
