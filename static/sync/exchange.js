// One request to the host, and what its reply does to the game store.
/** @import { Reply } from "./apply_reply.js" */
/** @import { GameStore } from "./game_store.js" */
/** @import { LocalGame } from "./local_game.js" */
import { applyReply } from "./apply_reply.js";
import { hostUid, newLocalGame } from "./local_game.js";
import { fetchFromHost, hostStateOf } from "./requests.js";

/**
 * @typedef {object} ExchangeResult
 * @property {"answered" | "away" | "failing" | "gone" | "deleted"} state `failing`: the host has no database.
 *   `gone`: the link was replaced. `deleted`: the group was, and can be brought back.
 * @property {string} [buildId] of the host's scripts
 * @property {number} [pause] milliseconds to wait before the next poll
 */

const MOST_AT_ONCE = 100;

export class Exchange {
  /**
   * @param {GameStore} gameStore
   * @param {string} group its path
   */
  constructor(gameStore, group) {
    this.gameStore = gameStore;
    this.group = group;
    /** Tests put an unreliable network here. */
    this.fetchFromHost = fetchFromHost;
  }

  /** The games with changes to send, the oldest first. */
  async due() {
    const localGames = await this.gameStore.all();
    return localGames
      .filter(({ waiting, stranded: rejected }) => waiting.length && !rejected)
      .sort((one, other) => one.since - other.since);
  }

  /**
   * Sends what is waiting. If nothing is, polls for changes to the game on the screen.
   * @param {string | undefined} followed the uid of the game on the screen
   * @param {boolean} now
   * @param {AbortSignal} [signal]
   */
  async syncOnce(followed, now, signal) {
    const [localGame] = await this.due();
    if (localGame) return this.send(localGame);
    return followed && !signal?.aborted ? this.poll(followed, now, signal) : null;
  }

  /** @param {LocalGame} localGame */
  async send({ uid, word: snapshot, waiting }) {
    const changes = waiting.slice(0, MOST_AT_ONCE);
    const [first] = changes;
    const parent = first.kind === "start" && first.follows && (await this.gameStore.get(first.follows));
    if (parent) changes[0] = { ...first, follows: hostUid(parent) };
    const body = JSON.stringify({ format: 1, game: snapshot?.uid ?? uid, seen: snapshot?.seen, changes });
    const response = await this.fetchFromHost(`${this.group}/sync`, 8, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
    // While the request was away, another tab may have had a reply and put other changes in their place. Or it may
    // have sent later ones, which would look like another phone's. Either way this reply is ignored, and all are sent again.
    return this.receive(
      uid,
      snapshot?.seen,
      response,
      (localGame, { meanwhile }) =>
        localGame.waiting[0]?.token === first.token &&
        !(meanwhile && localGame.waiting.slice(0, MOST_AT_ONCE).length > changes.length),
    );
  }

  /**
   * The host holds a poll until the game changes, unless `now`.
   * @param {string} uid
   * @param {boolean} now
   * @param {AbortSignal} [signal]
   */
  async poll(uid, now, signal) {
    const snapshot = (await this.gameStore.get(uid))?.word;
    const query = new URLSearchParams({ game: snapshot?.uid ?? uid, seen: snapshot?.seen ?? "" });
    return this.receive(
      uid,
      snapshot?.seen,
      await this.fetchFromHost(`${this.group}/sync?${query}${now ? "&now" : ""}`, now ? 8 : 29, { signal }),
    );
  }

  /**
   * @param {string} uid
   * @param {string | undefined} versionTag
   * @param {Awaited<ReturnType<typeof fetchFromHost>>} response
   * @param {(localGame: LocalGame, reply: Reply) => boolean} [isStillWanted]
   * @returns {Promise<ExchangeResult>}
   */
  async receive(uid, versionTag, response, isStillWanted = () => true) {
    if (response?.status !== 200) return { state: hostStateOf(response), buildId: response?.buildId };
    /** @type {Reply} */
    const reply = JSON.parse(response.text);
    await this.gameStore.update(uid, (localGame) => {
      if (!localGame) return reply.word && newLocalGame(uid, reply.word);
      return isStillWanted(localGame, reply) ? applyReply(localGame, versionTag, reply) : localGame;
    });
    return { state: "answered", buildId: response.buildId, pause: reply.pause };
  }
}
