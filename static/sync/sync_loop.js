// Keeps a page in touch with the host. One timer does all the retrying.
/** @import { ExchangeResult } from "./exchange.js" */

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;

/** Repeats one request at a time, backing off while the host is out of reach, and resting while the page is hidden. */
export class SyncLoop {
  /**
   * @param {(now: boolean, signal: AbortSignal) => Promise<ExchangeResult | null>} syncOnce null when there is nothing to do
   * @param {(result: ExchangeResult) => void} onResult
   */
  constructor(syncOnce, onResult) {
    this.syncOnce = syncOnce;
    this.onResult = onResult;
    /** @type {ExchangeResult["state"]} */
    this.state = "answered";
    this.failures = 0;
    this.timer = 0;
    /** Aborts the request that is in flight. @type {AbortController | null} */
    this.inFlight = null;
    for (const event of ["visibilitychange", "pageshow", "online", "offline"])
      addEventListener(event, () => this.nudge(true));
  }

  /**
   * Start again at once. A poll is cut short, while changes on their way are left to arrive.
   * @param {boolean} [now] don't let the host hold the poll
   */
  nudge(now = false) {
    this.now ||= now;
    if (this.inFlight) this.inFlight.abort();
    else this.run();
  }

  async run() {
    clearTimeout(this.timer);
    const control = new AbortController();
    const now = Boolean(this.now || this.failures);
    this.inFlight = control;
    this.now = false;
    const result = await this.syncOnce(now, control.signal).catch((error) => {
      reportError(error);
      return /** @type {ExchangeResult} */ ({ state: "away" });
    });
    this.inFlight = null;
    const wasAborted = control.signal.aborted;
    if (result && !(wasAborted && result.state === "away")) {
      this.state = result.state;
      this.failures = result.state === "answered" ? 0 : this.failures + 1;
      this.onResult(result);
    }
    if (!result && !wasAborted) return;
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), LAST_RETRY_MS);
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => this.inFlight || this.run(),
      wasAborted ? 0 : this.failures ? backOff : result?.pause,
    );
  }
}
