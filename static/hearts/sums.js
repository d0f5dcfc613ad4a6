// How a hand adds up, in words.
/** @import { Game } from "./hand.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Row } from "./sheet.js" */
import { constants } from "../shipped/book.js";
import { countOf, sum } from "./counting.js";
import { sayFurther } from "./further.js";
import { cardsOf, heartsOf } from "./hand.js";
import { sideNames } from "./names.js";
import { face, rulesOf } from "./rules.js";
import { say } from "./sayings.js";
import { moonWorth } from "./scoring.js";
import { plural, signed } from "./words.js";

/**
 * A line for each side: “Bob: 3 hearts + Q♠ − J♦ = 6”.
 * @param {Row} row
 * @param {Game} game
 */
export function explained(row, game) {
  const rules = rulesOf(game);
  return sideNames(game).map((name, side) => {
    const sums = [working(row, side, rules), signed(row.points[side])].filter(Boolean).join(" = ");
    const drop = row.resets.includes(side)
      ? sayFurther("drop", { target: rules.target, total: signed(row.totals[side]) })
      : "";
    return `${name}: ${sums}${drop}`;
  });
}

/** @param {Row} row @param {number} side @param {Rules} rules */
function working({ hand, moon }, side, rules) {
  const seats = rules.sides[side];
  const held = seats.flatMap((seat) => cardsOf(hand, seat));
  /** @param {boolean} penalties */
  const faces = (penalties) =>
    Object.keys(rules.cards)
      .filter((card) => held.includes(card) && card in rules.penalties === penalties)
      .map((card) => (countOf(held, card) > 1 ? `${countOf(held, card)} × ` : "") + face(card));
  if (moon) {
    const feat = moon.sun ? "sun" : "moon";
    const others = moon.subtracts
      ? sayFurther("nothing")
      : sayFurther("for the moon", { worth: moonWorth(moon, rules), feat });
    return [side === moon.side ? say("shot", { feat }) : others, ...faces(false)].join(" − ");
  }
  if (hand.points) return "";
  const hearts = sum(seats.map((seat) => heartsOf(hand, seat)));
  const costs = [...(hearts ? [plural(hearts, "heart")] : []), ...faces(true)];
  const idle = seats.filter((seat) => hand.no_tricks?.includes(seat));
  const credits = [
    ...faces(false),
    ...idle.map(() => sayFurther("for no tricks", { points: -constants.noTricksPoints })),
  ];
  return [costs.join(" + ") || sayFurther("no hearts"), ...credits].join(" − ");
}
