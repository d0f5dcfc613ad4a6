// Small comforts for any page. Each has a plain fallback.
import { today } from "./browser.js";

export function offerComforts() {
  addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches("[data-print]")) print();
    if (target.dataset.copy) copy(/** @type {HTMLElement} */ (document.getElementById(target.dataset.copy)), target);
    const link = /** @type {HTMLAnchorElement | null} */ (target.closest('a[download]:not([href^="data:"])'));
    if (link && !event.defaultPrevented && isOnIphoneHomeScreen() && "canShare" in navigator) {
      event.preventDefault();
      shareFile(link);
    }
  });
}

export const isOnIphoneHomeScreen = () => "standalone" in navigator && Boolean(navigator.standalone);

/**
 * The clipboard API is missing over plain HTTP, where this still works.
 * @param {HTMLElement} text
 * @param {HTMLElement} button
 */
function copy(text, button) {
  /** @param {ClipboardEvent} event */
  const plainText = (event) => {
    event.clipboardData?.setData("text/plain", text.textContent ?? "");
    event.preventDefault();
  };
  document.addEventListener("copy", plainText, { once: true });
  getSelection()?.selectAllChildren(text);
  button.textContent = document.execCommand("copy") ? "Copied ✓" : "Selected: copy it from there";
}

/**
 * An app on an iPhone's home screen can't come back from a download, so there it goes to the share sheet.
 * @param {string} text
 * @returns {Promise<"offered" | "shared" | "cancelled">} A page never hears how a download that it offered has ended.
 */
export async function saveGameFile(text) {
  const file = new File([text], `hearts-${today()}.json`, { type: "application/json" });
  if (isOnIphoneHomeScreen() && navigator.canShare?.({ files: [file] })) {
    return navigator.share({ files: [file] }).then(
      () => "shared",
      () => "cancelled",
    );
  }
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
  return "offered";
}

/**
 * The file at this address. Null for an error page, a sign-in page or a reply that breaks off.
 * @param {string} url
 */
async function wholeFile(url) {
  try {
    const response = await fetch(url);
    const name = response.headers.get("Content-Disposition")?.split('"')[1];
    return response.ok && name ? new File([await response.blob()], name) : null;
  } catch {
    return null;
  }
}

/** An app on the home screen has no Back button, so a file must never take the page's place. @param {HTMLAnchorElement} link */
async function shareFile(link) {
  document.getElementById("no-file")?.remove();
  const file = await wholeFile(link.href);
  if (!file) {
    const problem = Object.assign(document.createElement("p"), { id: "no-file", className: "problems" });
    problem.setAttribute("role", "alert");
    problem.textContent = "The host didn’t send the file, so you have no copy yet. Please try again.";
    link.after(problem);
    return problem.scrollIntoView({ block: "nearest" });
  }
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") open(link.href);
  }
}

/**
 * Keeps the screen on while that is wanted, where the browser allows it.
 * @param {() => boolean} wanted
 * @param {(refused: boolean) => void} [onAnswer]
 */
export function stayAwake(wanted, onAnswer) {
  if (!("wakeLock" in navigator)) return;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  const check = async () => {
    if (!wanted()) lock?.release();
    else if (!document.hidden && (!lock || lock.released))
      lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    onAnswer?.(!lock || lock.released);
  };
  // WebKit grants the lock only just after a tap.
  for (const event of ["visibilitychange", "click"]) addEventListener(event, check);
  setInterval(check, 5000);
  check();
}
