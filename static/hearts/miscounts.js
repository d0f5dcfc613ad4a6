// The mistakes that a thumb can make on the pad. checks.js has those that only a file or a change of rules can bring.
/** @import { Hand } from "./hand.js" */
/** @import { Rules } from "./rules.js" */
import { sum } from "./counting.js";
import { cardsOf, heartsOf, sweeper, takersOf } from "./hand.js";
import { face, QUEEN } from "./rules.js";
import { say } from "./sayings.js";

/** @param {string} card */
export const called = (card) => (card === QUEEN ? "queen (Q♠)" : face(card));

/**
 * The first of them.
 * @param {Hand} hand
 * @param {Rules} rules
 */
export function miscount(hand, rules) {
  const counted = sum(hand.hearts ?? []);
  const gap = Math.abs(counted - rules.hearts);
  if (gap)
    return say(counted < rules.hearts ? "hearts missing" : "hearts extra", {
      counted,
      hearts: rules.hearts,
      many: gap === 1 ? "one is" : `${gap} are`,
    });

  const cards = Object.keys(rules.named);
  const untaken = cards.filter((card) => !takersOf(hand, card).length);
  const single = cards.find((card) => takersOf(hand, card).length < rules.copies);
  if (single) return say("untaken", { cards: untaken.map(called).join(", ") || `second ${called(single)}` });

  const shooter = sweeper(hand, rules);
  const takers = cards.flatMap((card) => takersOf(hand, card));
  if (hand.sun && (shooter === null || takers.some((seat) => rules.sideOf(seat) !== shooter)))
    return say("sun lacks a card");
  return hand.no_tricks?.some((seat) => heartsOf(hand, seat) || cardsOf(hand, seat).length)
    ? say("idle took a card")
    : null;
}
