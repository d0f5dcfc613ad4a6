// Whether a hand is complete and possible, and if not, why.
/** @import { Hand } from "./hand.js" */
/** @import { Rules } from "./rules.js" */
import { constants, passNames } from "../shipped/book.js";
import { sayFurther } from "./further.js";
import { takersOf } from "./hand.js";
import { called, miscount } from "./miscounts.js";
import { face } from "./rules.js";

/**
 * The first thing wrong that the hand alone can show.
 * @param {Hand} hand
 * @param {Rules} rules
 * @returns {string | null}
 */
export function handProblem(hand, rules) {
  const [turn] = turnProblems(hand, rules);
  if (hand.points) return turn ?? [...pointsProblems(hand, hand.points, rules)][0] ?? null;
  const [cards] = cardProblems(hand, rules);
  const [option] = optionProblems(hand, rules);
  return (
    turn ?? cards ?? miscount({ hearts: hand.hearts, taken: hand.taken }, rules) ?? option ?? miscount(hand, rules)
  );
}

/** @param {string} pass @param {number} seats */
export function passProblem(pass, seats) {
  if (!Object.hasOwn(passNames, pass))
    return sayFurther("not a pass", { way: `“${pass}”`, passes: Object.keys(passNames).join(", ") });
  if (pass === "across" && seats % 2) return sayFurther("nobody across", { seats });
  return pass.startsWith("second") && seats < 5 ? sayFurther("too few to skip") : null;
}

/** @param {number} seats */
export const possiblePasses = (seats) => Object.keys(passNames).filter((pass) => !passProblem(pass, seats));

/** @param {string} what @param {number[]} seats @param {Rules} rules */
function strangers(what, seats, rules) {
  const missing = seats.filter((seat) => seat < 0 || seat >= rules.seats);
  return missing.map((seat) => sayFurther("no such seat", { what, seat, last: rules.seats - 1 }));
}

/** @param {Hand} hand @param {Rules} rules */
function* turnProblems({ pass, dealer = 0 }, rules) {
  const problem = pass !== undefined && passProblem(pass, rules.seats);
  if (problem) yield problem;
  yield* strangers("the dealer", [dealer], rules);
}

/** @param {Hand} hand @param {number[]} points @param {Rules} rules */
function* pointsProblems(hand, points, rules) {
  const hasCards = Object.keys(hand.taken ?? {}).length || hand.no_tricks?.length;
  if (hasCards || hand.hearts || hand.moon || hand.sun) yield sayFurther("points or cards");
  if (points.length !== rules.sides.length)
    yield sayFurther("scores for sides", { scores: points.length, sides: rules.sides.length });
  if (points.some((score) => Math.abs(score) > constants.mostPoints))
    yield sayFurther("score too large", { most: constants.mostPoints });
}

/** @param {Hand} hand @param {Rules} rules */
function* cardProblems(hand, rules) {
  const { hearts } = hand;
  if (!rules.hearts !== !hearts) yield sayFurther(hearts ? "hearts by name" : "hearts uncounted");
  else if (hearts && hearts.length !== rules.seats)
    yield sayFurther("hearts for seats", { counted: hearts.length, seats: rules.seats });
  else if (hearts?.some((count) => count < 0)) yield sayFurther("negative hearts");
  for (const card of Object.keys(hand.taken ?? {})) {
    const takers = takersOf(hand, card);
    if (!Object.hasOwn(rules.cards, card))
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
