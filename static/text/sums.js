// How a hand adds up, in words.
/** @import { Rules } from "../hearts/rules.js" */
/** @import { Term } from "../hearts/scoring.js" */
/** @import { Row } from "../hearts/sheet.js" */
import { face } from "../hearts/rules.js";
import { sidesPlaying } from "../hearts/table.js";
import { message } from "./messages.js";
import { sideNames } from "./short_names.js";
import { plural, signed } from "./words.js";

/** A line for each side that played: “Bob: 3 hearts + Q♠ − J♦ = 6”. @param {Row} row */
export function explained({ table, turn, terms, points, totals, resets }) {
  const { rules } = table;
  return sidesPlaying(table, turn).map((side) => {
    const sums = [sumInWords(terms[side], rules), signed(points[side])].filter(Boolean).join(" = ");
    const drop = resets.includes(side) ? message("drop", { target: rules.target, total: signed(totals[side]) }) : "";
    return `${sideNames(table)[side]}: ${sums}${drop}`;
  });
}

/** @param {Term[]} terms @param {Rules} rules */
function sumInWords(terms, rules) {
  return terms
    .map((term, place) => {
      const words = termWords(term, rules);
      return !place || words.startsWith(",") ? words : (term.points < 0 ? " − " : " + ") + words;
    })
    .join("");
}

/** @param {Term} term @param {Rules} rules */
function termWords({ kind, points, times }, rules) {
  if (kind in rules.named) return (times > 1 ? `${times} × ` : "") + face(kind);
  if (kind === "hearts") return plural(times, "heart") + (points === times ? "" : ` at ${points / times}`);
  const value = rules[kind];
  return message(kind, {
    points: Math.abs(points),
    signed: signed(points),
    value: value in rules.named ? face(value) : signed(value),
  });
}
