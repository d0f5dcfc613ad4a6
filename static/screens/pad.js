// The form for a hand of cards: its keys, its running check, and what each tap means.
/** @import { Rules } from "../hearts/rules.js" */
/** @import { Sheet } from "../hearts/sheet.js" */
/** @import { Entry } from "./entry.js" */

import { range, sum } from "../hearts/counting.js";
import { heartsOf, sweeper, takersOf } from "../hearts/hand.js";
import { miscount } from "../hearts/miscounts.js";
import { shortened, sideNames } from "../hearts/names.js";
import { face } from "../hearts/rules.js";
import { say } from "../hearts/sayings.js";
import { seatPoints } from "../hearts/scoring.js";
import { sentence, signed } from "../hearts/words.js";
import {
  counting,
  giving,
  givingTheRest,
  handIn,
  idling,
  isBegun,
  isBlank,
  isHeart,
  keying,
  mooning,
  noting,
  picking,
  untaken,
} from "./entry.js";
import { all, fill, make, marked, one } from "./kit.js";
import { buildSeats, hintAtMore, paintSeats, rowCards } from "./seats.js";

/** The hearts that have a key each, as in Spot. @param {Rules} rules */
const keyCards = (rules) => (rules.hearts ? [] : Object.keys(rules.cards).filter(isHeart));

/** @param {Sheet} sheet @param {boolean} live whether totals and passes are shown */
export function buildPad(sheet, live) {
  const { rules } = sheet;
  const form = make("entry", { choice: rules.moon === "choice", sun: rules.sun, rest: !rules.hearts });
  const wide = rowCards(rules).length + Number(rules.no_tricks_bonus) > 3;
  form.classList.toggle("wide", wide);
  // With more rows, the links below give way to them, and then Undo.
  const rows = rules.seats + Number(rules.partners) + (wide ? rules.seats : 0) + Number(rules.hearts > 13);
  form.classList.toggle("crowded", rows === 5);
  form.classList.toggle("packed", rows > 5);
  one(form, ".seats").addEventListener("scroll", () => hintAtMore(form));
  one(form, ".seats").append(...buildSeats(sheet, live));
  const pad = one(form, ".pad");
  pad.classList.toggle("long", rules.hearts > 13);
  pad.prepend(
    ...keyCards(rules).map((card) => marked(make("key", { label: face(card) }), { "data-card": `${card}-0` })),
    ...range(rules.hearts && rules.hearts + 1).map((count) =>
      marked(make("key", { label: count }), { "data-count": count }),
    ),
  );
  return form;
}

/**
 * @param {HTMLElement} form
 * @param {Entry} entry
 * @param {Sheet} sheet
 * @param {{moons: boolean, label: string}} hand what this hand allows, and its Save button
 */
export function paintPad(form, entry, { game, rules }, { moons, label }) {
  const { hand, seat } = entry;
  const gap = rules.hearts ? rules.hearts - sum(hand.hearts ?? []) : untaken(hand, rules).filter(isHeart).length;
  const swept = moons && !gap && !untaken(hand, rules).some((card) => card in rules.penalties);
  const shooter = swept ? sweeper(handIn(entry, rules), rules) : null;
  paintSeats(form, entry, rules, { full: gap <= 0, shooter });
  form.classList.toggle("full", gap <= 0);
  requestAnimationFrame(() => hintAtMore(form));

  const blanks = range(rules.seats).filter((each) => isBlank(hand, each));
  // People call out their points, so where the row holds a card each key also shows what it would make.
  const held = seatPoints(hand, seat, rules) - heartsOf(hand, seat);
  for (const [count, key] of all(form, "[data-count]").entries()) {
    key.className = gap > 0 && count === gap && blanks.join() === String(seat) ? "due" : "";
    key.dataset.makes = held ? signed(held + count) : "";
  }
  const takers = shortened(game.players, 7);
  for (const [index, key] of all(form, "[data-card]").entries()) {
    const [taker] = takersOf(hand, keyCards(rules)[index]);
    key.className = taker === seat ? "due" : takers[taker] ? "given" : "";
    fill(key, { taker: takers[taker] });
  }

  one(form, `[name=moon][value=${hand.moon ?? "add"}]`).checked = true;
  one(form, "[name=sun]").checked = Boolean(hand.sun);
  const [check, tone] = runningCheck(entry, rules, gap, blanks.length);
  one(form, "#count").className = tone;
  fill(form, {
    check,
    options: shooter !== null && (rules.sun || rules.moon === "choice") && !entry.tried,
    moon: moons ? "Moon" : "All",
    written: Boolean(entry.tried),
    clear: isBegun(entry),
    save:
      shooter === null
        ? label
        : `Save: ${sideNames(game, 10)[shooter]} ${say("shot", { feat: hand.sun ? "sun" : "moon" })}`,
  });
}

