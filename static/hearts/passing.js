/** @import { Departure } from "./hand.js" */
import { range } from "./counting.js";

/** @typedef {{pass: string, dealer: number}} Turn How a hand begins. */

/**
 * The seat that each seat passes to, or null on a hold.
 * @param {string} pass
 * @param {number} seats
 */
export function receivers(pass, seats) {
  const step = { left: 1, right: -1, across: seats / 2, second_left: 2, second_right: -2 }[pass];
  return step ? range(seats).map((seat) => (seat + step + seats) % seats) : null;
}

/** @param {Turn} turn @param {string[]} cycle @param {number} seats @returns {Turn} */
export function following(turn, cycle, seats) {
  return { pass: cycle[(cycle.indexOf(turn.pass) + 1) % cycle.length], dealer: (turn.dealer + 1) % seats };
}

/** @template {Departure} T @param {T} usual @param {Departure} [said] @returns {Pick<T, "pass" | "dealer">} */
export function departing(usual, said = {}) {
  return { pass: said.pass ?? usual.pass, dealer: said.dealer ?? usual.dealer };
}

/**
 * What must be stored for a hand to have this turn.
 * @param {Turn} turn
 * @param {Turn} usual
 * @returns {Departure}
 */
export function departure(turn, usual) {
  return {
    pass: turn.pass === usual.pass ? undefined : turn.pass,
    dealer: turn.dealer === usual.dealer ? undefined : turn.dealer,
  };
}
