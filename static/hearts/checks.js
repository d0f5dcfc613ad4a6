// Whether a hand or a move is complete and possible, and if not, why. The same as scorekeeper/hearts/checks.py.
/** @import { Departure, Game, Hand, Move } from "./hand.js" */
/** @import { Turn } from "./passing.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Table } from "./table.js" */
import { limits } from "../generated/rules.js";
import { sum } from "./counting.js";
import { cardsOf, heartsOf, takersOf } from "./hand.js";
import { findShooter } from "./moons.js";
import { folded, nameProblem } from "./names.js";
import { passProblem } from "./passing.js";
import { reason } from "./problems.js";
import { face, QUEEN } from "./rules.js";
import { variantAllows } from "./settings.js";
import { firstTable, movesMade, playing, schedule, turnAsAnnounced } from "./table.js";

/**
 * By index, the first thing wrong with each hand, for a game whose moves are sound.
 * @param {Game} game
 */
export function handProblems(game) {
  const starts = schedule(game);
  return game.hands.map((hand, index) => handProblem(hand, starts[index].table, starts[index].turn));
}

/**
 * The first thing wrong with a hand at its place in the schedule.
 * @param {Hand} hand
 * @param {Table} table
 * @param {Turn} turn
 * @returns {string | null}
 */
export function handProblem(hand, table, turn) {
  const { rules } = table;
  const [cards] = hand.points ? pointsProblems(hand, hand.points, rules) : cardProblems(hand, rules);
  const [option] = optionProblems(hand, rules);
  const own = hand.points
    ? cards
    : (cards ?? miscount({ hearts: hand.hearts, taken: hand.taken }, rules) ?? option ?? miscount(hand, rules));
  return (
    turnProblem(hand, table) ??
    own ??
    extraProblem(hand, rules) ??
    scoredWhileOut(hand, table, turnAsAnnounced(table, turn, hand))
  );
}

/** @param {string} card */
const cardName = (card) => (card === QUEEN ? "queen (Q♠)" : face(card));

/**
 * The first of the mistakes that can be made on the pad, if the hand has one.
 * @param {Hand} hand
 * @param {Rules} rules
 */
export function miscount(hand, rules) {
  const counted = sum(hand.hearts ?? []);
  const gap = Math.abs(counted - rules.hearts);
  if (gap)
    return reason(counted < rules.hearts ? "hearts missing" : "hearts extra", {
      counted,
      hearts: rules.hearts,
      many: gap === 1 ? "one is" : `${gap} are`,
    });

  const cards = Object.keys(rules.named);
  const untaken = cards.filter((card) => !takersOf(hand, card).length);
  const single = cards.find((card) => takersOf(hand, card).length < rules.copies);
  if (single) return reason("untaken", { cards: untaken.map(cardName).join(", ") || `second ${cardName(single)}` });

  const shooter = findShooter(hand, rules);
  const takers = cards.flatMap((card) => takersOf(hand, card));
  if (hand.sun && (shooter === null || takers.some((seat) => rules.sideOf(seat) !== shooter)))
    return reason("sun lacks a card");
  return hand.no_tricks?.some((seat) => heartsOf(hand, seat) || cardsOf(hand, seat).length)
    ? reason("trickless took a card")
    : null;
}

/** @param {string} what @param {number[]} seats @param {Rules} rules */
function unknownSeats(what, seats, rules) {
  const missing = seats.filter((seat) => seat < 0 || seat >= rules.seats);
  return missing.map((seat) => reason("no such seat", { what, seat, last: rules.seats - 1 }));
}

/** @param {Departure} said @param {Table} table */
export function turnProblem({ pass, dealer }, { rules, players, filled, size }) {
  const problem = pass === undefined ? null : passProblem(pass, size);
  if (problem || dealer === undefined || filled.includes(dealer)) return problem;
  return unknownSeats("the dealer", [dealer], rules)[0] ?? reason("dealer away", { name: players[dealer] });
}

/** @param {Hand} hand @param {Table} table @param {Turn} turn */
function scoredWhileOut(hand, table, turn) {
  const seats = playing(table, turn);
  /** @param {number} seat */
  const scored = (seat) =>
    hand.points?.[seat] ||
    hand.extra?.[seat] ||
    heartsOf(hand, seat) ||
    cardsOf(hand, seat).length ||
    hand.no_tricks?.includes(seat);
  const seat = table.players.findIndex((_, each) => !seats.includes(each) && scored(each));
  if (seat < 0) return null;
  return reason(table.filled.includes(seat) ? "dealer scores" : "not playing", { name: table.players[seat] });
}

/** @param {Hand} hand @param {Rules} rules */
function extraProblem({ extra }, { sides }) {
  if (!extra?.some(Boolean)) return null;
  if (extra.length !== sides.length)
    return reason("penalties for sides", { scores: extra.length, sides: sides.length });
  const most = limits.mostExtra;
  return extra.some((each) => Math.abs(each) > most) ? reason("penalty too large", { most }) : null;
}

