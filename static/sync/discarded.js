// A discarded game may have been the only copy, so it is set aside for a day before it goes.
/** @import { Ledger } from "./local_game.js" */
import { Shelf } from "./game_store.js";

/** @typedef {Ledger & {discardedAt?: number}} DiscardedLedger */

const UNDO_MS = 86_400_000;

export class Discarded {
  /** @param {Shelf} shelf the one whose games these were */
  constructor(shelf) {
    this.shelf = shelf;
    this.aside = new Shelf(`${shelf.name}-discarded`);
  }

  /** A game that can't be set aside stays where it is. @param {string} uid */
  async add(uid) {
    const ledger = await this.shelf.get(uid);
    if (!ledger) return;
    await this.aside.update(uid, () => ({ ...ledger, discardedAt: Date.now() }));
    if (!this.aside.unstored.has(uid)) await this.shelf.update(uid, () => undefined);
  }

  /** @param {string} uid */
  async undo(uid) {
    /** @type {DiscardedLedger | undefined} */
    const found = await this.aside.get(uid);
    if (!found) return;
    const { discardedAt: _, ...ledger } = found;
    // The host may have got the game back meanwhile, and hands may wait in that copy.
    const kept = await this.shelf.update(uid, (there) => (there?.waiting.length ? there : ledger));
    if (kept === ledger && !this.shelf.unstored.has(uid)) await this.aside.update(uid, () => undefined);
  }

  /** Those that can still be brought back. Older ones are removed. */
  async recent() {
    /** @type {DiscardedLedger[]} */
    const ledgers = await this.aside.all();
    const old = ledgers.filter(({ discardedAt = 0 }) => Date.now() - discardedAt > UNDO_MS);
    for (const { uid } of old) await this.aside.update(uid, () => undefined);
    return ledgers.filter((ledger) => !old.includes(ledger));
  }
}
