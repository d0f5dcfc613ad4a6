// The points of one hand.
/** @import { Hand } from "./hand.js" */
/** @import { Rules } from "./rules.js" */
import { constants } from "../shipped/book.js";
import { countOf, equal, range, sum } from "./counting.js";
import { cardsOf, heartsOf, takersOf } from "./hand.js";

/** @typedef {{side: number, subtracts: boolean, sun: boolean}} Moon */

/** @param {Moon} moon @param {Rules} rules */
export const moonWorth = (moon, rules) => rules.worth * (moon.sun ? 2 : 1);

/**
 * What one player's cards come to.
 * @param {Hand} hand
 * @param {number} seat
 * @param {Rules} rules
 */
export function seatPoints(hand, seat, rules) {
  const named = sum(cardsOf(hand, seat).map((card) => rules.cards[card]));
  return heartsOf(hand, seat) + named + countOf(hand.no_tricks ?? [], seat) * constants.noTricksPoints;
}

/** @param {Hand} hand @param {Rules} rules */
export function ordinaryPoints(hand, rules) {
  return rules.sides.map((seats) => sum(seats.map((seat) => seatPoints(hand, seat, rules))));
}

/** @param {Moon} moon @param {number[]} bonus the sides that took a bonus card @param {Rules} rules */
export function moonPoints(moon, bonus, rules) {
  const [shooter, others] = moon.subtracts ? [-moonWorth(moon, rules), 0] : [0, moonWorth(moon, rules)];
  return rules.sides.map(
    (_, side) => (side === moon.side ? shooter : others) + constants.bonusPoints * countOf(bonus, side),
  );
}

/** @param {Hand} hand @param {Rules} rules */
export const bonusSides = (hand, rules) => takersOf(hand, rules.bonus_card ?? "").map(rules.sideOf);

/**
 * The moon that a row of points plainly shows, until the host's solver has read it.
 * @param {number[]} points
 * @param {Rules} rules
 * @param {(moon: Moon, bonus: number[]) => boolean} isScoredSo whether it goes the way that it would go now
 * @returns {Moon | null}
 */
export function plainMoon(points, rules, isScoredSo) {
  if (sum(points) === rules.usualSum && rules.bonus_card) return null;
  const ways = { add: [false], subtract: [true] }[rules.moon] ?? [false, true];
  const moons = (rules.sun ? [false, true] : [false]).flatMap((sun) =>
    ways.flatMap((subtracts) => range(points.length).map((side) => ({ side, subtracts, sun }))),
  );
  /** What the moon leaves unexplained must be exactly the bonus cards. @param {Moon} moon */
  const fits = (moon) => {
    const bonus = moonPoints(moon, [], rules).flatMap((score, side) =>
      range((points[side] - score) / constants.bonusPoints).map(() => side),
    );
    if (bonus.length !== (rules.bonus_card ? rules.copies : 0)) return false;
    if (moon.sun && bonus.some((side) => side !== moon.side)) return false;
    return equal(moonPoints(moon, bonus, rules), points) && isScoredSo(moon, bonus);
  };
  return moons.find(fits) ?? null;
}
