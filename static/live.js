// Follows a game with a long poll, and says whether the host is in touch.
export const $ = (id) => document.getElementById(id);

let asking, listener;

// A sleeping phone drops connections silently, so every request has a deadline.
export async function ask(url, seconds, options, control = new AbortController()) {
  const deadline = setTimeout(() => control.abort(), seconds * 1000);
  try {
    const response = await fetch(url, { cache: "no-store", headers: { Live: 1 }, signal: control.signal, ...options });
    const html = await response.text();
    return { status: response.status, headers: response.headers, html, page: new DOMParser().parseFromString(html, "text/html") };
  } catch {
    return {};
  } finally {
    clearTimeout(deadline);
  }
}

// `stamp` gives the state last seen; `onPage` gets a newer one; `onTrouble` gets a message, or "" when all is well.
export function follow(stamp, onPage, onTrouble) {
  listener = { stamp, onPage, onTrouble };
  for (const event of ["visibilitychange", "pageshow", "online", "offline"]) addEventListener(event, () => poll(true));
  poll();
}

export async function poll(now) {
  asking?.abort();
  const control = (asking = new AbortController());
  if (document.hidden) return;
  const reply = await ask(`${$("game").dataset.url}/live?seen=${listener.stamp()}${now ? "&now" : ""}`, now ? 3.5 : 29, {}, control);
  if (control != asking) return;
  const fine = reply.status == 200;
  if (fine && reply.html) listener.onPage(reply);
  listener.onTrouble(fine ? "" : reply.status == 404 ? "This link no longer works. Ask the table for the new one." : "Out of touch. Trying again…");
  if (fine) setTimeout(() => control == asking && poll(), +reply.headers.get("Pause"));
  else setTimeout(() => control == asking && poll(true), 1200);
}
