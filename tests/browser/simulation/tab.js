// One open page: the real GameStore and Exchange, driven by the simulated network instead of the sync loop's timer.
import { withPageSnapshot } from "/static/any/sync/apply_reply.js";
import { Exchange } from "/static/any/sync/exchange.js";
import { GameStore, storageName } from "/static/any/sync/game_store.js";

export class Tab {
  /** `uid` is the game on its screen. */
  constructor(name, phone, uid, evening) {
    Object.assign(this, { name, phone, uid, evening });
    this.open();
  }

  open() {
    const { group, groupUid, network } = this.evening;
    this.gameStore = new GameStore(`${this.phone.name} ${storageName(groupUid)}`);
    this.gameStore.onChange = (uid, localGame) => {
      this.phone.localGames.set(uid, localGame);
      // At once in both tabs, since the time that a broadcast takes isn't seeded.
      for (const tab of this.evening.tabs) tab.follow();
    };
    this.exchange = new Exchange(this.gameStore, group);
    if (network) {
      this.exchange.fetchFromHost = (url, _seconds, options) => {
        const reply = network.carry(this, url, options);
        this.onSent();
        return reply;
      };
    }
    this.syncOnce = null;
    /** The hand that is on the pad or being repaired. */
    this.entry = null;
  }

  /** Nothing until the phone has heard of the game. */
  get localGame() {
    return this.phone.localGames.get(this.uid);
  }

  /** Updates the entry from its stored draft, which this phone's own changes may have altered. */
  follow() {
    const stored = this.entry && this.localGame?.drafts[this.entry.route];
    if (stored && stored.token === this.entry.draft.token) this.entry.draft = stored;
  }

  /** The snapshot that a page from the host brings along, if the host has the game. */
  async takePageSnapshot() {
    const query = new URLSearchParams({ game: this.uid, now: "" });
    // biome-ignore lint/suspicious/noDocumentCookie: the phones share one page, and take turns with its cookie
    document.cookie = `phone=${this.phone.cookie}; path=/`;
    const { word: snapshot } = await (await fetch(`${this.evening.group}/sync?${query}`)).json();
    if (snapshot) await this.gameStore.update(snapshot.uid, (localGame) => withPageSnapshot(localGame, snapshot));
  }

  async close() {
    this.evening.network?.hangUp(this);
    this.gameStore.tabs.close();
    await this.gameStore.queue;
    (await this.gameStore.opening)?.close();
  }

  /** One request at a time, as in the sync loop. Resolves once the network has the request. */
  async sync(uid = this.uid) {
    if (this.syncOnce) return;
    const sent = new Promise((resolve) => {
      this.onSent = resolve;
    });
    this.syncOnce = this.exchange.syncOnce(uid, true);
    await Promise.race([sent, this.syncOnce]);
  }

  async onReply(reply) {
    await this.syncOnce;
    this.syncOnce = null;
    if (reply) this.evening.record("replies heard", `${this.name} hears: ${this.evening.describe(this)}`);
  }
}
