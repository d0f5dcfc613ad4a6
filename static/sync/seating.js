// A hand stays with its people, however the seats change between its entry and its landing.
/** @import { Hand } from "../hearts/hand.js" */
/** @import { KeptGame } from "./changes.js" */
import { reseated, trimmed } from "../hearts/hand.js";
import { rulesOf } from "../hearts/rules.js";

/** @typedef {Pick<KeptGame, "players" | "seats">} Seating */

/** @param {Seating} game @returns {Seating} */
export const seatingOf = ({ players, seats }) => ({ players, seats });

/**
 * For each seat now, where its occupant sat then. Someone who took a seat over keeps it.
 * @param {Seating} then @param {Seating} now
 */
export function seatOrder(then, now) {
  /** @type {(number | string)[][]} */
  const [before, after] = then.seats && now.seats ? [then.seats, now.seats] : [then.players, now.players];
  const vacated = [...before.keys()].filter((seat) => !after.includes(before[seat]));
  return after.map((person) => (before.includes(person) ? before.indexOf(person) : (vacated.shift() ?? 0)));
}

/**
 * A hand entered at one table, as it reads in this game.
 * @template {Hand} H
 * @param {H} hand
 * @param {Seating} seating
 * @param {KeptGame} game
 */
export function carried(hand, seating, game) {
  const rules = rulesOf(game);
  const fits = !hand.points || hand.points.length === rules.sides.length;
  return fits ? trimmed(reseated(hand, seatOrder(seating, game), rules), rules) : hand;
}
