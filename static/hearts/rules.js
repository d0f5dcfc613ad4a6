import { constants, variants } from "../shipped/book.js";
import { range, sum } from "./counting.js";

/**
 * A game's rules as the game file has them.
 * @typedef {object} Settings
 * @property {string} variant
 * @property {number} queen_points
 * @property {string | null} bonus_card
 * @property {boolean} partners
 * @property {number} target
 * @property {number | null} hand_limit
 * @property {string} moon
 * @property {number | null} moon_cap
 * @property {boolean} sun
 * @property {boolean} no_tricks_bonus
 * @property {number | null} reset_to
 * @property {string} tie
 * @property {string[]} passing
 */

/** @typedef {ReturnType<typeof rulesOf>} Rules */

export const QUEEN = "QS";

/** The settings, and what follows from them at this table. @param {{rules: Settings, players: string[]}} game */
export function rulesOf({ rules: settings, players }) {
  const { packs: copies, hearts, penalties: named } = variants[settings.variant];
  /** The named cards that a moon needs, with their points. @type {Record<string, number>} */
  const penalties = { ...(settings.queen_points ? { [QUEEN]: settings.queen_points } : {}), ...named };
  /** Every named card that needs a taker. */
  const cards = settings.bonus_card ? { ...penalties, [settings.bonus_card]: constants.bonusPoints } : penalties;
  const seats = players.length;
  /** @param {number} seat */
  const sideOf = (seat) => (settings.partners ? seat % 2 : seat);
  return {
    ...settings,
    seats,
    hearts,
    copies,
    penalties,
    cards,
    worth: hearts + copies * sum(Object.values(penalties)),
    usualSum: hearts + copies * sum(Object.values(cards)),
    sides: range(settings.partners ? 2 : seats).map((side) => range(seats).filter((seat) => sideOf(seat) === side)),
    sideOf,
  };
}

/** `TD` as people write it: 10♦. @param {string} card */
export function face(card) {
  return card[0].replace("T", "10") + "♠♥♦♣"["SHDC".indexOf(card[1])];
}
