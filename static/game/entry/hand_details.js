// Around the pad of a corrected or forgotten hand: its sums, its place in the game, and what else can be done to it.
/** @import { Row, Sheet } from "../../hearts/sheet.js" */
/** @import { Table } from "../../hearts/table.js" */
/** @import { SavedHand } from "../../sync/changes.js" */
/** @import { Entry } from "./entry_state.js" */

import { movesMade } from "../../hearts/table.js";
import { explained } from "../../text/sums.js";
import { moonLine, moveLine, sentence, turnLine } from "../../text/words.js";
import { make, one, withAttributes } from "../../ui/templates.js";
import { dealerChoices, passChoices } from "../panels/menus.js";
import { withFacts } from "./entry_state.js";

/** Marks a place in the list as ahead of the moves there. */
const AHEAD = "~";

/** Where a forgotten hand can go, each with its words. @param {Sheet["game"]} game */
function placesIn(game) {
  const hands = /** @type {SavedHand[]} */ (game.hands);
  return [...hands.map(({ name }) => name), ""].flatMap((name, index) => {
    const first = movesMade(game).find(({ move }) => move.after === index);
    const usual = name ? `Before hand ${index + 1}` : first ? "Last of all" : "After the last hand";
    return [...(first ? [[AHEAD + name, `Before ${moveLine(first.move, first.table)}`]] : []), [name, usual]];
  });
}

/** @param {string} place */
export const parsePlace = (place) => ({ before: place.replace(AHEAD, "") || null, ahead: place.startsWith(AHEAD) });

/** Where the table has changed, the place comes first, since it says who played. @param {Sheet} sheet */
export function drawPlaces({ game }) {
  const links = placesIn(game).map(([place, name]) =>
    withAttributes(make("player-link", { name, away: false }), {
      href: `#insert/${place}`,
      "data-go": `insert/${place}`,
    }),
  );
  const menu = make("places");
  one(menu, ".menu").append(...links);
  return menu;
}

/** @param {HTMLInputElement} list @param {(string | number)[][]} choices @param {unknown} chosen */
function fillSelect(list, choices, chosen) {
  list.append(...choices.map(([value, text]) => withAttributes(make("option", { text }), { value })));
  list.value = String(chosen ?? "");
}

/** Above the pad of a forgotten hand, so that nobody saves it without seeing where. @param {Sheet} sheet @param {Entry} entry */
export function buildPlace({ game }, { ahead, before }) {
  const field = make("hand-place");
  fillSelect(one(field, "select"), placesIn(game), (ahead ? AHEAD : "") + (before ?? ""));
  return field;
}

/**
 * @param {Table} table of this hand
 * @param {Entry} entry
 * @param {Row} [row] the hand being corrected
 */
export function buildDetails(table, entry, row) {
  const details = make("hand-details", {
    saved: Boolean(row),
    heading: row && (moonLine(row) || "How it adds up"),
    turn: row && sentence(turnLine(row.turn, row.table)),
    written: Boolean(row?.hand.as_written),
    uncounted: row?.counted === false,
    number: row?.number,
    earlier: row && row.number > 1 && `Move it up, before hand ${row.number - 1}`,
  });
  if (row) one(details, "#sums div").append(...explained(row).map((text) => make("line", { text })));
  fillSelect(one(details, "[name=pass]"), passChoices(table), entry.hand.pass);
  fillSelect(one(details, "[name=dealer]"), dealerChoices(table), entry.hand.dealer);
  return details;
}

/**
 * The entry after a choice in one of those lists.
 * @param {Entry} entry
 * @param {HTMLInputElement} list
 * @returns {Entry}
 */
export function entryAfterChoice(entry, { name, value }) {
  if (name === "before") return { ...entry, ...parsePlace(value) };
  return withFacts(
    entry,
    name === "pass" ? { pass: value || undefined } : { dealer: value ? Number(value) : undefined },
  );
}
