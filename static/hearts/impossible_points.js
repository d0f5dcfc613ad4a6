// Why a row of points can't have come from the cards. The same as `impossibility_cause` in scorekeeper/hearts/points.py.
/** @import { Rules } from "./rules.js" */
/** @import { Row } from "./sheet.js" */
import { equal, sum } from "./counting.js";
import { moonsIn } from "./moons.js";
import { reason } from "./problems.js";
import { QUEEN } from "./rules.js";
import { addsUp, hasCredits, hasRightSum, isOrdinary, packOf } from "./solver.js";
import { sidesPlaying } from "./table.js";

/** Null for a row that fits, or that is marked as written. @param {Row} row */
export function whyImpossible({ hand: { points, as_written }, table, turn, moon, moonAllowed }) {
  if (!points || as_written || moon) return null;
  const played = sidesPlaying(table, turn).map((side) => points[side]);
  return isOrdinary(played, table.rules, moonAllowed) ? null : impossibilityCause(played, table.rules, moonAllowed);
}

/** Null where that can't be told. @param {number[]} points @param {Rules} rules @param {boolean} moonCounts */
function impossibilityCause(points, rules, moonCounts) {
  const [pack, named] = [packOf(rules), Object.keys(rules.named)];
  if (!pack && !addsUp(rules)) return null;
  // Where hearts are pooled the right sum will do, as it does for Spot in version 1.0's files.
  if (pack && pack.cards.length < named.length && addsUp(rules) && hasRightSum(points, rules)) return null;
  if (!moonsIn(points, [...points.keys()], { ...rules, moon: "choice" }).next().done) {
    if (rules.moon === "off") return reason("moon without moons");
    return reason(moonCounts ? "moon the other way" : "moon past the cap");
  }
  if (!addsUp(rules)) return reason("no sharing");
  if (!hasRightSum(points, rules)) return reason("wrong sum", { sum: sum(points), usual: rules.usualSum });
  if (moonCounts && isOrdinary(points, rules, false)) return reason("moon as taken", { worth: rules.worth });
  if (Math.min(...points) < 0 && !hasCredits(rules)) return reason("negative score");
  if (Math.max(...points) < (rules.penalties[QUEEN] ?? 0) || (equal(named, [QUEEN]) && rules.heart_points === 1))
    return reason(rules.copies === 1 ? "no room for the queen" : "no room for the queens");
  return reason("right sum, no sharing");
}
