// Small comforts for any page. Each has a plain fallback.
const all = (selector) => [...document.querySelectorAll(selector)];

addEventListener("submit", ({ target }) => {
  const now = new Date();
  if (target.today) target.today.value = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
});

addEventListener("click", ({ target }) => {
  if (target.matches("[data-print]")) print();
  if (!target.matches("[data-copy]")) return;
  // The clipboard API is missing over plain HTTP, where this still works.
  const text = document.getElementById(target.dataset.copy);
  document.addEventListener("copy", (event) => {
    event.clipboardData.setData("text/plain", text.textContent);
    event.preventDefault();
  }, { once: true });
  getSelection().selectAllChildren(text);
  target.textContent = document.execCommand("copy") ? "Copied ✓" : "Selected: copy it from there";
});

// An app on the home screen has no Back button, so a file must never take the page's place.
addEventListener("click", async (event) => {
  const link = event.target.closest("a[download]");
  if (!link || !navigator.standalone || !navigator.canShare) return;
  event.preventDefault();
  try {
    const response = await fetch(link.href);
    const name = response.headers.get("Content-Disposition").split('"')[1];
    await navigator.share({ files: [new File([await response.blob()], name)] });
  } catch (error) {
    if (error.name != "AbortError") open(link.href);
  }
});

for (const time of all("time")) time.textContent = new Date(time.dateTime).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

// Choosing a player for a seat moves whoever had it to theirs.
const seats = all("[data-swap] select");
let order = seats.map((seat) => seat.value);
for (const seat of seats) {
  seat.onchange = () => {
    const other = seats.find((each) => each != seat && each.value == seat.value);
    if (other) other.value = order[seats.indexOf(seat)];
    order = seats.map((each) => each.value);
  };
}

if (isSecureContext && document.getElementById("games")?.matches("section") && !location.search && !document.getElementById("problems")) {
  const html = `<!doctype html>${document.documentElement.outerHTML}`;
  import("./installed.js").then(({ cache }) => cache(location.pathname, html));
}

try {
  for (const game of all("a[data-uid]")) {
    if (!localStorage[`waiting ${game.dataset.uid}`]) continue;
    game.append(Object.assign(document.createElement("span"), { className: "waiting", textContent: "A hand is waiting on this phone. Tap to send it." }));
  }
} catch {
  // Without storage nothing can be waiting.
}
