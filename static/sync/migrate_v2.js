// Picks up the games that version 2.0's scripts left. Their storage is named by the group's row id, which another
// data folder gives out again, so a game moves only once the host has vouched for it or the table has.
/** @import { Exchange } from "./exchange.js" */
/** @import { Ledger, Word } from "./local_game.js" */
import { replay } from "../hearts/sheet.js";
import { outcomeOf, Shelf } from "./game_store.js";
import { shown } from "./local_game.js";

/** @typedef {Ledger & {notFor?: string[]}} OldLedger `notFor` names the shelves of the groups to which it doesn't belong. */

const ANSWER_SECONDS = 3;

/** A database that isn't there is not made. */
class OldShelf extends Shelf {
  open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.transaction?.abort();
    request.addEventListener("error", (event) => event.preventDefault());
    return outcomeOf(request);
  }
}

export class ReleasedLedgers {
  /** @param {Exchange} exchange @param {string} rowId the group's */
  constructor(exchange, rowId) {
    this.exchange = exchange;
    // It is emptied but not deleted, because a page of version 2.0 that is still open may yet write to it.
    this.old = new OldShelf(`hearts-group-${rowId}`);
    /** The games that the host doesn't know, and about which the table must be asked. @type {Ledger[]} */
    this.doubtful = [];
  }

  /** Moves the games that are surely this group's. @param {Word[]} words those that came in the page */
  async pickUp(words) {
    /** @type {OldLedger[]} */
    const stored = await this.old.all();
    const left = stored.filter(({ notFor }) => !notFor?.includes(this.exchange.shelf.name));
    const verdicts = await Promise.all(left.map((ledger) => this.isOurs(ledger, left, words)));
    this.doubtful = [];
    for (const [index, ledger] of left.entries()) {
      if (verdicts[index]) await this.take(ledger.uid);
      else if (verdicts[index] === null) continue;
      else if (holdsEntries(ledger) || isBeingPlayed(ledger)) this.doubtful.push(ledger);
      else await this.leave(ledger.uid);
    }
  }

  /**
   * Whether the host has the very version that this phone last saw, or that of the game whose rematch it is.
   * @param {Ledger} ledger
   * @param {Ledger[]} others
   * @param {Word[]} words
   * @returns {Promise<boolean | null>} null while the host is out of reach
   */
  async isOurs(ledger, others, words) {
    const { word, waiting } = ledger;
    const { shelf, group, fetched } = this.exchange;
    if (!word) {
      const follows = waiting[0]?.kind === "start" && waiting[0].follows;
      if (!follows) return false;
      const parent = others.find(({ uid }) => uid === follows) ?? (await shelf.get(follows));
      const rest = others.filter((other) => other !== ledger);
      return parent ? this.isOurs(parent, rest, words) : false;
    }
    if (words.some(({ uid, seen }) => uid === word.uid && seen === word.seen)) return true;
    const reply = await fetched(`${group}/sync`, ANSWER_SECONDS, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ format: 1, game: word.uid, seen: word.seen, changes: [] }),
    });
    return reply?.status === 200 ? JSON.parse(reply.text).outcome === "done" : null;
  }

  /**
   * Moves a game to this group. Where both copies hold entries, the old one waits until the new one's have landed.
   * @param {string} uid
   */
  async take(uid) {
    const { shelf } = this.exchange;
    const old = await this.old.get(uid);
    this.doubtful = this.doubtful.filter((ledger) => ledger.uid !== uid);
    if (!old) return;
    let clash = false;
    await shelf.update(uid, (current) => {
      if (!current || !holdsEntries(old)) return current ?? old;
      clash = current.waiting.length + current.asks.length > 0 || Boolean(current.lost?.length);
      return clash ? current : { ...old, drafts: { ...old.drafts, ...current.drafts } };
    });
    if (clash || shelf.unstored.has(uid)) return;
    // A page of version 2.0 may have written to it meanwhile.
    await this.old.update(uid, (now) => (JSON.stringify(now) === JSON.stringify(old) ? undefined : now));
  }

  /** Keeps a game for its own group, and asks no more about it in this one. @param {string} uid */
  async leave(uid) {
    this.doubtful = this.doubtful.filter((ledger) => ledger.uid !== uid);
    await this.old.update(
      uid,
      (/** @type {OldLedger | undefined} */ ledger) =>
        ledger && { ...ledger, notFor: [...(ledger.notFor ?? []), this.exchange.shelf.name] },
    );
  }
}

/** Whether it has anything that no host has had. @param {Ledger} ledger */
const holdsEntries = ({ waiting, asks, drafts, stranded }) =>
  waiting.length + asks.length + Object.keys(drafts).length > 0 || Boolean(stranded);

/** @param {Ledger} ledger */
function isBeingPlayed(ledger) {
  const { game } = shown(ledger);
  return !game.deleted && Boolean(replay(game).next);
}
