// One request to the host, and what its answer does to the game store.
/** @import { Answer, LocalGame } from "./local_game.js" */
/** @import { GameStore } from "./game_store.js" */
import { mergeReply } from "./conflicts/reconcile.js";
import { applyReply, newLocalGame } from "./local_game.js";
import { fetchFromHost, hostStateOf } from "./requests.js";

/**
 * @typedef {object} Reply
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
   * Sends what is waiting, else listens for news of the game on the screen.
   * @param {string | undefined} followed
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
    // The host's uid for a game differs where another phone had already started that rematch.
    if (first.kind === "start" && first.follows)
      changes[0] = { ...first, follows: (await this.gameStore.get(first.follows))?.word?.uid ?? first.follows };
    const body = JSON.stringify({ format: 1, game: snapshot?.uid ?? uid, seen: snapshot?.seen, changes });
    const reply = await this.fetchFromHost(`${this.group}/sync`, 8, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
    // While the request was away, another tab may have heard an answer and put other changes in their place.
    // It may also have landed later ones, which would pass for another phone's, so then all are sent again.
    return this.hear(
      uid,
      snapshot?.seen,
      reply,
      (localGame, { meanwhile }) =>
        localGame.waiting[0]?.token === first.token &&
        !(meanwhile && localGame.waiting.slice(0, MOST_AT_ONCE).length > changes.length),
    );
  }

  /**
   * Held by the host until the game changes, unless `now`.
   * @param {string} uid
   * @param {boolean} now
   * @param {AbortSignal} [signal]
   */
  async poll(uid, now, signal) {
    const snapshot = (await this.gameStore.get(uid))?.word;
    const query = new URLSearchParams({ game: snapshot?.uid ?? uid, seen: snapshot?.seen ?? "" });
    return this.hear(
      uid,
      snapshot?.seen,
      await this.fetchFromHost(`${this.group}/sync?${query}${now ? "&now" : ""}`, now ? 8 : 29, { signal }),
    );
  }

  /**
   * @param {string} uid
   * @param {string | undefined} seen
   * @param {Awaited<ReturnType<typeof fetchFromHost>>} reply
   * @param {(localGame: LocalGame, answer: Answer) => boolean} [stillAsked]
   * @returns {Promise<Reply>}
   */
  async hear(uid, seen, reply, stillAsked = () => true) {
    if (reply?.status !== 200) return { state: hostStateOf(reply), buildId: reply?.buildId };
    /** @type {Answer} */
    const answer = JSON.parse(reply.text);
    await this.gameStore.update(uid, (localGame) => {
      if (!localGame) return answer.word && newLocalGame(uid, answer.word);
      return stillAsked(localGame, answer)
        ? (applyReply(localGame, seen, answer) ?? mergeReply(localGame, answer))
        : localGame;
    });
    return { state: "answered", buildId: reply.buildId, pause: answer.pause };
  }
}
