// Whether a hand or a move is complete and possible, and if not, why.
/** @import { Departure, Game, Hand } from "./hand.js" */
/** @import { Turn } from "./passing.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Table } from "./table.js" */
import { constants, passNames } from "../generated/book.js";
import { sayFurther } from "./further.js";
import { cardsOf, heartsOf, takersOf } from "./hand.js";
import { called, miscount } from "./miscounts.js";
import { canPass } from "./passing.js";
import { face } from "./rules.js";
import { playing, schedule, turnSaid } from "./table.js";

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
  return turnProblem(hand, table) ?? own ?? bystander(hand, table, turnSaid(table, turn, hand));
}

/** @param {string} pass @param {number} seats how many play */
export function passProblem(pass, seats) {
  if (!Object.hasOwn(passNames, pass))
    return sayFurther("not a pass", { way: `“${pass}”`, passes: Object.keys(passNames).join(", ") });
  return canPass(pass, seats) ? null : sayFurther(pass === "across" ? "nobody across" : "too few to skip", { seats });
}

/** @param {number} seats */
export const possiblePasses = (seats) => Object.keys(passNames).filter((pass) => canPass(pass, seats));

/** @param {string} what @param {number[]} seats @param {Rules} rules */
export function strangers(what, seats, rules) {
  const missing = seats.filter((seat) => seat < 0 || seat >= rules.seats);
  return missing.map((seat) => sayFurther("no such seat", { what, seat, last: rules.seats - 1 }));
}

/** @param {Departure} said @param {Table} table */
export function turnProblem({ pass, dealer }, { rules, players, filled, size }) {
  const problem = pass === undefined ? null : passProblem(pass, size);
  if (problem || dealer === undefined || filled.includes(dealer)) return problem;
  return strangers("the dealer", [dealer], rules)[0] ?? sayFurther("dealer away", { name: players[dealer] });
}

/** @param {Hand} hand @param {Table} table @param {Turn} turn */
function bystander(hand, table, turn) {
  const seats = playing(table, turn);
  /** @param {number} seat */
  const scored = (seat) =>
    hand.points?.[seat] || heartsOf(hand, seat) || cardsOf(hand, seat).length || hand.no_tricks?.includes(seat);
  const seat = table.players.findIndex((_, each) => !seats.includes(each) && scored(each));
  if (seat < 0) return null;
  return sayFurther(table.filled.includes(seat) ? "dealer scores" : "not playing", { name: table.players[seat] });
}

/** @param {Hand} hand @param {number[]} points @param {Rules} rules */
export function* pointsProblems(hand, points, rules) {
  const hasCards = Object.keys(hand.taken ?? {}).length || hand.no_tricks?.length;
  if (hasCards || hand.hearts || hand.moon || hand.sun) yield sayFurther("points or cards");
  if (points.length !== rules.sides.length)
    yield sayFurther("scores for sides", { scores: points.length, sides: rules.sides.length });
  // A sun and two doublers can make it eightfold.
  const most = Math.max(constants.mostPoints, 8 * ((rules.moon_points ?? 0) + 2 * rules.worth - rules.usualSum));
  if (points.some((score) => Math.abs(score) > most)) yield sayFurther("score too large", { most });
}

/** @param {Hand} hand @param {Rules} rules */
function* cardProblems(hand, rules) {
  const { hearts } = hand;
  if (hearts && !rules.heart_points) yield sayFurther("unused", { what: "a count of hearts" });
  else if (!rules.hearts !== !hearts) yield sayFurther(hearts ? "hearts by name" : "hearts uncounted");
  else if (hearts && hearts.length !== rules.seats)
    yield sayFurther("hearts for seats", { counted: hearts.length, seats: rules.seats });
  else if (hearts?.some((count) => count < 0)) yield sayFurther("negative hearts");
  for (const card of Object.keys(hand.taken ?? {})) {
    const takers = takersOf(hand, card);
    if (!Object.hasOwn(rules.named, card))
      yield sayFurther("unused", {
        what: /^[2-9TJQKA][SHDC]$/.test(card) ? `the ${face(card)} (${card})` : `“${card}”`,
      });
    else if (takers.length > rules.copies)
      yield sayFurther("too many takers", { card: called(card), takers: takers.length, copies: rules.copies });
    else yield* strangers(`the ${called(card)}`, takers, rules);
  }
}

/** @param {Hand} hand @param {Rules} rules */
function* optionProblems(hand, rules) {
  const idle = hand.no_tricks ?? [];
  if (hand.as_written) yield sayFurther("cards as written");
  if (hand.moon !== undefined && rules.moon !== "choice") yield sayFurther("no moon choice");
  if (![undefined, "add", "subtract"].includes(hand.moon))
    yield sayFurther("not a moon choice", { moon: `“${hand.moon}”` });
  if (hand.sun && !rules.sun) yield sayFurther("unused", { what: "the sun" });
  if (idle.length && !rules.no_tricks_bonus) yield sayFurther("unused", { what: "the no-tricks bonus" });
  if (new Set(idle).size < idle.length) yield sayFurther("idle twice");
  yield* strangers("no tricks", idle, rules);
}
