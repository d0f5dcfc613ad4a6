// Keeps a page in touch with the host. One timer does all the retrying.
/** @import { Reply } from "./exchange.js" */

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 5000;

/** Repeats one request at a time, backing off while the host is out of reach, and resting while the page is hidden. */
export class SyncLoop {
  /**
   * @param {(now: boolean, signal: AbortSignal) => Promise<Reply | null>} syncOnce null when there is nothing to do
   * @param {(reply: Reply) => void} onReply
   */
  constructor(syncOnce, onReply) {
    this.syncOnce = syncOnce;
    this.onReply = onReply;
    /** @type {Reply["state"]} */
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
    const reply = await this.syncOnce(now, control.signal).catch((error) => {
      reportError(error);
      return /** @type {Reply} */ ({ state: "away" });
    });
    this.inFlight = null;
    const wasAborted = control.signal.aborted;
    if (reply && !(wasAborted && reply.state === "away")) {
      this.state = reply.state;
      this.failures = reply.state === "answered" ? 0 : this.failures + 1;
      this.onReply(reply);
    }
    if (!reply && !wasAborted) return;
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** (this.failures - 1), LAST_RETRY_MS);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.inFlight || this.run(), wasAborted ? 0 : this.failures ? backOff : reply?.pause);
  }
}
