// One request to the host, and what its answer does to the shelf.
/** @import { Answer, Ledger } from "./local_game.js" */
/** @import { Shelf } from "./game_store.js" */
import { hearing, opened } from "./local_game.js";
import { fetched, stateOf } from "./requests.js";

/**
 * @typedef {object} Reply
 * @property {"answered" | "away" | "failing" | "gone" | "deleted"} state `failing`: the host has no database.
 *   `gone`: the link was replaced. `deleted`: the group was, and can be brought back.
 * @property {string} [edition] of the host's scripts
 * @property {number} [pause] milliseconds to wait before the next poll
 */

/** @typedef {(ledger: Ledger, answer: Answer) => Ledger} Reconciler */

const MOST_AT_ONCE = 100;

export class Exchange {
  /**
   * @param {Shelf} shelf
   * @param {string} group its path
   * @param {() => Promise<Reconciler | undefined>} reconciler nothing, if that script can't be had
   */
  constructor(shelf, group, reconciler) {
    this.shelf = shelf;
    this.group = group;
    this.reconciler = reconciler;
    /** Tests put an unreliable network here. */
    this.fetched = fetched;
  }

  /** The games with changes to send, the oldest first. */
  async due() {
    const ledgers = await this.shelf.all();
    return ledgers
      .filter(({ waiting, stranded }) => waiting.length && !stranded)
      .sort((one, other) => one.since - other.since);
  }

  /**
   * Sends what is waiting, else listens for news of the game on the screen.
   * @param {string | undefined} followed
   * @param {boolean} now
   * @param {AbortSignal} [signal]
   */
  async errand(followed, now, signal) {
    const [ledger] = await this.due();
    if (ledger) return this.send(ledger);
    return followed && !signal?.aborted ? this.poll(followed, now, signal) : null;
  }

  /** @param {Ledger} ledger */
  async send({ uid, word, waiting }) {
    const changes = waiting.slice(0, MOST_AT_ONCE);
    const [first] = changes;
    // The host's uid for a game differs where another phone had already started that rematch.
    if (first.kind === "start" && first.follows)
      changes[0] = { ...first, follows: (await this.shelf.get(first.follows))?.word?.uid ?? first.follows };
    const body = JSON.stringify({ format: 1, game: word?.uid ?? uid, seen: word?.seen, changes });
    const reply = await this.fetched(`${this.group}/sync`, 8, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    });
    // While the request was away, another tab may have heard an answer and put other changes in their place.
    // It may also have landed later ones, which would pass for another phone's, so then all are sent again.
    return this.hear(
      uid,
      word?.seen,
      reply,
      (ledger, { meanwhile }) =>
        ledger.waiting[0]?.token === first.token &&
        !(meanwhile && ledger.waiting.slice(0, MOST_AT_ONCE).length > changes.length),
    );
  }

  /**
   * Held by the host until the game changes, unless `now`.
   * @param {string} uid
   * @param {boolean} now
   * @param {AbortSignal} [signal]
   */
  async poll(uid, now, signal) {
    const word = (await this.shelf.get(uid))?.word;
    const query = new URLSearchParams({ game: word?.uid ?? uid, seen: word?.seen ?? "" });
    return this.hear(
      uid,
      word?.seen,
      await this.fetched(`${this.group}/sync?${query}${now ? "&now" : ""}`, now ? 8 : 29, { signal }),
    );
  }

  /**
   * @param {string} uid
   * @param {string | undefined} seen
   * @param {Awaited<ReturnType<typeof fetched>>} reply
   * @param {(ledger: Ledger, answer: Answer) => boolean} [stillAsked]
   * @returns {Promise<Reply>}
   */
  async hear(uid, seen, reply, stillAsked = () => true) {
    if (reply?.status !== 200) return { state: stateOf(reply), edition: reply?.edition };
    /** @type {Answer} */
    const answer = JSON.parse(reply.text);
    let unheard = false;
    /** @param {Reconciler} [reconcile] */
    const takeIn = (reconcile) =>
      this.shelf.update(uid, (ledger) => {
        if (!ledger) return answer.word && opened(uid, answer.word);
        const heard = stillAsked(ledger, answer)
          ? (hearing(ledger, seen, answer) ?? reconcile?.(ledger, answer))
          : ledger;
        unheard = !heard;
        return heard ?? ledger;
      });
    await takeIn();
    if (unheard) await takeIn(await this.reconciler());
    return { state: unheard ? "away" : "answered", edition: reply.edition, pause: answer.pause };
  }
}