/** @param {Hand} hand @param {number[]} points @param {Rules} rules */
function* pointsProblems(hand, points, rules) {
  const hasCards = Object.keys(hand.taken ?? {}).length || hand.no_tricks?.length;
  if (hasCards || hand.hearts || hand.moon || hand.sun) yield reason("points or cards");
  if (points.length !== rules.sides.length)
    yield reason("scores for sides", { scores: points.length, sides: rules.sides.length });
  // A sun and two doublers multiply a score by eight.
  const most = Math.max(limits.mostPoints, 8 * ((rules.moon_points ?? 0) + 2 * rules.worth - rules.usualSum));
  if (points.some((score) => Math.abs(score) > most)) yield reason("score too large", { most });
}

/** @param {Hand} hand @param {Rules} rules */
function* cardProblems(hand, rules) {
  const { hearts } = hand;
  if (hearts && !rules.heart_points) yield reason("unused", { what: "a count of hearts" });
  else if (!rules.hearts !== !hearts) yield reason(hearts ? "hearts by name" : "hearts uncounted");
  else if (hearts && hearts.length !== rules.seats)
    yield reason("hearts for seats", { counted: hearts.length, seats: rules.seats });
  else if (hearts?.some((count) => count < 0)) yield reason("negative hearts");
  for (const card of Object.keys(hand.taken ?? {})) {
    const takers = takersOf(hand, card);
    if (!Object.hasOwn(rules.named, card))
      yield reason("unused", {
        what: /^[2-9TJQKA][SHDC]$/.test(card) ? `the ${face(card)} (${card})` : `“${card}”`,
      });
    else if (takers.length > rules.copies)
      yield reason("too many takers", { card: cardName(card), takers: takers.length, copies: rules.copies });
    else yield* unknownSeats(`the ${cardName(card)}`, takers, rules);
  }
}

/** @param {Hand} hand @param {Rules} rules */
function* optionProblems(hand, rules) {
  const trickless = hand.no_tricks ?? [];
  if (hand.as_written) yield reason("cards as written");
  if (hand.moon !== undefined && rules.moon !== "choice") yield reason("no moon choice");
  if (![undefined, "add", "subtract"].includes(hand.moon))
    yield reason("not a moon choice", { moon: `“${hand.moon}”` });
  if (hand.sun && !rules.sun) yield reason("unused", { what: "the sun" });
  if (trickless.length && !rules.no_tricks_bonus) yield reason("unused", { what: "the no-tricks bonus" });
  if (new Set(trickless).size < trickless.length) yield reason("trickless twice");
  yield* unknownSeats("no tricks", trickless, rules);
}

/** @param {Move} move @param {number} seat @param {Table} table @param {Move[]} earlier */
function seatProblem({ after, substitute, joins, leaves }, seat, { rules, players, filled }, earlier) {
  const name = players[seat];
  if (rules.partners && substitute === undefined) return reason("partners stay");
  if (joins === undefined) {
    if (!filled.includes(seat)) return reason("seat empty", { name });
  } else if (filled.includes(seat)) return reason("joins twice", { name });
  else if (joins < -limits.mostPoints || joins >= rules.target)
    return reason("joins too high", { name, least: -limits.mostPoints, most: rules.target - 1 });
  else if (earlier.some((other) => other.leaves && other.seat === seat && other.after === after))
    return reason("back at once", { name });
  if (leaves) return null;
  const newcomer = substitute ?? name;
  const isSeated = filled.some((other) => folded(players[other]) === folded(newcomer));
  return isSeated ? reason("has a seat", { name: newcomer }) : nameProblem(newcomer);
}

/** What is wrong with a game's moves and opening. `resolve` checks the number of players. @param {Game} game */
export function* moveProblems(game) {
  const { moves = [], hands, opening } = game;
  const { rules, players, sides, size } = firstTable(game);
  if (moves.length > limits.mostMoves) yield reason("too many moves", { most: limits.mostMoves });
  yield* unknownSeats(
    "a move",
    moves.map(({ seat = 0 }) => seat),
    rules,
  );
  for (const [index, { move, table }] of movesMade(game).entries()) {
    const { after, seat } = move;
    if (after < 0 || after > hands.length) yield reason("move out of range", { after, hands: hands.length });
    if (seat !== undefined) {
      const problem = seatProblem(move, seat, table, moves.slice(0, index));
      if (problem) yield problem;
    } else if (rules.partners) yield reason("partners sit in");
    else if (!after) yield reason("dealer move first");
  }
  if (!opening) return;
  const early = opening.findIndex((score, side) => score && !sides.includes(side));
  const [problem = early >= 0 && reason("opens early", { name: players[early] })] = pointsProblems({}, opening, rules);
  if (problem) yield reason("the opening", { problem });
  else if (Math.max(...opening) >= rules.target && !variantAllows(rules.variant, size))
    yield reason("the opening", { problem: reason("ends unseated", { size }) });
}
