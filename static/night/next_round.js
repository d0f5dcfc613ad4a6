// What a game of a club night says about its night. The same as templates/game/night.html.

/** @import { NightPlace } from "../sync/local_game.js" */
import { message } from "../text/messages.js";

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
