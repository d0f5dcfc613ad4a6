// The same game twice is one game.
/** @import { KeptGame } from "../sync/changes.js" */
/** @import { Newcomer } from "./game_file.js" */
/** @import { Library, Volume } from "./library.js" */
import { folded } from "../hearts/choosing.js";
import { equal } from "../hearts/counting.js";
import { samePlay } from "../hearts/hand.js";
import { opened, shown } from "../sync/ledger.js";

/** @typedef {"new" | "longer" | "same" | "older" | "differs" | "deleted"} Standing */
/** @typedef {Newcomer & {standing: Standing, ours?: KeptGame}} Arrival */

/** @param {KeptGame} game @param {KeptGame} [ours] @returns {Standing} */
export function standingOf(game, ours) {
  if (!ours) return "new";
  if (ours.deleted) return "deleted";
  const [theirTable, ourTable] = [game, ours].map(({ players, rules }) => [players.map(folded), rules]);
  const agree = game.hands.every((hand, index) => index >= ours.hands.length || samePlay(hand, ours.hands[index]));
  if (!equal(theirTable, ourTable) || !agree) return "differs";
  const lead = game.hands.length - ours.hands.length;
  if (lead < 0) return "older";
  if (game.stopped === ours.stopped) return lead ? "longer" : "same";
  if (!ours.stopped) return "longer";
  return lead || game.stopped ? "differs" : "older";
}

/**
 * It came from elsewhere, so it isn't only here.
 * @param {Newcomer} newcomer
 * @param {number} since
 * @returns {Volume}
 */
export function volumeOf({ uid, game }, since) {
  return { ...opened(uid, { uid, id: 0, version: 0, seen: "", game, past: [], future: [] }), since, copied: 0 };
}

/**
 * How each newcomer stands. With `storing`, those that are new or only add hands are stored, all or none.
 * @param {Library} library @param {Newcomer[]} newcomers @param {boolean} storing
 */
export async function welcome(library, newcomers, storing) {
  /** @type {Arrival[]} */
  const arrivals = [];
  const now = Date.now();
  await library.updateMany(
    newcomers.map(({ uid }) => uid),
    (stored, index) => {
      const ours = stored && shown(stored).game;
      const standing = standingOf(newcomers[index].game, ours);
      arrivals[index] = { ...newcomers[index], standing, ours };
      const wanted = storing && (standing === "new" || standing === "longer");
      return wanted ? volumeOf(newcomers[index], now + index / newcomers.length) : undefined;
    },
  );
  return arrivals;
}
