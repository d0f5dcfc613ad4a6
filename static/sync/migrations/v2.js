// Migrates the games that version 2.0's scripts left. Their storage is named by the group's row id, which another
// data folder gives out again, so a game moves only once the host or the table has said that it is this group's.
/** @import { Exchange } from "../exchange.js" */
/** @import { LocalGame, Snapshot } from "../local_game.js" */
import { replay } from "../../hearts/sheet.js";
import { GameStore, resultOf } from "../game_store.js";
import { timelineOf } from "../local_game.js";

/** @typedef {LocalGame & {notFor?: string[]}} V2LocalGame `notFor` names the game stores of the groups to which it doesn't belong. */

const ANSWER_SECONDS = 3;

/** Opens version 2.0's database without creating it on phones that never had one. */
class V2GameStore extends GameStore {
  open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => request.transaction?.abort();
    request.addEventListener("error", (event) => event.preventDefault());
    return resultOf(request);
  }
}

export class V2Migration {
  /** @param {Exchange} exchange @param {string} rowId the group's */
  constructor(exchange, rowId) {
    this.exchange = exchange;
    // It is emptied but not deleted, because a page of version 2.0 that is still open may yet write to it.
    this.old = new V2GameStore(`hearts-group-${rowId}`);
    /** The games that the host doesn't know, and about which the table must be asked. @type {LocalGame[]} */
    this.doubtful = [];
  }

  /** Moves the games that are surely this group's. @param {Snapshot[]} snapshots those that came in the page */
  async pickUp(snapshots) {
    /** @type {V2LocalGame[]} */
    const stored = await this.old.all();
    const left = stored.filter(({ notFor }) => !notFor?.includes(this.exchange.gameStore.name));
    const verdicts = await Promise.all(left.map((localGame) => this.isOurs(localGame, left, snapshots)));
    this.doubtful = [];
    for (const [index, localGame] of left.entries()) {
      if (verdicts[index]) await this.take(localGame.uid);
      else if (verdicts[index] === null) continue;
      else if (holdsEntries(localGame) || isBeingPlayed(localGame)) this.doubtful.push(localGame);
      else await this.leave(localGame.uid);
    }
  }

  /**
   * Whether the host has the very version that this phone last saw, or that of the game whose rematch it is.
   * @param {LocalGame} localGame
   * @param {LocalGame[]} others
   * @param {Snapshot[]} snapshots
   * @returns {Promise<boolean | null>} null while the host is out of reach
   */
  async isOurs(localGame, others, snapshots) {
    const { word: snapshot, waiting } = localGame;
    const { gameStore, group, fetchFromHost } = this.exchange;
    if (!snapshot) {
      const follows = waiting[0]?.kind === "start" && waiting[0].follows;
      if (!follows) return false;
      const parent = others.find(({ uid }) => uid === follows) ?? (await gameStore.get(follows));
      const rest = others.filter((other) => other !== localGame);
      return parent ? this.isOurs(parent, rest, snapshots) : false;
    }
    if (snapshots.some(({ uid, seen }) => uid === snapshot.uid && seen === snapshot.seen)) return true;
    const reply = await fetchFromHost(`${group}/sync`, ANSWER_SECONDS, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ format: 1, game: snapshot.uid, seen: snapshot.seen, changes: [] }),
    });
    return reply?.status === 200 ? JSON.parse(reply.text).outcome === "done" : null;
  }

  /**
   * Moves a game to this group. Where both copies hold entries, the old one waits until the host has the new one's.
   * @param {string} uid
   */
  async take(uid) {
    const { gameStore } = this.exchange;
    const old = await this.old.get(uid);
    this.doubtful = this.doubtful.filter((localGame) => localGame.uid !== uid);
    if (!old) return;
    let clash = false;
    await gameStore.update(uid, (current) => {
      if (!current || !holdsEntries(old)) return current ?? old;
      clash = current.waiting.length + current.asks.length > 0 || Boolean(current.lost?.length);
      return clash ? current : { ...old, drafts: { ...old.drafts, ...current.drafts } };
    });
    if (clash || gameStore.unstored.has(uid)) return;
    // A page of version 2.0 may have written to it meanwhile.
    await this.old.update(uid, (now) => (JSON.stringify(now) === JSON.stringify(old) ? undefined : now));
  }

  /** Keeps a game for its own group, and asks no more about it in this one. @param {string} uid */
  async leave(uid) {
    this.doubtful = this.doubtful.filter((localGame) => localGame.uid !== uid);
    await this.old.update(
      uid,
      (/** @type {V2LocalGame | undefined} */ localGame) =>
        localGame && { ...localGame, notFor: [...(localGame.notFor ?? []), this.exchange.gameStore.name] },
    );
  }
}

/** Whether it has anything that no host has had. @param {LocalGame} localGame */
const holdsEntries = ({ waiting, asks: conflicts, drafts, stranded: rejected }) =>
  waiting.length + conflicts.length + Object.keys(drafts).length > 0 || Boolean(rejected);

/** @param {LocalGame} localGame */
function isBeingPlayed(localGame) {
  const { game } = timelineOf(localGame);
  return !game.deleted && Boolean(replay(game).next);
}
