// The phone's scorer: replays a game's hands into a sheet. Tests hold it equal to scorekeeper/hearts/sheet.py.
/** @import { Game, Hand, Move } from "./hand.js" */
/** @import { Turn } from "./passing.js" */
/** @import { Moon, Term } from "./scoring.js" */
/** @import { Table } from "./table.js" */
import { plusExtra } from "./hand.js";
import { bareTerms, findShooter, moonsIn } from "./moons.js";
import { holdingOf, termsOf, totalOf, withExtraTerm } from "./scoring.js";
import { isOrdinary } from "./solver.js";
import { afterMove, firstTable, movesAfter, schedule, sidesPlaying } from "./table.js";

/**
 * @typedef {object} Row
 * @property {number} number
 * @property {Hand} hand
 * @property {Table} table
 * @property {Turn} turn
 * @property {Term[][]} terms by side; none for one that didn't play, or whose points alone are known
 * @property {number[]} points with any penalty
 * @property {number[]} totals
 * @property {Moon | null} moon
 * @property {boolean} moonAllowed whether a sweep in this hand would have been a moon
 * @property {number[]} resets the sides that landed exactly on the target and dropped back
 * @property {boolean} counted
 */

/**
 * @typedef {object} Standing
 * @property {Table} table
 * @property {number[]} totals
 * @property {number} hands
 * @property {boolean} ending
 * @property {boolean} finished
 * @property {number[]} resets
 * @property {number[]} exact the sides that won by landing exactly on the target
 */

/** @typedef {ReturnType<typeof replay>} Sheet */

/** Score a game that has passed the checks. @param {Game} game */
export function replay(game) {
  const first = firstTable(game);
  const { rules } = first;
  const zeros = rules.sides.map(() => 0);
  /** @type {Standing} */
  let standing = { table: first, totals: zeros, hands: 0, ending: false, finished: false, resets: [], exact: [] };
  if (game.opening) standing = reaching(standing, game.opening);
  /** @type {Row[]} */
  const rows = [];
  /** The moves that came before the finish. @type {Move[]} */
  const moves = [];
  const allowsMoon = () =>
    rules.moon !== "off" && rows.filter(({ moon }) => moon).length < (rules.moon_cap ?? Infinity);
  const starts = schedule(game);
  for (const [index, { table, turn }] of starts.entries()) {
    const [hand, counted, moonAllowed] = [game.hands[index], !standing.finished, allowsMoon()];
    for (const move of counted ? movesAfter(game, index) : []) {
      const totals = standing.totals.map((total, side) => (side === move.seat ? (move.joins ?? total) : total));
      standing = { ...standing, table: afterMove(standing.table, move), totals };
      moves.push(move);
    }
    if (!hand) break;
    const scored = (hand.points ? readPoints : scoreCards)(hand, sidesPlaying(table, turn), standing, moonAllowed);
    const points = plusExtra(scored.points, hand);
    if (counted) standing = afterHand(standing, points);
    const resets = counted ? standing.resets : [];
    rows.push({
      number: index + 1,
      hand,
      table,
      turn,
      terms: scored.terms.map((terms, side) => withExtraTerm(terms, scored.points[side], hand.extra?.[side])),
      points,
      moon: scored.moon,
      totals: standing.totals,
      moonAllowed,
      resets,
      counted,
    });
  }

  let status = standing.finished || game.stopped ? "finished" : "playing";
  if (game.stopped === "abandoned" || (game.stopped && !rows.length && !game.opening)) status = "abandoned";
  const { table, totals, ending, exact } = standing;
  const leaders = leading(standing);
  /** By side, for those still at the table. Those that tie share the better place. */
  const places = totals.map((total, side) =>
    exact.includes(side) ? 1 : 1 + table.sides.filter((other) => exact.includes(other) || totals[other] < total).length,
  );
  return {
    game,
    rules,
    rows,
    counted: rows.filter((row) => row.counted),
    /** The table as it is now, or was at the finish. */
    table,
    totals,
    status,
    next: status === "playing" ? starts[rows.length].turn : null,
    ending,
    moonAllowed: allowsMoon(),
    exact,
    moves,
    /** The seats of those who left and haven't come back. */
    left: table.left,
    /** The sides that are ahead. */
    leaders,
    /** The seats that won. */
    winners: status === "finished" ? leaders.flatMap((side) => rules.sides[side]).sort((a, b) => a - b) : [],
    /** Whether the table could play on to break a tie. */
    tied: status === "finished" && leaders.length > 1 && !exact.length,
    /** The sides still at the table, the best first. */
    ranked: [...table.sides].sort((a, b) => places[a] - places[b]),
    places,
    /** The players ended the game before the scores did, so it can be reopened. */
    stoppedEarly: status === "abandoned" || (status === "finished" && !standing.finished),
  };
}

