/**
 * Keeps the screen on while that is wanted, where the browser allows it.
 * @param {() => boolean} wanted
 * @param {(refused: boolean) => void} [onAnswer]
 */
export function keepScreenOn(wanted, onAnswer) {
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
