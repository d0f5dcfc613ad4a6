// What every page of a group has: this phone's ledgers, and the courier that keeps them in step with the host.
/** @import { Reconciler } from "../sync/exchange.js" */
/** @import { Ledger, Word } from "../sync/local_game.js" */

import { Exchange } from "../sync/exchange.js";
import { Shelf, storageName } from "../sync/game_store.js";
import { questionsIn, unsent, withWordFromPage } from "../sync/local_game.js";
import { ReleasedLedgers } from "../sync/migrate_v2.js";
import { Courier } from "../sync/sync_loop.js";

/** @param {Ledger} [ledger] */
const isLost = (ledger) => Boolean(ledger?.stranded || ledger?.lost?.length);

export class Hosted {
  /**
   * @param {() => string | undefined} followed the game on the screen
   * @param {() => Promise<Reconciler | undefined>} reconciler
   * @param {HTMLElement} [element] whose data names the group
   */
  constructor(followed, reconciler, element = document.documentElement) {
    const { group = "", groupUid = "", groupId = "" } = element.dataset;
    const { edition } = document.documentElement.dataset;
    this.path = group;
    this.edition = edition;
    this.shelf = new Shelf(storageName(groupUid));
    this.exchange = new Exchange(this.shelf, group, reconciler);
    this.released = new ReleasedLedgers(this.exchange, groupId);
    /** @type {Map<string, Ledger>} */
    this.ledgers = new Map();
    /** The host has newer scripts. */
    this.outdated = false;
    /** A ledger changed, or with no uid the host's state did. @type {(uid?: string) => void} */
    this.onChange = () => {};
    this.courier = new Courier(
      (now, signal) => this.exchange.errand(document.hidden ? undefined : followed(), now, signal),
      (reply) => {
        this.outdated = Boolean(reply.edition) && reply.edition !== edition;
        this.onChange();
      },
    );
    this.shelf.onChange = (uid, ledger) => {
      const before = this.ledgers.get(uid);
      if (ledger) this.ledgers.set(uid, ledger);
      else this.ledgers.delete(uid);
      const newest = ledger?.waiting.at(-1)?.token;
      if (newest && newest !== before?.waiting.at(-1)?.token) this.courier.nudge();
      if (ledger?.word && ledger.word.id !== before?.word?.id)
        for (const rival of this.sharingId(ledger)) this.exchange.poll(rival.uid, true);
      if (uid === followed() && before && isLost(ledger) && !isLost(before)) this.checkOthers(uid);
      this.onChange(uid);
    };
  }

  /** Read the shelf, with the words that came in the page. @param {Word[]} words */
  async load(words) {
    await this.released.pickUp(words);
    for (const ledger of await this.shelf.all()) this.ledgers.set(ledger.uid, ledger);
    for (const word of words) await this.shelf.update(word.uid, (ledger) => withWordFromPage(ledger, word));
  }

  /**
   * Asks the host about each game that isn't on the screen, since it may have lost any of them.
   * @param {string} [shown]
   * @returns {Promise<boolean>} whether it answered for them all
   */
  async checkOthers(shown) {
    for (const { uid, word, waiting, stranded } of [...this.ledgers.values()]) {
      if (uid === shown || !word || (waiting.length && !stranded)) continue;
      if ((await this.exchange.poll(uid, true)).state !== "answered") return false;
    }
    return true;
  }

  /**
   * The other games that had this one's row id. A restored host gives ids out again, and only it can say whose it is now.
   * @param {Ledger} ledger
   */
  sharingId({ word }) {
    return [...this.ledgers.values()].filter(
      (other) => !other.stranded && other.word && other.word.id === word?.id && other.word.uid !== word.uid,
    );
  }

  /** The host's own address for a game, for as long as that surely means this one. @param {Ledger} ledger */
  address(ledger) {
    const { uid, word, stranded } = ledger;
    return word?.uid === uid && !stranded && !this.sharingId(ledger).length
      ? `${this.path}/games/${word.id}`
      : `${this.path}/play?${new URLSearchParams({ game: uid })}`;
  }

  /**
   * The game that one of the host's addresses means. A lost game keeps its address until another has taken it.
   * @param {string} path
   */
  gameAt(path) {
    const claimants = [...this.ledgers.values()].filter(({ word }) => path === `${this.path}/games/${word?.id}`);
    return claimants.length === 1 ? claimants[0] : claimants.find((ledger) => this.address(ledger) === path);
  }

  /** How many changes haven't reached the host. */
  get unsent() {
    return [...this.ledgers.values()].reduce((count, ledger) => count + (ledger.waiting.length && unsent(ledger)), 0);
  }

  get undecided() {
    return [...this.ledgers.values()].filter((ledger) => questionsIn(ledger).length);
  }
}
