// What is recorded of a hand, and the shape of a game. The same as scorekeeper/hearts/hand.py.
/** @import { Rules, Settings } from "./rules.js" */
import { countOf, equal, range } from "./counting.js";
import { isHeart } from "./rules.js";

/**
 * A hand as the game file has it.
 * @typedef {object} Hand
 * @property {number[]} [hearts]
 * @property {Record<string, number[]>} [taken] for each named card, the seat that took each copy
 * @property {string} [moon]
 * @property {boolean} [sun]
 * @property {number[]} [no_tricks]
 * @property {number[]} [points] per side, for a hand known only by its points
 * @property {boolean} [as_written]
 * @property {number[]} [extra] each side's penalty, or credit if negative, on top of its cards or points
 * @property {string} [pass]
 * @property {number} [dealer]
 */

/** @typedef {{pass?: string, dealer?: number}} Departure How the table says that a hand departs from the cycle. */

/**
 * A change at the table. It has a seat and one of `substitute`, `joins` and `leaves`, or else `dealer_sits_out`.
 * A game keeps its moves in order.
 * @typedef {{after: number, seat?: number, substitute?: string, joins?: number, leaves?: true, dealer_sits_out?: boolean}} Move
 */

/**
 * @typedef {object} Game
 * @property {string[]} players every seat that the game ever has, by who first sat there
 * @property {Move[]} [moves]
 * @property {number[] | null} [opening] each side's total before the first recorded hand
 * @property {Settings} rules
 * @property {Hand[]} hands
 * @property {string | null} [stopped]
 * @property {Departure} [upcoming]
 */

/** @param {Hand} hand @param {number} seat */
export const heartsOf = (hand, seat) => hand.hearts?.[seat] ?? 0;

/** @param {Hand} hand @param {string} card */
export const takersOf = (hand, card) => hand.taken?.[card] ?? [];

/** @param {Hand} hand @param {number} seat */
export function cardsOf(hand, seat) {
  return Object.entries(hand.taken ?? {}).flatMap(([card, takers]) =>
    takers.filter((taker) => taker === seat).map(() => card),
  );
}

/** @param {number[]} points by side @param {Hand} hand */
export const plusExtra = (points, { extra }) => points.map((score, side) => score + (extra?.[side] ?? 0));

/** The same move after the seats are reordered. @param {Move} move @param {number[]} order @returns {Move} */
export const reseatedMove = (move, order) =>
  move.seat === undefined ? move : { ...move, seat: order.indexOf(move.seat) };

/**
 * The hand with only the fields that the game file would hold.
 * @param {Hand} hand
 * @returns {Hand}
 */
export function factsOf({ hearts, taken, moon, sun, no_tricks, points, as_written, extra: given, pass, dealer }) {
  const extra = given?.some(Boolean) && given.map((each) => each || 0);
  const facts = Object.entries({ hearts, taken, moon, sun, no_tricks, points, as_written, extra, pass, dealer });
  return Object.fromEntries(facts.filter(([, fact]) => fact === 0 || (fact && !isEmpty(fact))));
}

/** @param {unknown} fact */
const isEmpty = (fact) => typeof fact === "object" && equal(fact, {});

/**
 * Whether two reports agree, leaving aside the pass, the dealer and which copy of a card is which.
 * @param {Hand} one
 * @param {Hand} other
 */
export function samePlay(one, other) {
  /** @param {Hand} hand */
  const play = (hand) => [
    hand.hearts,
    Object.fromEntries(Object.entries(hand.taken ?? {}).map(([card, takers]) => [card, [...takers].sort()])),
    hand.moon ?? "add",
    Boolean(hand.sun),
    [...(hand.no_tricks ?? [])].sort(),
    hand.points,
    factsOf(hand).extra,
  ];
  return equal(play(one), play(other));
}

/** Whether this order of the seats gives people other partners. @param {number[]} order @param {Settings} rules */
export const changesPartners = (order, { partners }) => Boolean(partners) && order[0] % 2 !== order[2] % 2;

/** Whether a hand has scores that belong to a side, and to neither partner alone. @param {Hand} hand */
export const hasSideScores = ({ points, extra }) => Boolean(points || extra?.some(Boolean));

/**
 * Where the partners change, the first seat's new occupant brings their pair's score, so that none counts twice.
 * @param {number[]} scores by side
 * @param {number[]} order for each seat, where its occupant sat before, or −1 for a new seat
 * @param {Rules} rules
 */
export function byNewSides(scores, order, { partners, sideOf }) {
  const sides = partners ? [sideOf(order[0]), 1 - sideOf(order[0])] : order;
  return sides.map((side) => (side < 0 ? 0 : scores[side]));
}

/**
 * The same hand after the seats are reordered.
 * @template {Hand} H @param {H} hand @param {number[]} order @param {Rules} rules @returns {H}
 */
export function reseated(hand, order, rules) {
  const { hearts, taken, no_tricks, points, extra, dealer } = hand;
  /** @param {number} seat */
  const moved = (seat) => (seat < 0 ? seat : order.indexOf(seat));
  return {
    ...hand,
    hearts: hearts && order.map((seat) => (seat < 0 ? 0 : hearts[seat])),
    taken: taken && Object.fromEntries(Object.entries(taken).map(([card, takers]) => [card, takers.map(moved)])),
    no_tricks: no_tricks?.map(moved).sort((one, other) => one - other),
    points: points && byNewSides(points, order, rules),
    extra: extra && byNewSides(extra, order, rules),
    dealer: dealer === undefined ? dealer : moved(dealer),
  };
}

/**
 * The hand as these rules would record it. Hearts that went by name are counted, and unused facts go.
 * @template {Hand} H
 * @param {H} hand
 * @param {Rules} rules
 * @returns {H}
 */
export function recast(hand, rules) {
  const taken = Object.entries(hand.taken ?? {});
  const unnamed = taken.flatMap(([card, takers]) => (isHeart(card) && !(card in rules.cards) ? takers : []));
  const hearts = unnamed.length
    ? range(rules.seats).map((seat) => heartsOf(hand, seat) + countOf(unnamed, seat))
    : hand.hearts;
  return {
    ...hand,
    hearts: rules.hearts ? hearts : undefined,
    taken: hand.taken && Object.fromEntries(taken.filter(([card]) => card in rules.named)),
    moon: rules.moon === "choice" ? hand.moon : undefined,
    sun: rules.sun ? hand.sun : undefined,
    no_tricks: rules.no_tricks_bonus ? hand.no_tricks : undefined,
  };
}
