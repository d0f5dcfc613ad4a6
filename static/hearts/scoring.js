// Scores one side’s hand, a moon included, as the terms that add up to it.
/** @import { Hand } from "./hand.js" */
/** @import { Rules } from "./rules.js" */
import { countOf, range, sum } from "./counting.js";
import { cardsOf, heartsOf } from "./hand.js";

/** @typedef {{side: number, subtracts: boolean, sun: boolean}} Moon */
/** @typedef {{hearts: number, cards: string[], trickless: number}} Holding What a side took, and how many took no trick. */
/** @typedef {{kind: string, points: number, times: number}} Term Its kind is a card, an option or the key of a message. */

/** @param {string} kind @returns {Term} */
const term = (kind, points = 0, times = 1) => ({ kind, points, times });

/** @param {Term[]} terms */
export const totalOf = (terms) => sum(terms.map(({ points }) => points));

/** @param {Hand} hand @param {number[]} seats @returns {Holding} */
export function holdingOf(hand, seats) {
  return {
    hearts: sum(seats.map((seat) => heartsOf(hand, seat))),
    cards: seats.flatMap((seat) => cardsOf(hand, seat)),
    trickless: seats.filter((seat) => hand.no_tricks?.includes(seat)).length,
  };
}

/** @param {Holding} holding @param {Rules} rules @param {Moon | null} [moon] */
export function termsOf({ hearts, cards, trickless }, rules, moon, side = 0) {
  const terms = [];
  if (moon) terms.push(moonTerm(moon, side, rules));
  else {
    if (hearts) terms.push(term("hearts", hearts * rules.heart_points, hearts));
    terms.push(...cardTerms(cards, rules.penalties));
    if (!terms.length) terms.push(term(rules.hearts ? "no hearts" : "nothing"));
  }
  terms.push(...cardTerms(cards, rules.bonuses));
  if (!moon) terms.push(...range(trickless).map(() => term("no_tricks_bonus", rules.no_tricks_points)));
  for (const card of cards) if (card === rules.doubler) terms.push(term("doubler", totalOf(terms)));
  return terms;
}

/**
 * A side's terms, followed by its penalty or credit.
 * @param {Term[]} terms @param {number} points stand in where its cards aren't known @param {number} [extra]
 */
export function withExtraTerm(terms, points, extra) {
  if (!extra) return terms;
  return [...(terms.length ? terms : [term("bare points", points)]), term(extra > 0 ? "penalty" : "credit", extra)];
}

/** @param {Hand} hand @param {Rules} rules */
export const ordinaryPoints = (hand, rules) =>
  rules.sides.map((seats) => totalOf(termsOf(holdingOf(hand, seats), rules)));

/** @param {Moon} moon @param {number} side @param {Rules} rules */
function moonTerm(moon, side, rules) {
  const worth = (rules.moon_points ?? rules.worth) * (moon.sun ? 2 : 1);
  const feat = moon.sun ? "sun" : "moon";
  if (side === moon.side) return term(`shot ${feat}`, moon.subtracts ? -worth : 0);
  return moon.subtracts ? term("nothing") : term(`for ${feat}`, worth);
}

/** @param {string[]} cards @param {Record<string, number>} worths */
function cardTerms(cards, worths) {
  return Object.keys(worths)
    .filter((card) => cards.includes(card))
    .map((card) => term(card, worths[card] * countOf(cards, card), countOf(cards, card)));
}
