// Under the pad of a corrected or forgotten hand: its sums, its place in the game, and what else can be done to it.
/** @import { Row, Sheet } from "../hearts/sheet.js" */
/** @import { Table } from "../hearts/table.js" */
/** @import { NamedHand } from "../sync/changes.js" */
/** @import { Entry } from "./entry.js" */
import { explained } from "../hearts/sums.js";
import { movesMade } from "../hearts/table.js";
import { moonLine, moveLine, sentence, turnLine } from "../hearts/words.js";
import { noting } from "./entry.js";
import { make, marked, one } from "./kit.js";
import { dealerChoices, passChoices } from "./menus.js";

/** Marks a place in the list as ahead of the moves there. */
const AHEAD = "^";

/**
 * @param {Sheet} sheet
 * @param {Table} table of this hand
 * @param {Entry} entry
 * @param {Row} [row] the hand being corrected
 */
export function buildDetails({ game }, table, entry, row) {
  const hands = /** @type {NamedHand[]} */ (game.hands);
  const details = make("details", {
    saved: Boolean(row),
    forgotten: !row,
    heading: row && (moonLine(row) || "How it adds up"),
    turn: row && sentence(turnLine(row.turn, row.table)),
    written: Boolean(row?.hand.as_written),
    uncounted: row?.counted === false,
    number: row?.number,
  });
  if (row) one(details, "#sums div").append(...explained(row).map((text) => make("line", { text })));

  /** @param {string} name @param {(string | number)[][]} choices @param {unknown} chosen */
  const offer = (name, choices, chosen) => {
    const select = one(details, `[name=${name}]`);
    select.append(...choices.map(([value, text]) => marked(make("option", { text }), { value })));
    select.value = String(chosen ?? "");
  };
  const places = [...hands.map(({ name }) => name), ""].flatMap((name, index) => {
    const first = movesMade(game).find(({ move }) => move.after === index);
    const usual = name ? `Before hand ${index + 1}` : "After the last hand";
    return [...(first ? [[AHEAD + name, `Before ${moveLine(first.move, first.table)}`]] : []), [name, usual]];
  });
  offer("before", places, (entry.ahead ? AHEAD : "") + (entry.before ?? ""));
  offer("pass", passChoices(table), entry.hand.pass);
  offer("dealer", dealerChoices(table), entry.hand.dealer);
  return details;
}

/**
 * The entry after a choice in one of those lists.
 * @param {Entry} entry
 * @param {HTMLInputElement} list
 * @returns {Entry}
 */
export function chosenIn(entry, { name, value }) {
  if (name === "before") return { ...entry, before: value.replace(AHEAD, "") || null, ahead: value.startsWith(AHEAD) };
  return noting(entry, name === "pass" ? { pass: value || undefined } : { dealer: value ? Number(value) : undefined });
}
