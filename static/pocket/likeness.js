// How two copies of one game line up, though someone may since have joined one of them.
/** @import { KeptGame } from "../sync/changes.js" */
import { folded } from "../hearts/choosing.js";
import { equal, range } from "../hearts/counting.js";
import { byNewSides, reseated, samePlay } from "../hearts/hand.js";
import { cycleAt } from "../hearts/passing.js";
import { rulesOf } from "../hearts/rules.js";
import { joinOf, schedule } from "../hearts/table.js";

/** @param {KeptGame} game */
export const moveCount = ({ moves = [] }) => moves.length;

/**
 * As it stood with only that many of its moves, just before the next. A seat is made when someone joins.
 * @param {KeptGame} game
 * @param {number} count
 * @returns {KeptGame}
 */
export function upToMove(game, count) {
  const { players, moves = [], opening } = game;
  if (count >= moves.length) return game;
  const rules = rulesOf(game);
  const seats = range(players.length).filter((seat) => !joinOf({ moves: moves.slice(count) }, seat));
  const then = {
    ...game,
    players: seats.map((seat) => players[seat]),
    hands: game.hands.slice(0, moves[count].after).map((hand) => reseated(hand, seats, rules)),
    moves: moves.slice(0, count).map((move) => ({ ...move, seat: seats.indexOf(move.seat) })),
    opening: opening && byNewSides(opening, seats, rules),
    upcoming: {},
  };
  const { starters } = rulesOf(then);
  if (starters === rules.starters) return then;
  return { ...then, rules: { ...game.rules, passing: cycleAt(rules.passing, rules.starters, starters) } };
}

/** What its hands depend on. @param {KeptGame} game */
const footing = ({ players, rules, opening, moves = [] }) => [
  players.map(folded),
  rules,
  opening,
  moves.map((move) => ({ ...move, substitute: move.substitute && folded(move.substitute) })),
];

/**
 * Unless they are at odds, `lead` is positive if `game` has gone further than `ours`, and negative if less far.
 * @param {KeptGame} game
 * @param {KeptGame} ours
 */
export function linedUp(game, ours) {
  const [theirs, mine] = [upToMove(game, moveCount(ours)), upToMove(ours, moveCount(game))];
  const dealers = ours.rules.dealer_sits_out ? [theirs, mine].map(schedule) : [];
  /** The first that differs, or −1. */
  const hand = theirs.hands.findIndex(
    (each, index) =>
      index < mine.hands.length &&
      !(samePlay(each, mine.hands[index]) && dealers[0]?.[index].turn.dealer === dealers[1]?.[index].turn.dealer),
  );
  const [hands, moves] = [theirs.hands.length - mine.hands.length, moveCount(game) - moveCount(ours)];
  return {
    hand,
    lead: hands + moves,
    atOdds: hand >= 0 || hands * moves < 0 || !equal(footing(theirs), footing(mine)),
  };
}
