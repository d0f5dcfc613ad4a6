// The scorer's twin: replay a game's hands into a sheet. Tests hold it equal to scorekeeper/hearts/sheet.py.
/** @import { Game, Hand } from "./hand.js" */
/** @import { Turn } from "./passing.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Moon } from "./scoring.js" */
import { sweeper } from "./hand.js";
import { departing, following } from "./passing.js";
import { rulesOf } from "./rules.js";
import { bonusSides, moonPoints, ordinaryPoints, plainMoon } from "./scoring.js";

/**
 * @typedef {object} Row
 * @property {number} number
 * @property {Hand} hand
 * @property {Turn} turn
 * @property {number[]} points
 * @property {number[]} totals
 * @property {Moon | null} moon
 * @property {boolean} moonAllowed whether a sweep in this hand would have been a moon
 * @property {number[]} resets the sides that landed exactly on the target and dropped back
 * @property {boolean} counted
 */

/** @typedef {{totals: number[], hands: number, ending: boolean, finished: boolean, resets: number[]}} Standing */
/** @typedef {ReturnType<typeof replay>} Sheet */

/** Score hands that have passed `handProblems`. @param {Game} game */
export function replay(game) {
  const rules = rulesOf(game);
  /** @type {Standing} */
  let standing = { totals: rules.sides.map(() => 0), hands: 0, ending: false, finished: false, resets: [] };
  let turn = { pass: rules.passing[0], dealer: 0 };
  /** @type {Row[]} */
  const rows = [];
  for (const hand of game.hands) {
    turn = departing(turn, hand);
    const moonAllowed = allowsMoon(rules, rows);
    const { points, moon } = score(hand, rules, standing, moonAllowed);
    const counted = !standing.finished;
    if (counted) standing = after(standing, points, rules);
    const resets = counted ? standing.resets : [];
    rows.push({
      number: rows.length + 1,
      hand,
      turn,
      points,
      totals: standing.totals,
      moon,
      moonAllowed,
      resets,
      counted,
    });
    turn = following(turn, rules.passing, rules.seats);
  }

  let status = standing.finished || game.stopped ? "finished" : "playing";
  if (game.stopped === "abandoned" || (game.stopped && !rows.length)) status = "abandoned";
  const { totals, ending } = standing;
  const leaders = lowest(totals);
  return {
    game,
    rules,
    rows,
    counted: rows.filter((row) => row.counted),
    totals,
    status,
    next: status === "playing" ? departing(turn, game.upcoming) : null,
    ending,
    moonAllowed: allowsMoon(rules, rows),
    /** Sides. */
    leaders,
    /** Seats. */
    winners: status === "finished" ? leaders.flatMap((side) => rules.sides[side]).sort((a, b) => a - b) : [],
    /** Sides, the lowest total first. */
    ranked: [...totals.keys()].sort((a, b) => totals[a] - totals[b]),
    /** By side. Those that tie share the better place. */
    places: totals.map((total) => 1 + totals.filter((other) => other < total).length),
    /** The table's word, not the scores, made the game what it is. So it can be reopened. */
    stoppedEarly: status === "abandoned" || (status === "finished" && !standing.finished),
  };
}

/** @param {number[]} totals */
const lowest = (totals) => [...totals.keys()].filter((side) => totals[side] === Math.min(...totals));

/** @param {Rules} rules @param {Row[]} rows */
function allowsMoon(rules, rows) {
  return rules.moon !== "off" && (rules.moon_cap === null || rows.filter((row) => row.moon).length < rules.moon_cap);
}

/** @param {Standing} standing @param {number[]} points @param {Rules} rules @returns {Standing} */
function after(standing, points, rules) {
  const reached = standing.totals.map((total, side) => total + points[side]);
  const resets = [...reached.keys()].filter((side) => rules.reset_to !== null && reached[side] === rules.target);
  const totals = reached.map((total) => (total === rules.target ? (rules.reset_to ?? total) : total));
  const hands = standing.hands + 1;
  const ending = standing.ending || Math.max(...totals) >= rules.target || hands === rules.hand_limit;
  return { totals, hands, ending, finished: ending && (rules.tie === "share" || lowest(totals).length === 1), resets };
}

/** @param {Hand} hand @param {Rules} rules @param {Standing} standing @param {boolean} moonAllowed */
function score(hand, rules, standing, moonAllowed) {
  /** @param {Moon} moon @param {number[]} bonus */
  function addingLoses(moon, bonus) {
    const added = after(standing, moonPoints({ ...moon, subtracts: false }, bonus, rules), rules);
    return added.finished && !lowest(added.totals).includes(moon.side);
  }
  const safe = rules.moon === "safe";
  if (hand.points) {
    /** @param {Moon} moon @param {number[]} bonus */
    const isScoredSo = (moon, bonus) => !safe || standing.finished || moon.subtracts === addingLoses(moon, bonus);
    const moon = hand.read === undefined ? plainMoon(hand.points, rules, isScoredSo) : hand.read;
    return { points: hand.points, moon: moonAllowed ? moon : null };
  }
  const side = moonAllowed ? sweeper(hand, rules) : null;
  if (side === null) return { points: ordinaryPoints(hand, rules), moon: null };
  const bonus = bonusSides(hand, rules);
  const moon = { side, subtracts: [rules.moon, hand.moon].includes("subtract"), sun: Boolean(hand.sun) };
  if (safe) moon.subtracts = addingLoses(moon, bonus);
  return { points: moonPoints(moon, bonus, rules), moon };
}
