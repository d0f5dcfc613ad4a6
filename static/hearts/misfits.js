// Why a row of points can't have come from the cards.
/** @import { Row } from "./sheet.js" */
import { range, sum } from "./counting.js";
import { moonsIn } from "./points.js";
import { sidesPlaying } from "./table.js";

/**
 * Looser than the host's solver, but it refuses no row that cards can give.
 * @param {Row} row
 */
export function misfit({ hand: { points, as_written }, table, turn }) {
  const { rules } = table;
  if (!points || as_written || rules.doubler) return null;
  // Any moon will do: which of them count against the cap takes the solver to say.
  const [moon] = rules.moon === "off" ? [] : moonsIn(points, sidesPlaying(table, turn), rules);
  if (moon) return null;
  const idle = (sum(points) - rules.usualSum) / rules.no_tricks_points;
  if (!range(rules.no_tricks_bonus ? table.size : 1).includes(idle))
    return `it holds ${sum(points)} points, not ${rules.usualSum}`;
  const plain = rules.usualSum === rules.worth && !rules.no_tricks_bonus;
  return plain && Math.max(...points) < rules.penalties.QS ? "the points add up, but nobody can hold the queen" : null;
}