/** @param {Pick<Standing, "table" | "totals" | "exact">} standing */
function leading({ table: { sides }, totals, exact }) {
  return exact.length ? exact : sides.filter((side) => sides.every((other) => totals[side] <= totals[other]));
}

/** @param {Table} table @param {number[]} totals */
const onTarget = ({ sides, rules }, totals) => sides.filter((side) => totals[side] === rules.target);

/** @param {Standing} standing @param {number[]} points */
function afterHand(standing, points) {
  const { rules } = standing.table;
  const reached = standing.totals.map((total, side) => total + points[side]);
  const resets = rules.reset_to === null ? [] : onTarget(standing.table, reached);
  const totals = reached.map((total, side) => (resets.includes(side) ? rules.reset_to : total));
  return reaching(standing, totals, standing.hands + 1, resets);
}

/** @param {Standing} standing @param {number[]} totals @param {number[]} [resets] @returns {Standing} */
function reaching(standing, totals, hands = 0, resets = []) {
  const { table } = standing;
  const { rules } = table;
  const exact = rules.exact_wins ? onTarget(table, totals) : [];
  const ending =
    standing.ending || hands === rules.hand_limit || table.sides.some((side) => totals[side] >= rules.target);
  const decided = exact.length > 0 || rules.tie === "share" || leading({ table, totals, exact }).length === 1;
  return { table, totals, hands, ending, finished: ending && decided, resets, exact };
}

/** @param {Standing} standing @param {number[]} added @param {number} shooter */
function isLostByAdding(standing, added, shooter) {
  const after = afterHand(standing, added);
  return after.finished && !leading(after).includes(shooter);
}

/**
 * @param {Hand} hand
 * @param {number[]} sides those that played
 * @param {Standing} standing
 * @param {boolean} moonAllowed
 */
function scoreCards(hand, sides, standing, moonAllowed) {
  const { rules } = standing.table;
  /** @param {Moon | null} moon */
  function scored(moon) {
    const terms = rules.sides.map((seats, side) =>
      sides.includes(side) ? termsOf(holdingOf(hand, seats), rules, moon, side) : [],
    );
    return { terms, points: terms.map(totalOf), moon };
  }
  const side = moonAllowed ? findShooter(hand, rules) : null;
  if (side === null) return scored(null);
  const adding = { side, subtracts: false, sun: Boolean(hand.sun) };
  const subtracts =
    rules.moon === "safe"
      ? isLostByAdding(standing, plusExtra(scored(adding).points, hand), side)
      : [rules.moon, hand.moon].includes("subtract");
  return scored({ ...adding, subtracts });
}

/** @type {typeof scoreCards} */
function readPoints(hand, sides, standing, moonAllowed) {
  const { points = [] } = hand;
  const { rules } = standing.table;
  const found = (moonAllowed ? [...moonsIn(points, sides, rules)] : []).find(
    ({ moon, added }) =>
      rules.moon !== "safe" ||
      standing.finished ||
      moon.subtracts === isLostByAdding(standing, plusExtra(added, hand), moon.side),
  );
  const played = sides.map((side) => points[side]);
  // A row that both a moon and an ordinary hand could give is ordinary.
  const moon = found && !isOrdinary(played, rules, true) ? found.moon : null;
  const terms = points.map((score, side) => {
    const bare = moon && sides.includes(side) ? bareTerms(moon, side, rules) : [];
    return totalOf(bare) === score ? bare : [];
  });
  return { terms, points, moon };
}
