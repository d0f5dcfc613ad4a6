// Entering a hand with a real keyboard.
/** @import { Rules } from "../../hearts/rules.js" */
/** @import { HandEditor } from "./hand_editor.js" */
/** @import { Entry } from "./entry_state.js" */
import { sum } from "../../hearts/counting.js";
import { isHeart, QUEEN } from "../../hearts/rules.js";
import {
  copiesOf,
  FREE,
  giveCard,
  isBlank,
  pressCountKey,
  pressMoonKey,
  selectSeat,
  setHearts,
} from "./entry_state.js";

/** @param {HandEditor} editor @param {KeyboardEvent} event */
export function handleKey(editor, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const { key } = event;
  if (
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    target.closest("select, .penalty-boxes") ||
    editor.entry.hand.points
  )
    return;
  const isForPad = target === document.body || (target.matches("input.count") ? /^[a-z]$/ : /^\S$/).test(key);
  const entry = isForPad ? entryAfterKey(editor.entry, key, editor.table.rules) : null;
  if (entry) editor.enter(entry);
  else if (isForPad && key === "Enter") editor.save();
  else return;
  event.preventDefault();
}

/**
 * The entry after a key is pressed, or null if that key means nothing here.
 * @param {Entry} entry
 * @param {string} key
 * @param {Rules} rules
 * @returns {Entry | null}
 */
function entryAfterKey(entry, key, rules) {
  const { hand, seat } = entry;
  const card = Object.keys(rules.named).find((each) => !isHeart(each) && each[0] === key.toUpperCase());
  if (rules.hearts && /^\d$/.test(key)) return entryAfterDigit(entry, Number(key), rules);
  if (card) return giveCard(entry, card, Math.max(0, copiesOf(hand, card, rules).indexOf(FREE)), seat, rules);
  if (key === "m") return pressMoonKey({ ...entry, picked: entry.picked || !(QUEEN in rules.named) }, rules);
  if (key === " ") return selectSeat(entry, seat + 1, rules);
  if (key !== "Backspace") return null;
  const back = selectSeat(
    entry,
    isBlank(hand, seat) ? (rules.playing[rules.playing.indexOf(seat) - 1] ?? seat) : seat,
    rules,
  );
  return rules.hearts ? setHearts(back, null, rules) : back;
}

/**
 * A digit joins the one before it only if that many hearts are left.
 * @param {Entry} entry
 * @param {number} figure
 * @param {Rules} rules
 * @returns {Entry}
 */
function entryAfterDigit(entry, figure, rules) {
  const own = entry.hand.hearts?.[entry.seat] ?? 0;
  const left = rules.hearts - sum(entry.hand.hearts ?? []) + own;
  if (entry.typing) {
    const joined = 10 * own + figure;
    return joined <= left
      ? pressCountKey(entry, joined, rules)
      : entryAfterDigit(selectSeat(entry, entry.seat + 1, rules), figure, rules);
  }
  return figure && 10 * figure <= left
    ? { ...setHearts(entry, figure, rules), typing: true }
    : pressCountKey(entry, figure, rules);
}
