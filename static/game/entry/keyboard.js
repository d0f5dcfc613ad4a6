// Entering a hand with a real keyboard.
/** @import { Rules } from "../../hearts/rules.js" */
/** @import { Entering } from "./entering.js" */
/** @import { Entry } from "./entry.js" */
import { sum } from "../../hearts/counting.js";
import { isHeart, QUEEN } from "../../hearts/rules.js";
import { copiesOf, counting, FREE, giving, isBlank, keying, mooning, selecting } from "./entry.js";

/** @param {Entering} entering @param {KeyboardEvent} event */
export function press(entering, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("select") || entering.entry.hand.points) return;
  const free = target === document.body || (target.matches("input.count") ? /^[a-z]$/ : /^\S$/).test(key);
  const entry = free ? typed(entering.entry, key, entering.table.rules) : null;
  if (entry) entering.enter(entry);
  else if (free && key === "Enter") entering.save();
  else return;
  event.preventDefault();
}

/**
 * A key of a real keyboard, or null if it means nothing here.
 * @param {Entry} entry
 * @param {string} key
 * @param {Rules} rules
 * @returns {Entry | null}
 */
function typed(entry, key, rules) {
  const { hand, seat } = entry;
  const card = Object.keys(rules.named).find((each) => !isHeart(each) && each[0] === key.toUpperCase());
  if (rules.hearts && /^\d$/.test(key)) return digit(entry, Number(key), rules);
  if (card) return giving(entry, card, Math.max(0, copiesOf(hand, card, rules).indexOf(FREE)), seat, rules);
  if (key === "m") return mooning({ ...entry, picked: entry.picked || !(QUEEN in rules.named) }, rules);
  if (key === " ") return selecting(entry, seat + 1, rules);
  if (key !== "Backspace") return null;
  const back = selecting(
    entry,
    isBlank(hand, seat) ? (rules.playing[rules.playing.indexOf(seat) - 1] ?? seat) : seat,
    rules,
  );
  return rules.hearts ? counting(back, null, rules) : back;
}

/**
 * A digit joins the one before it only if that many hearts are left.
 * @param {Entry} entry
 * @param {number} figure
 * @param {Rules} rules
 * @returns {Entry}
 */
function digit(entry, figure, rules) {
  const own = entry.hand.hearts?.[entry.seat] ?? 0;
  const left = rules.hearts - sum(entry.hand.hearts ?? []) + own;
  if (entry.typing) {
    const joined = 10 * own + figure;
    return joined <= left
      ? keying(entry, joined, rules)
      : digit(selecting(entry, entry.seat + 1, rules), figure, rules);
  }
  return figure && 10 * figure <= left
    ? { ...counting(entry, figure, rules), typing: true }
    : keying(entry, figure, rules);
}
