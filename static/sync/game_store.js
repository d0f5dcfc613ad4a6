// Where a phone keeps its local games. IndexedDB, because its transactions keep two tabs from overwriting each other.
/** @import { LocalGame } from "./local_game.js" */
import { newToken } from "./changes.js";
import { hostUid } from "./local_game.js";
import { rematchUid } from "./rematch_uids.js";

/** @typedef {(localGame: LocalGame | undefined) => LocalGame | undefined} Update Returning nothing removes the local game. */

/** Phones already hold their games under this name, so it can't change. */
const STORE = "ledgers";
const TIMEOUT_MS = 4000;

/** Named by the group's uid, which outlasts a replaced link, reveals no key and is never reused. @param {string} groupUid */
export const storageName = (groupUid) => `hearts-games-${groupUid}`;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function resultOf(request) {
  return new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
  );
}

/** @param {IDBTransaction} [transaction] */
function abortQuietly(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It had already finished.
  }
}

export class GameStore {
  /** @param {string} name one database for each group */
  constructor(name) {
    this.name = name;
    /**
     * Games that storage wouldn't take. They last only as long as the page.
     * @type {Map<string, LocalGame | undefined>}
     */
    this.unstored = new Map();
    /** Each game as it was last read or written, in case storage then fails. @type {Map<string, LocalGame | undefined>} */
    this.lastSeen = new Map();
    /** The uids of games that couldn't be read from storage. @type {Set<string>} */
    this.unread = new Set();
    /** Called after each change, from this tab or another. @type {(uid: string, localGame: LocalGame | undefined) => void} */
    this.onChange = () => {};
    /** @type {Promise<IDBDatabase> | undefined} */
    this.opening = undefined;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    /** Pending while the page is in the back/forward cache. */
    this.awake = Promise.resolve({});
    addEventListener("pagehide", () => {
      this.awake = new Promise((wake) => addEventListener("pageshow", wake, { once: true }));
    });
    this.tabs = new BroadcastChannel(name);
    this.tabs.onmessage = async ({ data: uid }) => this.onChange(uid, await this.get(uid));
  }

  /**
   * One transaction, given a second try on a new connection. iOS drops the connection while a page sleeps, and
   * in WebKit a transaction that is open when the page is left would block every later one.
   * @template T
   * @param {(store: IDBObjectStore) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async transact(work, tries = 2) {
    const listeners = new AbortController();
    /** @type {IDBTransaction | undefined} */
    let transaction;
    await this.awake;
    try {
      return await new Promise((resolve, reject) => {
        addEventListener("pagehide", reject, listeners);
        setTimeout(reject, TIMEOUT_MS);
        const attempt = async () => {
          this.opening ??= this.open();
          const database = await this.opening;
          listeners.signal.throwIfAborted();
          const opened = database.transaction(STORE, "readwrite");
          transaction = opened;
          const complete = new Promise((oncomplete) => Object.assign(opened, { oncomplete, onabort: reject }));
          const result = await work(opened.objectStore(STORE));
          await complete;
          return result;
        };
        attempt().then(resolve, reject);
      });
    } catch (error) {
      this.opening = undefined;
      abortQuietly(transaction);
      if (tries === 1) throw error;
      return this.transact(work, 1);
    } finally {
      listeners.abort();
    }
  }

  /**
   * @param {IDBObjectStore} store
   * @param {LocalGame & {written?: string}} localGame
   * @param {LocalGame} [_stored] what it replaces
   */
  async put(store, localGame, _stored) {
    store.put(localGame);
  }

  open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore(STORE, { keyPath: "uid" }).createIndex("listed", "listed");
    return resultOf(request);
  }

  /** @returns {Promise<LocalGame[]>} */
  async all() {
    /** @type {LocalGame[]} */
    const stored = await this.transact((store) => resultOf(store.getAll())).catch(() => []);
    const localGames = [...stored.filter(({ uid }) => !this.unstored.has(uid)), ...this.unstored.values()];
    return localGames.flatMap((localGame) => localGame ?? []);
  }

  /** The same on every phone of a group, so that they make one rematch. @param {LocalGame} localGame */
  async rematchUidOf(localGame) {
    return rematchUid(hostUid(localGame));
  }

  /** @param {string} uid */
  get(uid) {
    return this.update(uid, (localGame) => localGame);
  }

  /**
   * Read, change and write one local game as a whole. Resolves once storage has taken it, or has failed to.
   * @param {string} uid
   * @param {Update} change
   */
  update(uid, change) {
    const done = this.queue.then(() => this.write(uid, change));
    this.queue = done.catch(() => {});
    return done;
  }

  /** @param {string} uid @param {Update} change @returns {Promise<LocalGame | undefined>} */
  async write(uid, change) {
    /** @type {{before?: LocalGame, after?: LocalGame, error?: unknown} | undefined} */
    let result;
    /** @param {LocalGame | undefined} before */
    const attemptOn = (before) => {
      try {
        return { before, after: change(before) };
      } catch (error) {
        return { before, after: before, error };
      }
    };
    // A transaction that timed out may have been stored after all. This token lets the retry see that.
    const written = newToken();
    try {
      await this.transact(async (store) => {
        const stored = await resultOf(store.get(uid));
        if (stored?.written === written) return;
        const held = this.unstored.get(uid);
        // A copy that was made while storage couldn't be read must not overwrite the unsent changes stored there.
        const clash = this.unread.has(uid) && stored?.waiting.length;
        if (clash && held?.waiting.length) throw new Error("Kept in memory until the host has its changes.");
        result = attemptOn(clash ? stored : (held ?? stored));
        if (result.after === stored) return;
        if (result.after) await this.put(store, { ...result.after, written }, stored);
        else store.delete(uid);
      });
      this.unstored.delete(uid);
      this.unread.delete(uid);
    } catch {
      if (!result && !this.lastSeen.has(uid)) this.unread.add(uid);
      result ??= attemptOn(this.lastSeen.get(uid));
      if (result.after !== result.before) this.unstored.set(uid, result.after);
    }
    const { before, after, error } = result ?? {};
    this.lastSeen.set(uid, after);
    if (error) throw error;
    if (after !== before) {
      this.tabs.postMessage(uid);
      this.onChange(uid, after);
    }
    return after;
  }
}
