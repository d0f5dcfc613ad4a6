// Where a phone keeps its ledgers. IndexedDB, because its transactions keep two tabs from overwriting each other.
/** @import { Ledger } from "./ledger.js" */

/** @typedef {(ledger: Ledger | undefined) => Ledger | undefined} Update Returning nothing removes the ledger. */

const STORE = "ledgers";
const OPENING_MS = 3000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Shelf {
  /** @param {string} name one database for each group */
  constructor(name) {
    this.name = name;
    /**
     * Ledgers that storage wouldn't take. They last only as long as the page.
     * @type {Map<string, Ledger | undefined>}
     */
    this.unstored = new Map();
    /** The last that was seen of each, in case storage then fails. @type {Map<string, Ledger | undefined>} */
    this.lastSeen = new Map();
    /** Hears of each change, from this tab or another. @type {(uid: string, ledger: Ledger | undefined) => void} */
    this.onChange = () => {};
    /** @type {Promise<IDBDatabase> | undefined} */
    this.opening = undefined;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.tabs = new BroadcastChannel(name);
    this.tabs.onmessage = async ({ data: uid }) => this.onChange(uid, await this.get(uid));
  }

  /** @param {IDBTransactionMode} mode */
  async store(mode) {
    this.opening ??= new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "uid" });
      outcomeOf(request).then(resolve, reject);
      setTimeout(reject, OPENING_MS);
    });
    return (await this.opening).transaction(STORE, mode).objectStore(STORE);
  }

  /**
   * iOS drops the connection while a page sleeps, so a failure gets one more try on a new one.
   * @template T
   * @param {() => Promise<T>} work
   */
  retried(work) {
    return work().catch(() => {
      this.opening = undefined;
      return work();
    });
  }

  /** @returns {Promise<Ledger[]>} */
  async all() {
    /** @type {Ledger[]} */
    const stored = await this.retried(async () => outcomeOf((await this.store("readonly")).getAll())).catch(() => []);
    const ledgers = [...stored.filter(({ uid }) => !this.unstored.has(uid)), ...this.unstored.values()];
    return ledgers.flatMap((ledger) => ledger ?? []);
  }

  /** @param {string} uid */
  get(uid) {
    return this.update(uid, (ledger) => ledger);
  }

  /**
   * Read, change and write one ledger as a whole. Resolves once storage has taken it, or has failed to.
   * @param {string} uid
   * @param {Update} change
   */
  update(uid, change) {
    const done = this.queue.then(() => this.write(uid, change));
    this.queue = done.catch(() => {});
    return done;
  }

  /** @param {string} uid @param {Update} change @returns {Promise<Ledger | undefined>} */
  async write(uid, change) {
    /** @type {{before?: Ledger, after?: Ledger, error?: unknown} | undefined} */
    let made;
    /** @param {Ledger | undefined} before */
    const make = (before) => {
      try {
        return { before, after: change(before) };
      } catch (error) {
        return { before, after: before, error };
      }
    };
    try {
      await this.retried(async () => {
        const store = await this.store("readwrite");
        const stored = await outcomeOf(store.get(uid));
        made = make(this.unstored.has(uid) ? this.unstored.get(uid) : stored);
        if (made.after === stored) return;
        if (made.after) store.put(made.after);
        else store.delete(uid);
        await new Promise((resolve, reject) =>
          Object.assign(store.transaction, { oncomplete: resolve, onabort: reject }),
        );
      });
      this.unstored.delete(uid);
    } catch {
      made ??= make(this.lastSeen.get(uid));
      this.unstored.set(uid, made.after);
    }
    const { before, after, error } = made ?? {};
    this.lastSeen.set(uid, after);
    if (error) throw error;
    if (after !== before) {
      this.tabs.postMessage(uid);
      this.onChange(uid, after);
    }
    return after;
  }
}
