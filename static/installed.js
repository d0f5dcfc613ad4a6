// What browsers allow only under HTTPS or on localhost: the last pages kept for an outage, and a screen that stays on.
const edition = new URL(".", import.meta.url).pathname;

navigator.serviceWorker?.register("/worker.js").catch(() => {});

export async function cache(url, html) {
  try {
    const kept = await caches.open(edition);
    await kept.put(url, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    for (const { name } of performance.getEntriesByType("resource")) {
      if (/\.(js|css|svg)$/.test(name) && !(await kept.match(name))) await kept.add(name);
    }
    for (const name of await caches.keys()) if (name != edition) await caches.delete(name);
  } catch {
    // Private browsing, a full disk or an outage. The next page tries again.
  }
}

export function stayAwake(wanted, onAnswer = () => {}) {
  let lock;
  const check = async () => {
    if (!wanted()) lock?.release();
    else if (!document.hidden && (!lock || lock.released)) lock = await navigator.wakeLock?.request("screen").catch(() => {});
    onAnswer(!!navigator.wakeLock && (!lock || lock.released));
  };
  // WebKit grants the lock only just after a tap.
  for (const event of ["visibilitychange", "click"]) addEventListener(event, check);
  setInterval(check, 5000);
  check();
}
