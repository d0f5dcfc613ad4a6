// Why a row of points can't have come from the cards.
/** @import { Hand } from "./hand.js" */
/** @import { Rules } from "./rules.js" */
import { constants } from "../shipped/book.js";
import { range, sum } from "./counting.js";

/**
 * Looser than the host's solver, but it refuses no row that cards can give.
 * @param {Hand} hand
 * @param {Rules} rules
 */
export function misfit({ points, as_written }, rules) {
  if (!points || as_written) return null;
  const idle = (sum(points) - rules.usualSum) / constants.noTricksPoints;
  if (!(idle === 0 || (rules.no_tricks_bonus && range(rules.seats).includes(idle))))
    return `it holds ${sum(points)} points, not ${rules.usualSum}`;
  const plain = !rules.bonus_card && !rules.no_tricks_bonus;
  return plain && Math.max(...points) < rules.queen_points ? "the points add up, but nobody can hold the queen" : null;
}
