// Whether cards can give a row of points without a moon. The same as the search in scorekeeper/hearts/points.py.
// Deals are never enumerated: the scorer says which shares of the pack give each score, and one pass round the table
// finds whether such shares use it up. With too many named cards for that, the right sum will do.
/** @import { Rules } from "./rules.js" */
/** @import { Holding } from "./scoring.js" */
import { limits, sumKeepingValues } from "../generated/rules.js";
import { countOf, equal, range, sum } from "./counting.js";
import { moonsIn } from "./moons.js";
import { isHeart } from "./rules.js";
import { termsOf, totalOf } from "./scoring.js";

/** @typedef {number[]} Share The points in hearts, then how many of each other named card. */
/** @typedef {{cards: string[], whole: Share, byScore: Map<number, Share[]>}} Pack */

/** The packs that were already worked out, by their rules. @type {Map<string, Pack | null>} */
const knownPacks = new Map();

/**
 * @param {number[]} points of the sides that played
 * @param {Rules} rules
 * @param {boolean} moonCounts whether a sweep would have been a moon
 */
export function isOrdinary(points, rules, moonCounts) {
  const pack = packOf(rules);
  if (!pack) return mayBeOrdinary(points, rules, moonCounts);
  const needed = 1 + pack.cards.filter((card) => rules.moonCards.includes(card)).length;
  /** @param {Share} share */
  const isMoon = (share) => moonCounts && range(needed).every((place) => share[place] === pack.whole[place]);
  let remaining = [pack.whole];
  for (const score of points) {
    const shares = (pack.byScore.get(score) ?? []).filter((share) => !isMoon(share));
    const after = remaining.flatMap((left) => shares.map((share) => left.map((count, place) => count - share[place])));
    const possible = after.filter((left) => Math.min(...left) >= 0);
    remaining = [...new Map(possible.map((left) => [left.join(), left])).values()];
  }
  return remaining.some((left) => !left.some(Boolean));
}

/** Whether every ordinary hand holds the same number of points. @param {Rules} rules */
export const addsUp = (rules) => Object.entries(sumKeepingValues).every(([key, value]) => equal(rules[key], value));

/** @param {number[]} points @param {Rules} rules */
export function hasRightSum(points, rules) {
  const mostTrickless = rules.partners ? rules.seats - 1 : countOf(points, rules.no_tricks_points);
  const trickless = range(rules.no_tricks_bonus ? mostTrickless + 1 : 1);
  return trickless.some((count) => sum(points) - rules.usualSum === count * rules.no_tricks_points);
}

/** Whether a side can score below zero in an ordinary hand. @param {Rules} rules */
export const hasCredits = (rules) => Object.keys(rules.bonuses).length > 0 || rules.no_tricks_bonus;

/**
 * Only a bonus, or a moon with a value of its own, lets a hand with the right sum look like a moon.
 * @param {number[]} points @param {Rules} rules @param {boolean} moonCounts
 */
function mayBeOrdinary(points, rules, moonCounts) {
  const ownValue = ![null, rules.worth].includes(rules.moon_points);
  const couldBeBoth = addsUp(rules) && (hasCredits(rules) || ownValue);
  if (moonCounts && !couldBeBoth && !moonsIn(points, [...points.keys()], rules).next().done) return false;
  return !addsUp(rules) || hasRightSum(points, rules);
}

/** Null where the search would be too slow. @param {Rules} rules */
export function packOf(rules) {
  const key = JSON.stringify(rules);
  if (!knownPacks.has(key)) knownPacks.set(key, sharedOut(rules));
  return knownPacks.get(key) ?? null;
}

/** Where named hearts are too many, as in Spot, only their sum is shared out. @param {Rules} rules @returns {Pack | null} */
function sharedOut(rules) {
  /** @param {string[]} cards */
  const mixesOf = (cards) => (rules.copies + 1) ** cards.length;
  const named = Object.keys(rules.named);
  const pooled = mixesOf(named) > limits.mostMixes ? Object.keys(rules.penalties).filter(isHeart) : [];
  const cards = named.filter((card) => !pooled.includes(card));
  if (mixesOf(cards) > limits.mostMixes) return null;
  const heartHoldings = heartHoldingsByPoints(pooled, rules);
  if (pooled.length && heartHoldings.size * mixesOf(cards) > limits.mostShares) return null;

  /** @type {Pack["byScore"]} */
  const byScore = new Map();
  for (const counts of everyMix(cards.length, rules.copies)) {
    const others = cards.flatMap((card, place) => range(counts[place]).map(() => card));
    for (const [worth, holding] of heartHoldings) {
      const held = [...holding.cards, ...others];
      const mostTrickless = rules.no_tricks_bonus ? rules.sides[0].length - Number(worth > 0 || held.length > 0) : 0;
      for (const trickless of range(mostTrickless + 1)) {
        const score = totalOf(termsOf({ hearts: holding.hearts, cards: held, trickless }, rules));
        byScore.set(score, [...(byScore.get(score) ?? []), [worth, ...counts]]);
      }
    }
  }
  return { cards, whole: [Math.max(...heartHoldings.keys()), ...cards.map(() => rules.copies)], byScore };
}

/** For each number of points that a side can take in hearts, one way to take them. @param {string[]} pooled @param {Rules} rules */
function heartHoldingsByPoints(pooled, rules) {
  /** @type {Map<number, Omit<Holding, "trickless">>} */
  const heartHoldings = new Map(
    range(rules.hearts + 1).map((hearts) => [hearts * rules.heart_points, { hearts, cards: [] }]),
  );
  for (const card of range(rules.copies).flatMap(() => pooled)) {
    for (const [worth, { hearts, cards }] of [...heartHoldings]) {
      const more = worth + rules.named[card];
      if (!heartHoldings.has(more)) heartHoldings.set(more, { hearts, cards: [...cards, card] });
    }
  }
  return heartHoldings;
}

/** Each way to hold up to `copies` of so many cards. @param {number} cards @param {number} copies @returns {number[][]} */
function everyMix(cards, copies) {
  if (!cards) return [[]];
  return everyMix(cards - 1, copies).flatMap((counts) => range(copies + 1).map((count) => [...counts, count]));
}
