// Compares two copies of one game, though someone may since have joined one of them.
/** @import { GameState } from "../sync/changes.js" */
import { equal, range } from "../hearts/counting.js";
import { byNewSides, reseated, reseatedMove, samePlay } from "../hearts/hand.js";
import { folded } from "../hearts/names.js";
import { cycleAt } from "../hearts/passing.js";
import { joinOf, rulesOf } from "../hearts/rules.js";
import { replay } from "../hearts/sheet.js";
import { firstTable, schedule } from "../hearts/table.js";

/** @param {GameState} game */
export const moveCount = ({ moves = [] }) => moves.length;

/**
 * The game as it stood with only that many of its moves, just before the next. A seat is made when someone joins.
 * @param {GameState} game
 * @param {number} count
 * @returns {GameState}
 */
export function upToMove(game, count) {
  const { players, moves = [], opening } = game;
  if (count >= moves.length) return game;
  const rules = rulesOf(game);
  const seats = range(players.length).filter((seat) => !moves.slice(count).some((move) => move === joinOf(game, seat)));
  const then = {
    ...game,
    players: seats.map((seat) => players[seat]),
    hands: game.hands.slice(0, moves[count].after).map((hand) => reseated(hand, seats, rules)),
    moves: moves.slice(0, count).map((move) => reseatedMove(move, seats)),
    opening: opening && byNewSides(opening, seats, rules),
    upcoming: {},
  };
  const { starters } = rulesOf(then);
  if (starters === rules.starters) return then;
  return { ...then, rules: { ...game.rules, passing: cycleAt(rules.passing, rules.starters, starters) } };
}

/** The players, rules, opening and moves, on which a game's hands depend. @param {GameState} game */
const setupOf = ({ players, rules, opening, moves = [] }) => [
  players.map(folded),
  rules,
  opening,
  moves.map((move) => ({ ...move, substitute: move.substitute && folded(move.substitute) })),
];

/**
 * Unless they disagree, `lead` is positive if `game` has gone further than `ours`, and negative if less far.
 * @param {GameState} game
 * @param {GameState} ours
 */
export function compareCopies(game, ours) {
  const [theirs, mine] = [upToMove(game, moveCount(ours)), upToMove(ours, moveCount(game))];
  const [hands, moves] = [theirs.hands.length - mine.hands.length, moveCount(game) - moveCount(ours)];
  const [theirStarts, myStarts] = [theirs, mine].map(schedule);
  const shared = range(Math.min(theirs.hands.length, mine.hands.length));
  /** The index of the first hand that differs, or −1. */
  const hand = shared.findIndex(
    (index) =>
      !samePlay(theirs.hands[index], mine.hands[index]) ||
      (myStarts[index].table.sitsOut && theirStarts[index].turn.dealer !== myStarts[index].turn.dealer),
  );
  // The next hand's pass and dealer are compared too if both copies are waiting for that hand, or if they were set
  // by hand in the shorter copy.
  const isTurnSet = !equal((hands < 0 ? game : ours).upcoming, {});
  const hasNext = !moves && (hands ? isTurnSet : Boolean(replay(game).next && replay(ours).next));
  /** The first hand with another pass or dealer, or −1. */
  const turn = range(shared.length + Number(hasNext)).findIndex(
    (index) => !equal(theirStarts[index].turn, myStarts[index].turn),
  );
  return {
    theirs,
    mine,
    hand,
    turn,
    lead: hands + moves,
    disagree: hand >= 0 || hands * moves < 0 || !equal(setupOf(theirs), setupOf(mine)),
  };
}

/**
 * Whether at least half of the shorter copy's hands are in the other. Corrections leave that true, and two
 * different games hardly ever meet it.
 * @param {GameState} game
 * @param {GameState} ours
 */
export function shareHands(game, ours) {
  const fewest = Math.min(game.hands.length, ours.hands.length);
  if (!fewest) return equal(starters(game), starters(ours));
  const [theirPoints, ourPoints] = [game, ours].map(pointsByPerson);
  const shared = game.hands.filter(
    (hand, index) => ourPoints.includes(theirPoints[index]) || ours.hands.some((our) => samePlay(hand, our)),
  );
  return 2 * shared.length >= fewest;
}

/** @param {GameState} game */
const starters = (game) =>
  firstTable(game)
    .filled.map((seat) => folded(game.players[seat]))
    .sort();

/** Each hand as text that the order of the seats doesn't change. @param {GameState} game */
const pointsByPerson = (game) =>
  replay(game).rows.map(({ points }) =>
    points
      .flatMap((score, side) => (score ? `${folded(game.players[side])} ${score}` : []))
      .sort()
      .join(),
  );
