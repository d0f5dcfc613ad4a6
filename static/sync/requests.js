/**
 * A sleeping phone drops connections silently, so every request has a deadline.
 * Null unless the scorekeeper itself answered: a Wi-Fi sign-in page is an outage too.
 * @param {string} url @param {number} seconds @param {RequestInit} [options]
 */
export async function fetchFromHost(url, seconds, options = {}) {
  const control = new AbortController();
  const deadline = setTimeout(() => control.abort(), seconds * 1000);
  if (options.signal?.aborted) control.abort();
  options.signal?.addEventListener("abort", () => control.abort());
  try {
    const response = await fetch(url, {
      cache: "no-store",
      ...options,
      headers: { Live: "1", ...options.headers },
      signal: control.signal,
    });
    // The header holds the build id. It keeps this name because open pages of version 2.0 look for it.
    const buildId = response.headers.get("Hearts-Edition");
    return buildId
      ? { status: response.status, headers: response.headers, buildId, text: await response.text() }
      : null;
  } catch {
    return null;
  } finally {
    clearTimeout(deadline);
  }
}

/** What a failed request says about the host. @param {{status: number} | null} reply */
export function hostStateOf(reply) {
  if (!reply) return "away";
  if (reply.status === 410) return "deleted";
  return reply.status === 404 ? "gone" : "failing";
}
