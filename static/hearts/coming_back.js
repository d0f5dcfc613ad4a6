// The fair total for someone who stepped out and comes back.
/** @import { Sheet } from "./sheet.js" */
import { limits } from "../generated/rules.js";
import { sum } from "./counting.js";

/**
 * The total that they left with, plus the others' average over the hands since, and below the target.
 * @param {Sheet} sheet
 * @param {number} seat one of `sheet.left`
 */
export function comingBack({ rules, moves, counted, totals }, seat) {
  const leftAfter = moves.filter((move) => move.seat === seat && move.leaves).at(-1)?.after;
  const missed = counted.slice(leftAfter);
  const average = Math.round(sum(missed.map(({ points, table }) => sum(points) / table.sides.length)));
  const total = Math.max(-limits.mostPoints, Math.min(totals[seat] + average, rules.target - 1));
  return { missed: missed.length, average, total };
}
