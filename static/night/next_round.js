// What a game of a club night says about its night. The same as templates/game/night.html.

import { message } from "../text/messages.js";

/**
 * A game's place in its night.
 * @typedef {object} NightPlace
 * @property {number} round
 * @property {number} rounds
 * @property {number} table
 * @property {number} begun how many rounds have begun
 * @property {string} after what follows this game, as the end of a message's key
 * @property {[string, number | null][]} goes each player's table in the next round, where that is worth saying
 * @property {number} [id] only under the group's link
 * @property {string[]} [kinds] only under a table's link: the kinds of change that it may make
 */

/** @param {NightPlace} night */
export const nightLine = ({ table, round, rounds }) => message("night place", { table, round, rounds });

/** @param {NightPlace} night */
export const afterLine = ({ after, round, begun }) => message(`night ${after}`, { next: round + 1, begun });

/** @param {NightPlace} night @param {string} name */
export function destinationOf({ goes, table, round }, name) {
  const next = new Map(goes).get(name);
  if (next === undefined) return "";
  if (next === null) return message("night leaves", { next: round + 1 });
  return message(next === table ? "night stays" : "night goes", { table: next });
}
