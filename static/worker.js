// When the host is down, serves what the pages last kept.
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.url.includes("/static/")) event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  else if (request.mode == "navigate" && request.method == "GET") event.respondWith(open(request));
});

async function open(request) {
  const fresh = fetch(request), kept = await caches.match(request.url);
  if (!kept) return fresh;
  const response = await Promise.race([fresh.catch(() => {}), new Promise((done) => setTimeout(done, 4000))]);
  if (response?.status == 404) for (const name of await caches.keys()) await caches.delete(name);
  return response && response.status < 500 ? response : kept;
}
