// The form for a hand of cards: its keys, its running check, and what each tap means.
/** @import { Rules } from "../../hearts/rules.js" */
/** @import { Table } from "../../hearts/table.js" */
/** @import { Entry } from "./entry_state.js" */

import { miscount } from "../../hearts/checks.js";
import { range, sum } from "../../hearts/counting.js";
import { takersOf } from "../../hearts/hand.js";
import { findShooter } from "../../hearts/moons.js";
import { face, isHeart } from "../../hearts/rules.js";
import { holdingOf, termsOf, totalOf } from "../../hearts/scoring.js";
import { message } from "../../text/messages.js";
import { shortened, sideNames } from "../../text/short_names.js";
import { sentence, signed } from "../../text/words.js";
import { all, fill, make, one, withAttributes } from "../../ui/templates.js";
import {
  giveCard,
  giveTheRest,
  handToSave,
  isBegun,
  isBlank,
  keyCards,
  pressCardKey,
  pressCountKey,
  pressMoonKey,
  setHearts,
  tapSeat,
  toggleNoTricks,
  untaken,
  withFacts,
} from "./entry_state.js";
import { listenToSeatList } from "./seat_list.js";
import { buildSeats, paintSeats, rowCards } from "./seats.js";

const CARD_KEYS_ACROSS = 7;

/** @param {Table} table @param {boolean} showsTotals whether totals and passes are shown */
export function buildPad(table, showsTotals) {
  const { rules, filled } = table;
  const cards = keyCards(rules);
  const form = make("entry", {
    choice: rules.moon === "choice",
    sun: rules.sun,
    rest: !rules.hearts && cards.length > 0,
  });
  const buttons = rowCards(rules).length + Number(rules.no_tricks_bonus);
  const wide = buttons > 3;
  form.classList.toggle("tight", buttons === 3);
  form.classList.toggle("wide", wide);
  // The cards' keys get a block of their own if the pad already holds counts, or is too small for them.
  const separateKeys = rules.hearts > 0 || cards.length > 18;
  const cardKeyRows = separateKeys ? Math.ceil(cards.length / CARD_KEYS_ACROSS) : 0;
  // With many rows the form grows over the links below it, and then over Undo.
  const rows = filled.length * (wide ? 2 : 1) + Number(rules.partners) + Number(rules.hearts > 13) + cardKeyRows;
  form.classList.toggle("crowded", rows === 5);
  form.classList.toggle("packed", rows > 5);
  listenToSeatList(form);
  one(form, ".seats").append(...buildSeats(table, showsTotals));
  const pad = one(form, ".pad");
  pad.classList.toggle("long", rules.hearts > 13);
  pad.prepend(
    ...range(rules.hearts && rules.hearts + 1).map((count) =>
      withAttributes(make("key", { label: count }), { "data-count": count }),
    ),
  );
  const keys = cards.map((card) => withAttributes(make("key", { label: face(card) }), { "data-card": `${card}-0` }));
  const cardKeys = one(form, ".card-keys");
  cardKeys.style.setProperty("--across", String(Math.ceil(cards.length / cardKeyRows)));
  (separateKeys ? cardKeys : pad).prepend(...keys);
  // Six columns avoid a last row with a single key.
  pad.classList.toggle("six", all(pad, "button:not([hidden])").length % 5 === 1);
  return form;
}

/**
 * @param {HTMLElement} form
 * @param {Entry} entry
 * @param {Table} table
 * @param {{moons: boolean, label: string}} hand what this hand allows, and its Save button
 */
export function paintPad(form, entry, table, { moons, label }) {
  const { hand, seat } = entry;
  const { rules } = table;
  const [cards, lacking] = [keyCards(rules), untaken(hand, rules)];
  const missing = rules.hearts
    ? rules.hearts - sum(hand.hearts ?? [])
    : lacking.filter((card) => cards.includes(card)).length;
  const swept = moons && !(rules.hearts && missing) && !lacking.some((card) => rules.moonCards.includes(card));
  const shooter = swept ? findShooter(handToSave(entry, rules), rules) : null;
  paintSeats(form, entry, rules, { full: missing <= 0, shooter });
  form.classList.toggle("full", missing <= 0);

  const blanks = rules.playing.filter((/** @type {number} */ each) => isBlank(hand, each));
  // People call out their points, so where those differ from the count each key also shows what it would make.
  const makes = range(rules.hearts + 1).map((hearts) =>
    totalOf(termsOf({ ...holdingOf(hand, [seat]), hearts }, rules)),
  );
  for (const [count, key] of all(form, "[data-count]").entries()) {
    key.className = missing > 0 && count === missing && blanks.join() === String(seat) ? "highlighted" : "";
    key.dataset.makes = makes[count] === count ? "" : signed(makes[count]);
  }
  const names = shortened(table.players, rules.copies > 1 ? 3 : cards.length > 5 && rules.hearts ? 5 : 7);
  for (const [index, key] of all(form, "[data-card]").entries()) {
    const takers = takersOf(hand, cards[index]).filter((taker) => names[taker]);
    key.className = takers.includes(seat) ? "highlighted" : lacking.includes(cards[index]) ? "" : "given";
    fill(key, { taker: takers.map((taker) => names[taker]).join(" ") });
  }

  one(form, `[name=moon][value=${hand.moon ?? "add"}]`).checked = true;
  one(form, "[name=sun]").checked = Boolean(hand.sun);
  const [check, tone] = runningCheck(entry, rules, missing, blanks.length);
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
        : `Save: ${sideNames(table, 10)[shooter]} ${message("shot", { feat: hand.sun ? "sun" : "moon" })}`,
  });
}