/**
 * Its words and its tone.
 * @param {Entry} entry
 * @param {Rules} rules
 * @param {number} gap hearts not yet given
 * @param {number} blanks rows without a count
 */
function runningCheck(entry, rules, gap, blanks) {
  const hand = handIn(entry, rules);
  const lacking = untaken(entry.hand, rules).filter(
    (card) => !keyCards(rules).includes(card) || (entry.tried && gap < 4),
  );
  const cards = lacking.map(face).join(", ");
  const hearts = rules.hearts || keyCards(rules).length;
  const tally = `${hearts - gap} of ${hearts} hearts`;

  if (entry.shooting && gap) return ["Who took them all? Tap their row.", ""];
  if (!isBegun(entry) && !entry.tried) {
    if (!rules.hearts) return ["Tap a player first, then their hearts", ""];
    return [
      cards ? `Tap ${rules.copies > 1 ? "each" : "the"} ${cards}, then the hearts` : "Tap each player’s hearts",
      "",
    ];
  }
  if (gap && rules.hearts && (gap < 0 || entry.tried || !blanks)) return [miscount(hand, rules) ?? "", "wrong"];
  if (cards && (!gap || entry.tried)) return [`${tally}. Who took the ${cards}?`, entry.tried ? "wrong" : ""];
  if (gap) return [rules.hearts ? tally : `${tally}. Tap a player, then theirs.`, entry.tried ? "wrong" : ""];
  const problem = miscount(hand, rules);
  return problem ? [sentence(problem), "wrong"] : [`✓ ${tally}. All cards are in.`, "right"];
}

/**
 * The entry after a tap on the form, or null if the tap wasn't the entry's.
 * @param {Entry} entry
 * @param {HTMLInputElement} target
 * @param {Rules} rules
 * @returns {Entry | null}
 */
export function tapped(entry, target, rules) {
  const key = /** @type {HTMLElement | null} */ (target.closest(".pad button"))?.dataset;
  const row = /** @type {HTMLElement | null} */ (target.closest(".seat"));
  const seat = Number(row?.dataset.seat);
  if (key?.count) return keying(entry, Number(key.count), rules);
  if (key?.card) return giving(entry, key.card.slice(0, 2), 0, entry.seat, rules);
  if (key) return "rest" in key ? givingTheRest(entry, rules) : mooning(entry, rules);
  if (target.name === "moon") return noting(entry, { moon: target.value });
  if (target.name === "sun") return noting(entry, { sun: target.checked });
  if (target.name === "no_tricks") return idling(entry, seat);
  if (row && target.type === "radio")
    return giving(entry, target.name.slice(0, 2), Number(target.name.slice(3)), seat, rules);
  return row && !target.closest("label") ? picking(entry, seat, rules) : null;
}

/**
 * The entry after typing in a row's own box.
 * @param {Entry} entry
 * @param {HTMLInputElement} box
 * @param {Rules} rules
 */
export function typedInBox(entry, box, rules) {
  const digits = box.value.replace(/\D/g, "").slice(-2);
  return counting({ ...entry, seat: Number(box.name.split("-")[1]) }, digits ? Number(digits) : null, rules);
}
