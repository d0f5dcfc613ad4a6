// Finds a moon, in a hand's cards or behind a row of points. scoring.js says what it is worth.
/** @import { Hand } from "./hand.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Moon } from "./scoring.js" */
import { countOf, range, sum } from "./counting.js";
import { takersOf } from "./hand.js";
import { holdingOf, termsOf, totalOf } from "./scoring.js";

/**
 * The side that took all that a moon needs, if one did.
 * @param {Hand} hand
 * @param {Rules} rules
 */
export function findShooter(hand, rules) {
  const withHearts = (hand.hearts ?? []).flatMap((count, seat) => (count ? [seat] : []));
  const withCards = rules.moonCards.flatMap((card) => takersOf(hand, card));
  const [side, ...others] = new Set([...withHearts, ...withCards].map(rules.sideOf));
  return others.length ? null : (side ?? null);
}

/**
 * A side's terms in a moon, before bonus cards and the doubler.
 * @param {Moon} moon
 * @param {number} side
 * @param {Rules} rules
 */
export const bareTerms = (moon, side, rules) => termsOf(holdingOf({}, []), rules, moon, side);

/**
 * Each moon that gives this row, with the row that it gives when it adds to the others.
 * @param {number[]} points
 * @param {number[]} sides those that played
 * @param {Rules} rules
 */
export function* moonsIn(points, sides, rules) {
  const ways = rules.moon === "add" ? [false] : rules.moon === "subtract" ? [true] : [false, true];
  const moons = (rules.sun ? [false, true] : [false]).flatMap((sun) =>
    ways.flatMap((subtracts) => sides.map((side) => ({ side, subtracts, sun }))),
  );
  const bonus = rules.usualSum - rules.worth;
  /** @param {Moon} moon @param {number} side */
  const bare = (moon, side) => (sides.includes(side) ? totalOf(bareTerms(moon, side, rules)) : 0);
  for (const doubled of doublings(sides, rules.doubler ? rules.copies : 0)) {
    const factors = points.map((_, side) => 2 ** countOf(doubled, side));
    for (const moon of points.some((score, side) => score % factors[side]) ? [] : moons) {
      const rest = points.map((score, side) => score / factors[side] - bare(moon, side));
      if (sum(rest) !== bonus || !rest.every((each) => bonusSums(rules).has(each))) continue;
      const hasAll = rest[moon.side] === bonus && (!moon.sun || doubled.every((side) => side === moon.side));
      if (!hasAll && (moon.sun || rules.moon_needs_bonus)) continue;
      const adding = { ...moon, subtracts: false };
      yield { moon, added: rest.map((each, side) => (bare(adding, side) + each) * factors[side]) };
    }
  }
}

/**
 * Each way that the doubler's copies can have gone.
 * @param {number[]} sides
 * @param {number} copies
 * @returns {number[][]}
 */
function doublings(sides, copies) {
  if (!copies) return [[]];
  return sides.flatMap((side, place) => doublings(sides.slice(place), copies - 1).map((others) => [side, ...others]));
}

/** @param {Rules} rules */
function bonusSums(rules) {
  const sums = new Set([0]);
  for (const worth of range(rules.copies).flatMap(() => Object.values(rules.bonuses)))
    for (const each of [...sums]) sums.add(each + worth);
  return sums;
}
