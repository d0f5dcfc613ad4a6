// The pocket edition's games: a game store that also lists them by date and keeps the players' tally, so that
// the front page never reads them all.
/** @import { LocalGame } from "../sync/local_game.js" */
/** @import { Revision } from "./revisions.js" */

import { digest } from "../formats/game_file.js";
import { isFriendly } from "../hearts/details.js";
import { folded } from "../hearts/names.js";
import { replay } from "../hearts/sheet.js";
import { GameStore, resultOf } from "../sync/game_store.js";
import { timelineOf } from "../sync/local_game.js";

/** @typedef {"playing" | "past" | "deleted"} Section */

/**
 * @typedef {object} Listing
 * @property {[Section, string, number]} [listed] its section, its date, and when it was started or received
 * @property {number} [touched] when it was last opened or scored here
 * @property {number} [copied] how many changes it had when a copy was last known to be elsewhere
 * @property {{revision: Revision, after: number}} [came] the revision of the last copy received from elsewhere, and how many changes it then had
 * @property {{onlyHere: boolean, players: string[], finished: boolean, winners: number[], stayed?: number}} [counted]
 *   what it adds to the tally. The first `stayed` of its players are still at the table.
 */

/** @typedef {LocalGame & Listing} PocketGame */

/**
 * @typedef {object} Tally
 * @property {0} uid a key that no game has, since the tally is stored among them
 * @property {number} games
 * @property {number} onlyHere
 * @property {[string, {name: string, seated: number, games: number, wins: number}][]} players by folded name
 */

/** @type {Tally} */
const EMPTY_TALLY = { uid: 0, games: 0, onlyHere: 0, players: [] };

/** A game that was opened or scored within this time counts as still being played. */
export const EVENING_MS = 12 * 3600 * 1000;

/** @param {PocketGame} pocketGame */
export const isRecent = ({ touched = 0 }) => Date.now() - touched < EVENING_MS;

/** @param {PocketGame[]} pocketGames @returns {PocketGame | undefined} */
export const lastTouched = (pocketGames) =>
  [...pocketGames].sort((one, other) => (other.touched ?? 0) - (one.touched ?? 0))[0];

export class Library extends GameStore {
  /** @param {IDBObjectStore} store @param {PocketGame} pocketGame @param {PocketGame} [stored] */
  async put(store, pocketGame, stored) {
    const listed = withListing({ ...pocketGame, touched: Date.now() });
    store.put(listed);
    store.put(updateTally((await resultOf(store.get(0))) ?? EMPTY_TALLY, [[stored, listed]]));
  }

  /**
   * Change many games in one transaction: all of them, or none.
   * @param {string[]} uids
   * @param {(stored: PocketGame | undefined, index: number) => PocketGame | undefined} change nothing, to leave it
   */
  async updateMany(uids, change) {
    await this.queue;
    const changed = await this.transact(async (store) => {
      /** @type {[Tally | undefined, ...(PocketGame | undefined)[]]} */
      const [tally, ...pocketGames] = /** @type {any} */ (
        await Promise.all([0, ...uids].map((uid) => resultOf(store.get(uid))))
      );
      /** @type {[PocketGame | undefined, PocketGame][]} */
      const pairs = pocketGames.flatMap((stored, index) => {
        const pocketGame = change(stored, index);
        return pocketGame ? [[stored, withListing(pocketGame)]] : [];
      });
      for (const [, pocketGame] of pairs) store.put(pocketGame);
      store.put(updateTally(tally ?? EMPTY_TALLY, pairs));
      return pairs.map(([, { uid }]) => uid);
    });
    // One message is enough, because on any message another tab rereads the game that it is showing.
    if (changed.length) this.tabs.postMessage(changed[0]);
  }

  /**
   * Each phone's rematch is a game of its own here, so its uid is a hash that includes when this phone got the game.
   * A rematch that is already stored under a group's kind of uid (`x+1`), as version 2.0's are, is used instead.
   * @param {PocketGame} pocketGame
   */
  async rematchUidOf(pocketGame) {
    const usual = await super.rematchUidOf(pocketGame);
    return (await this.get(usual)) ? usual : digest([pocketGame.uid, pocketGame.listed?.[2] ?? pocketGame.since]);
  }

  /** @returns {Promise<Tally>} */
  async tally() {
    return (await this.transact((store) => resultOf(store.get(0)))) ?? EMPTY_TALLY;
  }

  /**
   * Newest first.
   * @param {Section} section
   * @param {number} most
   * @returns {Promise<PocketGame[]>}
   */
  newest(section, most) {
    return this.transact(async (store) => {
      const request = store.index("listed").openCursor(IDBKeyRange.bound([section], [section, []]), "prev");
      const pocketGames = [];
      for (
        let cursor = await resultOf(request);
        cursor && pocketGames.length < most;
        cursor = await resultOf(request)
      ) {
        pocketGames.push(cursor.value);
        cursor.continue();
      }
      return pocketGames;
    });
  }

  /** Those that aren't deleted, oldest first. @returns {Promise<PocketGame[]>} */
  async everyGame() {
    /** @type {PocketGame[]} */
    const pocketGames = (await this.all()).filter(({ uid }) => uid);
    const order = (/** @type {PocketGame} */ { listed }) => listed?.slice(1) ?? ["~", 0];
    return pocketGames
      .filter((pocketGame) => !timelineOf(pocketGame).game.deleted)
      .sort((one, other) => indexedDB.cmp(order(one), order(other)));
  }
}

/** @param {PocketGame} pocketGame @returns {PocketGame} */
function withListing(pocketGame) {
  const { game } = timelineOf(pocketGame);
  const { next, status, winners, table } = replay(game);
  const stayed = table.filled.map((seat) => table.players[seat]);
  const everyone = [...stayed, ...game.players, ...(game.moves ?? []).flatMap(({ substitute }) => substitute ?? [])];
  const section = game.deleted ? "deleted" : next ? "playing" : "past";
  const keys = everyone.map(folded);
  const counted = {
    onlyHere: pocketGame.copied !== pocketGame.waiting.length,
    players: everyone.filter((_, index) => keys.indexOf(keys[index]) === index),
    stayed: stayed.length,
    finished: status === "finished" && !isFriendly(game),
    winners: isFriendly(game) ? [] : winners.map((seat) => table.filled.indexOf(seat)),
  };
  return {
    ...pocketGame,
    listed: [section, game.played_on, pocketGame.listed?.[2] ?? pocketGame.since],
    counted: game.deleted ? undefined : counted,
  };
}

/**
 * @param {Tally} tally
 * @param {[PocketGame | undefined, PocketGame][]} pairs each game as it was and as it is
 * @returns {Tally}
 */
function updateTally({ games, onlyHere, players }, pairs) {
  const people = new Map(players);
  for (const [side, pocketGame] of pairs.flatMap((pair) => [...pair.entries()])) {
    const sign = side ? 1 : -1;
    const counted = pocketGame?.counted;
    if (!counted) continue;
    games += sign;
    onlyHere += sign * Number(counted.onlyHere);
    for (const [seat, name] of counted.players.entries()) {
      const person = people.get(folded(name)) ?? { name, seated: 0, games: 0, wins: 0 };
      // The game that was written last has the spelling, so that a correction shows.
      person.name = name;
      person.seated += sign;
      person.games += sign * Number(counted.finished && seat < (counted.stayed ?? Infinity));
      person.wins += sign * Number(counted.winners.includes(seat));
      people.set(folded(name), person);
    }
  }
  return { uid: 0, games, onlyHere, players: [...people].filter(([, { seated }]) => seated) };
}
