// A hand as it is being tapped in. Each function returns the entry after one tap, and none touches the page.
/** @import { Hand } from "../hearts/hand.js" */
/** @import { Rules } from "../hearts/rules.js" */
/** @import { Seating } from "../sync/seating.js" */
import { range } from "../hearts/counting.js";
import { factsOf, sweeper, takersOf } from "../hearts/hand.js";
import { QUEEN } from "../hearts/rules.js";

/**
 * @typedef {object} Entry
 * @property {Hand} hand in which a count or score not yet given is null, and a card not yet given has the taker FREE
 * @property {Seating} seating
 * @property {number} seat the row that the keys go to
 * @property {string | null} [before] the hand before which a forgotten one goes
 * @property {boolean} [picked] that row was just tapped
 * @property {boolean} [shooting] Moon was the last key, so the next queen or row takes everything
 * @property {boolean} [typing] the digit just typed may be the first of two
 * @property {boolean} [tried] Save was tapped on an entry that isn't whole
 */

export const FREE = -1;

/** @param {string} card */
export const isHeart = (card) => card[1] === "H";

/**
 * The taker of each copy.
 * @param {Hand} hand
 * @param {string} card
 * @param {Rules} rules
 */
export const copiesOf = (hand, card, rules) => range(rules.copies).map((copy) => takersOf(hand, card)[copy] ?? FREE);

/** @param {Hand} hand @param {Rules} rules */
export const untaken = (hand, rules) =>
  Object.keys(rules.cards).filter((card) => copiesOf(hand, card, rules).includes(FREE));

/** @param {Hand} hand @param {number} seat */
export const isBlank = (hand, seat) => typeof hand.hearts?.[seat] !== "number";

/** @param {Entry} entry */
export function isBegun({ hand }) {
  const takers = Object.values(hand.taken ?? {}).flat();
  return Boolean(
    hand.points ||
      hand.no_tricks?.length ||
      takers.some((seat) => seat !== FREE) ||
      hand.hearts?.some(Number.isInteger),
  );
}

/**
 * The hand that would be saved. Blanks are zeros, and a moon's options count only in a moon.
 * @param {Entry} entry
 * @param {Rules} rules
 * @returns {Hand}
 */
export function handIn({ hand }, rules) {
  const { pass, dealer } = hand;
  if (hand.points) return factsOf({ points: hand.points.map((score) => score ?? 0), as_written: true, pass, dealer });
  const takers = Object.keys(rules.cards).map((card) => [card, takersOf(hand, card).filter((seat) => seat !== FREE)]);
  const hearts = rules.hearts ? range(rules.seats).map((seat) => hand.hearts?.[seat] ?? 0) : undefined;
  const cards = {
    hearts,
    taken: Object.fromEntries(takers.filter(([, seats]) => seats.length)),
    no_tricks: hand.no_tricks,
    pass,
    dealer,
  };
  const moon = rules.moon === "choice" ? (hand.moon ?? "add") : undefined;
  return factsOf(sweeper(cards, rules) === null ? cards : { ...cards, moon, sun: hand.sun });
}

/** @param {Entry} entry @param {Hand} facts @returns {Entry} */
export const noting = (entry, facts) => ({ ...entry, hand: { ...entry.hand, ...facts }, tried: false });

/** @param {Entry} entry @param {number} seat @param {Rules} rules @returns {Entry} */
export function selecting(entry, seat, rules) {
  return { ...entry, seat: Math.max(0, Math.min(seat, rules.seats - 1)), typing: false, picked: false };
}

/**
 * A tap on a row.
 * @param {Entry} entry
 * @param {number} seat
 * @param {Rules} rules
 * @returns {Entry}
 */
export function picking(entry, seat, rules) {
  const unclaimed = entry.shooting && untaken(entry.hand, rules).some((card) => card in rules.penalties);
  return unclaimed ? shooting(entry, seat, rules) : { ...selecting(entry, seat, rules), picked: true };
}

/** @param {Entry} entry @param {number | null} count @param {Rules} rules @returns {Entry} */
export function counting(entry, count, rules) {
  const hearts = range(rules.seats).map((seat) => (seat === entry.seat ? count : (entry.hand.hearts?.[seat] ?? null)));
  return { ...noting(entry, { hearts: /** @type {number[]} */ (hearts) }), shooting: false };
}

/**
 * A pad key: the count, and on to the next row.
 * @param {Entry} entry
 * @param {number} count
 * @param {Rules} rules
 */
export const keying = (entry, count, rules) => selecting(counting(entry, count, rules), entry.seat + 1, rules);

/** @param {Entry} entry @param {string} card @param {number[]} takers */
const withTakers = (entry, card, takers) => noting(entry, { taken: { ...entry.hand.taken, [card]: takers } });

/**
 * A card's button on a row. With two packs, any of them gives a copy that is still free, and a second tap takes it back.
 * @param {Entry} entry @param {string} card @param {number} copy @param {number} seat @param {Rules} rules @returns {Entry}
 */
export function giving(entry, card, copy, seat, rules) {
  if (entry.shooting && card === QUEEN) return shooting(entry, seat, rules);
  const takers = copiesOf(entry.hand, card, rules);
  const takesBack = takers[copy] === seat && (rules.copies > 1 || isHeart(card));
  if (!takesBack && takers.includes(FREE)) takers[takers.indexOf(FREE)] = takers[copy];
  takers[copy] = takesBack ? FREE : seat;
  return { ...withTakers(entry, card, takers), picked: entry.picked && (isHeart(card) || seat === entry.seat) };
}

/**
 * In Spot: every heart that is left.
 * @param {Entry} entry
 * @param {Rules} rules
 */
export function givingTheRest(entry, rules) {
  return untaken(entry.hand, rules)
    .filter(isHeart)
    .reduce((next, card) => withTakers(next, card, [entry.seat]), entry);
}

/**
 * The Moon key goes to a row that was just tapped, else to the queen's holder, else waits for either.
 * @param {Entry} entry
 * @param {Rules} rules
 */
export function mooning(entry, rules) {
  const holder = takersOf(entry.hand, QUEEN).find((seat) => seat !== FREE);
  const shooter = entry.picked ? entry.seat : holder;
  return shooter === undefined ? { ...entry, shooting: true } : shooting(entry, shooter, rules);
}

/** @param {Entry} entry @param {number} shooter @param {Rules} rules @returns {Entry} */
function shooting(entry, shooter, rules) {
  const cards = Object.keys(rules.penalties).map((card) => [card, range(rules.copies).fill(shooter)]);
  const hearts = /** @type {number[]} */ (range(rules.seats).map((seat) => (seat === shooter ? rules.hearts : null)));
  const swept = noting(entry, {
    hearts: rules.hearts ? hearts : undefined,
    taken: { ...entry.hand.taken, ...Object.fromEntries(cards) },
  });
  return { ...selecting(swept, shooter, rules), shooting: true };
}

/** @param {Entry} entry @param {number} seat */
export function idling(entry, seat) {
  const idle = entry.hand.no_tricks ?? [];
  return noting(entry, {
    no_tricks: idle.includes(seat) ? idle.filter((other) => other !== seat) : [...idle, seat].sort(),
  });
}