/**
 * The line that says what is still missing, and the class that colours it.
 * @param {Entry} entry
 * @param {Rules} rules
 * @param {number} missing how many hearts aren't given yet or, where none are counted, how many of the keys' cards
 * @param {number} blanks rows without a count
 */
function runningCheck(entry, rules, missing, blanks) {
  const hand = handToSave(entry, rules);
  const keys = keyCards(rules);
  const lacking = untaken(entry.hand, rules).filter(
    (card) => rules.hearts || !keys.includes(card) || (entry.tried && missing < 4),
  );
  const cards = lacking.length > 4 ? `other ${lacking.length} cards` : lacking.map(face).join(", ");
  const [whole, noun] = [rules.hearts || keys.length, rules.hearts || keys.every(isHeart) ? "hearts" : "cards"];
  const tally = whole ? `${whole - missing} of ${whole} ${noun}` : "";
  const lead = tally && `${tally}. `;

  if (entry.shooting && (missing || !isBegun(entry))) return ["Who took them all? Tap their row.", ""];
  if (!isBegun(entry) && !entry.tried) {
    if (keys.length)
      return [
        rules.hearts ? "For each player: their cards, then hearts" : `Tap a player first, then their ${noun}`,
        "",
      ];
    const first = `Tap ${rules.copies > 1 ? "each" : "the"} ${cards}`;
    return [!rules.hearts ? first : cards ? `${first}, then the hearts` : "Tap each player’s hearts", ""];
  }
  if (missing && rules.hearts && (missing < 0 || entry.tried || !blanks)) return [miscount(hand, rules) ?? "", "wrong"];
  if (cards && (!missing || entry.tried)) return [`${lead}Who took the ${cards}?`, entry.tried ? "wrong" : ""];
  if (missing) return [rules.hearts ? tally : `${lead}Tap a player, then theirs.`, entry.tried ? "wrong" : ""];
  const problem = miscount(hand, rules);
  return problem ? [sentence(problem), "wrong"] : [`✓ ${lead}All cards are in.`, "right"];
}

/**
 * The entry after a tap on the form, or null if the tap wasn't the entry's.
 * @param {Entry} entry
 * @param {HTMLInputElement} target
 * @param {Rules} rules
 * @returns {Entry | null}
 */
export function entryAfterTap(entry, target, rules) {
  const key = /** @type {HTMLElement | null} */ (target.closest(".pad button, .card-keys button"))?.dataset;
  const row = /** @type {HTMLElement | null} */ (target.closest(".seat:not(.out)"));
  const seat = Number(row?.dataset.seat);
  if (key?.count) return pressCountKey(entry, Number(key.count), rules);
  if (key?.card) return pressCardKey(entry, key.card.slice(0, 2), rules);
  if (key) return "rest" in key ? giveTheRest(entry, rules) : pressMoonKey(entry, rules);
  if (target.name === "moon") return withFacts(entry, { moon: target.value });
  if (target.name === "sun") return withFacts(entry, { sun: target.checked });
  if (target.name === "no_tricks") return toggleNoTricks(entry, seat);
  if (row && target.type === "radio")
    return giveCard(entry, target.name.slice(0, 2), Number(target.name.slice(3)), seat, rules);
  return row && !target.closest("label") ? tapSeat(entry, seat, rules) : null;
}

/**
 * The entry after typing in a row's own box.
 * @param {Entry} entry
 * @param {HTMLInputElement} box
 * @param {Rules} rules
 */
export function entryAfterTyping(entry, box, rules) {
  const digits = box.value.replace(/\D/g, "").slice(-2);
  return setHearts({ ...entry, seat: Number(box.name.split("-")[1]) }, digits ? Number(digits) : null, rules);
}
