// A discarded game may have been the only copy, so it is kept for a day, in which it can be brought back.
/** @import { LocalGame } from "./local_game.js" */
import { GameStore } from "./game_store.js";

/** @typedef {LocalGame & {discardedAt?: number}} DiscardedGame */

const UNDO_MS = 86_400_000;

export class Discarded {
  /** @param {GameStore} gameStore the one whose games these were */
  constructor(gameStore) {
    this.gameStore = gameStore;
    this.aside = new GameStore(`${gameStore.name}-discarded`);
  }

  /** A game that can't be set aside stays where it is. @param {string} uid */
  async add(uid) {
    const localGame = await this.gameStore.get(uid);
    if (!localGame) return;
    await this.aside.update(uid, () => ({ ...localGame, discardedAt: Date.now() }));
    if (!this.aside.unstored.has(uid)) await this.gameStore.update(uid, () => undefined);
  }

  /** @param {string} uid */
  async undo(uid) {
    /** @type {DiscardedGame | undefined} */
    const found = await this.aside.get(uid);
    if (!found) return;
    const { discardedAt: _, ...localGame } = found;
    // The host may have got the game back meanwhile, and hands may wait in that copy.
    const kept = await this.gameStore.update(uid, (there) => (there?.waiting.length ? there : localGame));
    if (kept === localGame && !this.gameStore.unstored.has(uid)) await this.aside.update(uid, () => undefined);
  }

  /** Those that can still be brought back. Older ones are removed. */
  async recent() {
    /** @type {DiscardedGame[]} */
    const localGames = await this.aside.all();
    const old = localGames.filter(({ discardedAt = 0 }) => Date.now() - discardedAt > UNDO_MS);
    for (const { uid } of old) await this.aside.update(uid, () => undefined);
    return localGames.filter((localGame) => !old.includes(localGame));
  }
}
