// Changes that are tried, one by one, on another version of a game. What can't be sure there becomes an ask.
/** @import { Hand } from "../../hearts/hand.js" */
/** @import { Change, Intent, GameState, Timeline } from "../changes.js" */
/** @import { Reordering } from "./align_hands.js" */
/** @import { Participants } from "../participants.js" */
import { Refused } from "../../hearts/problems.js";
import { applyChecked } from "../change_checks.js";
import { newToken } from "../changes.js";
import { participantsOf, sameParticipants } from "../participants.js";
import { carryIntent } from "./table_changes.js";

/**
 * Something entered on this phone that is set aside until the table decides: a hand, or any other change.
 * @typedef {object} Conflict
 * @property {string} token
 * @property {string} [why] a clause, where the reason isn't simply another phone's hand
 * @property {Hand} [hand]
 * @property {Participants} [seating] in which `hand` or `intent` is written
 * @property {string} [rival] the saved hand that `hand` was probably meant to be
 * @property {string[]} [follows] the hands that come before `hand`
 * @property {Reordering} [reordering]
 * @property {Intent} [intent]
 */

export class Rebase {
  /** @param {GameState} game @param {string} [doubtAll] a reason to ask about everything */
  constructor(game, doubtAll) {
    /** With the changes made so far. */
    this.game = game;
    this.doubtAll = doubtAll;
    /** @type {Change[]} */
    this.changes = [];
    /** @type {Conflict[]} */
    this.conflicts = [];
  }

  /**
   * Makes the change, unless there is a reason to ask.
   * @param {Intent} intent
   * @param {string | false} [doubt]
   * @param {Partial<Conflict>} [conflict]
   */
  apply(intent, doubt, conflict = { intent }) {
    const change = { ...intent, token: conflict.token ?? newToken() };
    const why = doubt || this.doubtAll;
    /** @type {Timeline} */
    const timeline = { game: this.game, past: [], future: [] };
    try {
      const next = applyChecked(timeline, change);
      if (next === timeline) return;
      if (why) throw new Refused(why);
      if (["hand", "insert"].includes(intent.kind) && !keepsItsParticipants(conflict, next.game))
        throw new Refused("the players changed on another phone after you began this hand");
      this.game = next.game;
      this.changes.push(change);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.conflicts.push({ ...conflict, token: change.token, why: error.message });
    }
  }

  /**
   * Rebase a change that names seats. Its ask keeps them, since the seats may shift again before the table decides.
   * @param {Intent} intent
   * @param {GameState} from the version whose seats it names
   * @param {string | false} [doubt]
   */
  applyFrom(intent, from, doubt) {
    const conflict = { intent, seating: participantsOf(from) };
    const here = carryIntent(intent, from, this.game);
    if (here) this.apply(here, doubt, conflict);
    else this.conflicts.push({ ...conflict, token: newToken(), why: "it is about someone who isn’t on the sheet" });
  }
}

/**
 * The index just after the last of these hands that the game has.
 * @param {string[]} names
 * @param {Pick<GameState, "hands">} game
 */
export const placeAfter = (names, game) =>
  Math.max(-1, ...names.map((name) => game.hands.findIndex((hand) => hand.name === name))) + 1;

/**
 * Whether, in this game, the ask's hand belongs to those for whom it was entered.
 * @param {Partial<Conflict>} conflict
 * @param {GameState} game
 */
export function keepsItsParticipants({ token, seating }, game) {
  const index = game.hands.findIndex(({ name }) => name === token);
  return !seating || sameParticipants(seating, participantsOf(game, index));
}
