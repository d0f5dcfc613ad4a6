// A game's options, with what follows from them, such as the scoring cards and the sides.
/** @import { Game } from "./hand.js" */
import { bonusPoints, laterDefaults, variants } from "../generated/rules.js";
import { range, sum } from "./counting.js";

/**
 * A game's rules as the game file has them. scorekeeper/hearts/rule_options.py declares each one.
 * @typedef {Record<string, any>} Settings
 */

/** @typedef {ReturnType<typeof derived> & Settings} Rules */

export const QUEEN = "QS";
export const PACK = [..."SHDC"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

/** @param {string} card */
export const isHeart = (card) => card[1] === "H";

/** @param {string} card */
const placeInPack = (card) => 13 * "SHDC".indexOf(card[1]) + "23456789TJQKA".indexOf(card[0]);

/** @param {Record<string, number>} cards */
export const inPackOrder = (cards) =>
  Object.entries(cards).sort(([one], [other]) => placeInPack(one) - placeInPack(other));

/**
 * Every option, and what follows from them at this table.
 * @param {Pick<Game, "rules" | "players" | "moves">} game
 * @returns {Rules}
 */
export function rulesOf({ rules, players, moves = [] }) {
  const settings = { ...laterDefaults, ...rules };
  return { ...settings, ...derived(settings, players.length, headCounts(players.length, moves)[0]) };
}

/**
 * How many seats are filled for the first hand, and after each later round of moves.
 * @param {number} seats
 * @param {NonNullable<Game["moves"]>} moves
 */
export function headCounts(seats, moves) {
  let filled = seats - moves.filter((move) => "joins" in move).length;
  const counts = new Map([[0, filled]]);
  for (const move of moves) {
    filled += Number("joins" in move) - Number("leaves" in move);
    counts.set(move.after, filled);
  }
  return [...counts.values()];
}

/** @param {Settings} settings @param {number} seats @param {number} filled for the first hand */
function derived(settings, seats, filled) {
  const { packs: copies, ...variant } = variants[settings.variant];
  const { bonus_card, cards, doubler, heart_points, partners } = settings;
  const worths = Object.entries({
    [QUEEN]: settings.queen_points,
    ...variant.penalties,
    ...(bonus_card && { [bonus_card]: bonusPoints }),
    ...Object.fromEntries(inPackOrder(cards)),
  });
  /** @type {Record<string, number>[]} */
  const [penalties, bonuses] = [1, -1].map((sign) =>
    Object.fromEntries(worths.filter(([, worth]) => worth * sign > 0)),
  );
  const hearts = heart_points ? Math.max(0, variant.hearts - copies * Object.keys(cards).filter(isHeart).length) : 0;
  const worth = hearts * heart_points + copies * sum(Object.values(penalties));
  /** @param {number} seat */
  const sideOf = (seat) => (partners ? seat % 2 : seat);
  return {
    seats,
    starters: filled - settings.dealer_sits_out,
    hearts,
    copies,
    penalties,
    bonuses,
    /** Every card that needs a taker. @type {Record<string, number>} */
    named: { ...penalties, ...bonuses, ...(doubler && { [doubler]: 0 }) },
    /** The named cards that a moon needs. */
    moonCards: Object.keys({ ...penalties, ...(settings.moon_needs_bonus && bonuses) }),
    worth,
    usualSum: worth + copies * sum(Object.values(bonuses)),
    sides: range(partners ? 2 : seats).map((side) => range(seats).filter((seat) => sideOf(seat) === side)),
    sideOf,
  };
}

/** `TD` as people write it: 10♦. @param {string} card */
export function face(card) {
  return card[0].replace("T", "10") + "♠♥♦♣"["SHDC".indexOf(card[1])];
}
