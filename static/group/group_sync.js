// What every page of a group has: this phone's local games, and the sync loop that keeps them in step with the host.
/** @import { LocalGame, Snapshot } from "../sync/local_game.js" */
import { withPageSnapshot } from "../sync/apply_reply.js";
import { Exchange } from "../sync/exchange.js";
import { GameStore, storageName } from "../sync/game_store.js";
import { questionsIn, unsentCount } from "../sync/local_game.js";
import { V2Migration } from "../sync/migrations/v2.js";
import { SyncLoop } from "../sync/sync_loop.js";

/** @param {LocalGame} [localGame] */
const isLost = (localGame) => Boolean(localGame?.stranded || localGame?.lost?.length);

export class GroupSync {
  /**
   * @param {() => string | undefined} shownUid the game on the screen
   * @param {{group?: string, groupUid?: string, groupId?: string}} [link] its path, and the names of its storage
   */
  constructor(shownUid, link = document.documentElement.dataset) {
    const { group = "", groupUid = "", groupId = "" } = link;
    const { buildId } = document.documentElement.dataset;
    this.path = group;
    /** Empty under a table's link, which must take in nothing that an earlier version stored for a group. */
    this.groupId = groupId;
    this.buildId = buildId;
    this.gameStore = new GameStore(storageName(groupUid));
    this.exchange = new Exchange(this.gameStore, group);
    this.v2Migration = new V2Migration(this.exchange, groupId);
    /** @type {Map<string, LocalGame>} */
    this.localGames = new Map();
    /** The host has newer scripts. */
    this.outdated = false;
    /** A local game changed, or with no uid the host's state did. @type {(uid?: string) => void} */
    this.onChange = () => {};
    this.syncLoop = new SyncLoop(
      (now, signal) => this.exchange.syncOnce(document.hidden ? undefined : shownUid(), now, signal),
      (reply) => {
        this.outdated = Boolean(reply.buildId) && reply.buildId !== buildId;
        this.onChange();
      },
    );
    this.gameStore.onChange = (uid, localGame) => {
      const before = this.localGames.get(uid);
      if (localGame) this.localGames.set(uid, localGame);
      else this.localGames.delete(uid);
      const newest = localGame?.waiting.at(-1)?.token;
      if (newest && newest !== before?.waiting.at(-1)?.token) this.syncLoop.nudge();
      if (localGame?.word && localGame.word.id !== before?.word?.id)
        for (const counterpart of this.sharingId(localGame)) this.exchange.poll(counterpart.uid, true);
      if (uid === shownUid() && before && isLost(localGame) && !isLost(before)) this.checkOthers(uid);
      this.onChange(uid);
    };
  }

  /** Reads the game store, and adds the snapshots that came with the page. @param {Snapshot[]} snapshots */
  async load(snapshots) {
    if (this.groupId) await this.v2Migration.pickUp(snapshots);
    for (const localGame of await this.gameStore.all()) this.localGames.set(localGame.uid, localGame);
    for (const snapshot of snapshots)
      await this.gameStore.update(snapshot.uid, (localGame) => withPageSnapshot(localGame, snapshot));
  }

  /**
   * Asks the host about each game that isn't on the screen, since it may have lost any of them.
   * @param {string} [shown]
   * @returns {Promise<boolean>} whether it answered for them all
   */
  async checkOthers(shown) {
    for (const { uid, word: snapshot, waiting, stranded: rejected } of [...this.localGames.values()]) {
      if (uid === shown || !snapshot || (waiting.length && !rejected)) continue;
      if ((await this.exchange.poll(uid, true)).state !== "answered") return false;
    }
    return true;
  }

  /**
   * The other games with this one's row id. A restored host reuses ids, so it must be asked which game has it now.
   * @param {LocalGame} localGame
   */
  sharingId({ word: snapshot }) {
    return [...this.localGames.values()].filter(
      (other) => !other.stranded && other.word && other.word.id === snapshot?.id && other.word.uid !== snapshot.uid,
    );
  }

  /**
   * A game's address. It uses the row id only while that certainly means this game, and otherwise the uid.
   * @param {LocalGame} localGame
   */
  address(localGame) {
    const { uid, word: snapshot, stranded: rejected } = localGame;
    return snapshot?.uid === uid && !rejected && !this.sharingId(localGame).length
      ? `${this.path}/games/${snapshot.id}`
      : `${this.path}/play?${new URLSearchParams({ game: uid })}`;
  }

  /**
   * The game that one of the host's addresses means. A lost game keeps its address until another has taken it.
   * @param {string} path
   */
  gameAt(path) {
    const candidates = [...this.localGames.values()].filter(
      ({ word: snapshot }) => path === `${this.path}/games/${snapshot?.id}`,
    );
    return candidates.length === 1 ? candidates[0] : candidates.find((localGame) => this.address(localGame) === path);
  }

  /** How many changes haven't reached the host. */
  get unsent() {
    return [...this.localGames.values()].reduce(
      (count, localGame) => count + (localGame.waiting.length && unsentCount(localGame)),
      0,
    );
  }

  get undecided() {
    return [...this.localGames.values()].filter((localGame) => questionsIn(localGame).length);
  }
}
