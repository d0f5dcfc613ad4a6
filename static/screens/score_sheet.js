// The table of hands. Each row opens its hand.
/** @import { Row, Sheet } from "../hearts/sheet.js" */
/** @import { NamedHand } from "../sync/changes.js" */
import { cardsOf } from "../hearts/hand.js";
import { sideNames } from "../hearts/names.js";
import { face } from "../hearts/rules.js";
import { signed } from "../hearts/words.js";
import { passNames } from "../shipped/book.js";
import { isHeart } from "./entry.js";
import { make, marked, one } from "./kit.js";

/** @param {Sheet} sheet */
export function drawSheet({ game, rules, rows, totals }) {
  if (!rows.length) return make("no-hands");
  const sheet = make("sheet");
  const names = sideNames(game, Math.max(4, Math.floor(28 / rules.seats)));
  one(sheet, "thead tr").append(...names.map((name) => make("heading", { name })));
  one(sheet, "tbody").append(...rows.map((row) => drawRow(row, rules)));
  one(sheet, "tfoot tr").append(...totals.map((total) => tinted(make("total", { total: signed(total) }), total)));
  return sheet;
}

/** @param {HTMLElement} figure @param {number} value */
function tinted(figure, value) {
  if (value < 0) figure.classList.add("minus");
  return figure;
}

/** @param {Row} row @param {Sheet["rules"]} rules */
function drawRow({ number, hand, turn, points, totals, moon, resets, counted }, rules) {
  const row = make("row", {
    number,
    pass: passNames[turn.pass],
    written: Boolean(hand.as_written),
    uncounted: !counted,
  });
  const route = `hand/${/** @type {NamedHand} */ (hand).name}`;
  marked(row, { "data-go": route, class: counted ? "" : "uncounted" });
  marked(one(row, "a"), { href: `#${route}` });
  for (const side of points.keys()) {
    const shot = moon?.side === side;
    const cell = make("cell", {
      points: signed(points[side]),
      total: signed(totals[side]),
      shot,
      feat: shot && (moon.sun ? "sun" : "moon"),
      cards: rules.sides[side]
        .flatMap((seat) => cardsOf(hand, seat))
        .filter((card) => !isHeart(card) && !(shot && card in rules.penalties))
        .map(face)
        .join(" "),
      drop: resets.includes(side) && `drops to ${signed(totals[side])}`,
    });
    tinted(one(cell, "span"), points[side]);
    tinted(one(cell, "b"), totals[side]);
    row.append(cell);
  }
  return row;
}
