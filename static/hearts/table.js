// Who is at the table for each hand, and how each hand begins.
/** @import { Departure, Game, Move } from "./hand.js" */
/** @import { Turn } from "./passing.js" */
/** @import { Rules } from "./rules.js" */
import { range } from "./counting.js";
import { canPass, cycleAt } from "./passing.js";
import { joinOf, rulesOf } from "./rules.js";

/** @typedef {ReturnType<typeof tableOf>} Table */

/**
 * @param {Rules} rules
 * @param {string[]} players by seat: who has it now, or had it last, or is yet to join
 * @param {number[]} filled
 * @param {boolean} sitsOut
 * @param {number[]} [left] the seats whose players have left and not come back
 */
function tableOf(rules, players, filled, sitsOut, left = []) {
  return {
    rules,
    players,
    filled,
    left,
    /** Whether the dealer sits out at this point. The rule says only how the game began. */
    sitsOut,
    /** How many play each hand. */
    size: filled.length - Number(sitsOut),
    /** The sides that can lead, win or end the game. */
    sides: rules.partners ? [0, 1] : filled,
  };
}

/** The table before any move. @param {Game} game */
export function firstTable(game) {
  const filled = range(game.players.length).filter((seat) => !joinOf(game, seat));
  return tableOf(rulesOf(game), game.players, filled, Boolean(game.rules.dealer_sits_out));
}

/** @param {Table} table @param {Move} move */
export function afterMove({ rules, players, filled, sitsOut, left }, move) {
  return tableOf(
    rules,
    players.map((name, seat) => (seat === move.seat ? (move.substitute ?? name) : name)),
    range(rules.seats).filter((seat) => (seat === move.seat ? !move.leaves : filled.includes(seat))),
    move.dealer_sits_out ?? sitsOut,
    move.leaves && move.seat !== undefined ? [...left, move.seat] : left.filter((seat) => seat !== move.seat),
  );
}

/** @param {Game} game @param {number} hands */
export const movesAfter = ({ moves = [] }, hands) => moves.filter(({ after }) => after === hands);

/** Whether the dealer sits out at any time. @param {Game} game */
export const hasDealerOut = ({ rules, moves = [] }) =>
  Boolean(rules.dealer_sits_out) || moves.some((move) => move.dealer_sits_out);

/** Each move, with the table as it was just before. @param {Game} game */
export function movesMade(game) {
  const { moves = [] } = game;
  return moves.map((move, index) => ({ move, table: moves.slice(0, index).reduce(afterMove, firstTable(game)) }));
}

/**
 * The seats that play a hand.
 * @param {Table} table
 * @param {Turn} turn
 */
export const playing = ({ sitsOut, filled }, turn) => filled.filter((seat) => !sitsOut || seat !== turn.dealer);

/** @param {Table} table @param {Turn} turn */
export const sidesPlaying = (table, turn) => (table.rules.partners ? table.sides : playing(table, turn));

/** @param {Table} table @param {Turn} [last] @returns {Turn} */
export function following({ rules, filled, size }, last = { pass: "", dealer: -1 }) {
  const cycle = cycleAt(rules.passing, rules.starters, size);
  return {
    pass: cycle[(cycle.indexOf(last.pass) + 1) % cycle.length],
    dealer: filled.find((seat) => seat > last.dealer) ?? filled[0],
  };
}

/**
 * The pass and dealer that were announced for a hand, or the usual ones where this table can't have those.
 * @param {Table} table @param {Turn} usual @param {Departure} [said] @returns {Turn}
 */
export function turnAsAnnounced({ size, filled }, usual, { pass, dealer = -1 } = {}) {
  return {
    pass: pass && canPass(pass, size) ? pass : usual.pass,
    dealer: filled.includes(dealer) ? dealer : usual.dealer,
  };
}

/**
 * The seat that each seat passes to, or null on a hold or a scatter.
 * @param {Table} table
 * @param {Turn} turn
 */
export function receivers(table, turn) {
  const { size, players } = table;
  const step = { left: 1, right: -1, across: size / 2, second_left: 2, second_right: -2 }[turn.pass];
  const seats = playing(table, turn);
  if (!step) return null;
  return players.map((_, seat) => (seats.includes(seat) ? seats[(seats.indexOf(seat) + step + size) % size] : null));
}

/**
 * The table and turn of each hand, and last of the one to come. The scores play no part, so it runs on past the finish.
 * @param {Game} game
 */
export function schedule(game) {
  let table = firstTable(game);
  /** @type {Turn | undefined} */
  let turn;
  return [...game.hands, game.upcoming].map((said, index) => {
    table = movesAfter(game, index).reduce(afterMove, table);
    turn = turnAsAnnounced(table, following(table, turn), said);
    return { table, turn };
  });
}
