// One open page: the real Shelf and Exchange, with the network's turns in place of the courier's timer.
import { Exchange } from "/static/any/sync/exchange.js";
import { Shelf, storageName } from "/static/any/sync/game_store.js";
import { withWordFromPage } from "/static/any/sync/local_game.js";
import { reconciled } from "/static/any/sync/reconcile.js";

export class Tab {
  /** `uid` is the game on its screen. */
  constructor(name, phone, uid, evening) {
    Object.assign(this, { name, phone, uid, evening });
    this.open();
  }

  open() {
    const { group, groupUid, network, chance } = this.evening;
    this.shelf = new Shelf(`${this.phone.name} ${storageName(groupUid)}`);
    this.shelf.onChange = (uid, ledger) => {
      this.phone.ledgers.set(uid, ledger);
      // At once in both tabs, since the time that a broadcast takes isn't seeded.
      for (const tab of this.evening.tabs) tab.follow();
    };
    // The script that reconciles comes over the same network.
    this.exchange = new Exchange(this.shelf, group, async () =>
      !network || network.healed || chance.percent(95) ? reconciled : undefined,
    );
    if (network) {
      this.exchange.fetched = (url, _seconds, options) => {
        const reply = network.carry(this, url, options);
        this.onSent();
        return reply;
      };
    }
    this.errand = null;
    /** The hand that is on the pad or being repaired. */
    this.entry = null;
  }

  /** Nothing until the phone has heard of the game. */
  get ledger() {
    return this.phone.ledgers.get(this.uid);
  }

  /** Takes up what this phone's own changes did to the entry, while it is the stored draft. */
  follow() {
    const stored = this.entry && this.ledger?.drafts[this.entry.route];
    if (stored && stored.token === this.entry.draft.token) this.entry.draft = stored;
  }

  /** The word that a page from the host brings along, if the host has the game. */
  async takeWordFromPage() {
    const query = new URLSearchParams({ game: this.uid, now: "" });
    // biome-ignore lint/suspicious/noDocumentCookie: the phones share one page, and take turns with its cookie
    document.cookie = `phone=${this.phone.cookie}; path=/`;
    const { word } = await (await fetch(`${this.evening.group}/sync?${query}`)).json();
    if (word) await this.shelf.update(word.uid, (ledger) => withWordFromPage(ledger, word));
  }

  async close() {
    this.evening.network?.hangUp(this);
    this.shelf.tabs.close();
    await this.shelf.queue;
    (await this.shelf.opening)?.close();
  }

  /** One errand at a time, as the courier has it. Resolves once the network has the request. */
  async call(uid = this.uid) {
    if (this.errand) return;
    const sent = new Promise((resolve) => {
      this.onSent = resolve;
    });
    this.errand = this.exchange.errand(uid, true);
    await Promise.race([sent, this.errand]);
  }

  async heard(reply) {
    await this.errand;
    this.errand = null;
    if (reply) this.evening.record("replies heard", `${this.name} hears: ${this.evening.describe(this)}`);
  }
}
