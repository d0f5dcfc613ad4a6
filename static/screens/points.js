// The form for a hand of points, as written.
/** @import { Sheet } from "../hearts/sheet.js" */
/** @import { Entry } from "./entry.js" */
import { sum } from "../hearts/counting.js";
import { sideNames } from "../hearts/names.js";
import { signed } from "../hearts/words.js";
import { noting } from "./entry.js";
import { all, fill, make, marked, one } from "./kit.js";

/** @param {Sheet} sheet @param {Entry} entry */
export function buildPoints({ game, rules }, { hand }) {
  const form = make("points", { usual: signed(rules.usualSum) });
  const rows = sideNames(game).map((name, side) => {
    const row = make("written", { name });
    const score = hand.points?.[side] ?? null;
    marked(one(row, "[type=checkbox]"), { name: `minus-${side}`, "aria-label": `${name}’s points are minus` }).checked =
      Number(score) < 0;
    marked(one(row, ".written"), { name: `points-${side}`, "aria-label": `${name}’s points` }).value =
      score === null ? "" : String(Math.abs(score));
    return row;
  });
  one(form, ".seats").append(...rows);
  return form;
}

/** @param {HTMLElement} form @param {Entry} entry */
export function paintPoints(form, { hand, tried }) {
  fill(form, { sum: signed(sum(hand.points ?? [])), empty: Boolean(tried) });
}

/**
 * The entry as the form's boxes now have it.
 * @param {Entry} entry
 * @param {HTMLElement} form
 */
export function readPoints(entry, form) {
  const points = all(form, ".seat").map((row) => {
    const [box, minus] = [one(row, ".written"), one(row, "[type=checkbox]")];
    minus.checked ||= /^\s*[-−]/.test(box.value);
    box.value = box.value.replace(/\D/g, "").slice(0, 4);
    return box.value ? (minus.checked ? 0 - Number(box.value) : Number(box.value)) : null;
  });
  return noting(entry, { points: /** @type {number[]} */ (points) });
}
