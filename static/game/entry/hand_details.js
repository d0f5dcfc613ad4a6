// What surrounds the pad of a corrected or forgotten hand: its sums, its place in the game, and its other actions.
/** @import { Row, Sheet } from "../../hearts/sheet.js" */
/** @import { Table } from "../../hearts/table.js" */
/** @import { SavedHand } from "../../sync/changes.js" */
/** @import { Entry } from "./entry_state.js" */

import { movesMade } from "../../hearts/table.js";
import { explained } from "../../text/sums.js";
import { moonLine, moveLine, sentence, turnLine } from "../../text/words.js";
import { linkToPanel, make, one, withAttributes } from "../../ui/templates.js";
import { dealerChoices, passChoices } from "../panels/menus.js";
import { withFacts } from "./entry_state.js";
import { buildPenaltyFold } from "./penalty.js";

/** This prefix puts a hand before the changes of players that were made at the same place. */
const AHEAD = "~";

/** @param {ReturnType<typeof movesMade>[number]} made */
function beforeMove({ move, table }) {
  if (move.seat !== undefined) return `Before ${moveLine(move, table)}`;
  return move.dealer_sits_out ? "Before the dealer starts sitting out" : "Before the dealer plays again";
}

/** The places where a forgotten hand can go, each as a value and a label. @param {Sheet["game"]} game */
function placesIn(game) {
  const hands = /** @type {SavedHand[]} */ (game.hands);
  return [...hands.map(({ name }) => name), ""].flatMap((name, index) => {
    const first = movesMade(game).find(({ move }) => move.after === index);
    const usual = name ? `Before hand ${index + 1}` : first ? "Last of all" : "After the last hand";
    return [...(first ? [[AHEAD + name, beforeMove(first)]] : []), [name, usual]];
  });
}

/** @param {string} place */
export const parsePlace = (place) => ({ before: place.replace(AHEAD, "") || null, ahead: place.startsWith(AHEAD) });

/**
 * The menu of places. After a change of players it comes before the pad, since the place decides who played.
 * @param {Sheet} sheet
 */
export function drawPlaces({ game }) {
  const links = placesIn(game).map(([place, name]) =>
    linkToPanel(make("player-link", { name, away: false }), `insert/${place}`),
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

/**
 * The choice of place stands above the pad, so that nobody saves a forgotten hand without seeing where it goes.
 * @param {Sheet} sheet
 * @param {Entry} entry
 */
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
  if (row) one(details, "#sums div").append(...explained(row).map((text) => make("paragraph", { text })));
  one(details, ".pair").before(buildPenaltyFold(table, entry));
  fillSelect(one(details, "[name=pass]"), passChoices(table), entry.hand.pass);
  fillSelect(one(details, "[name=dealer]"), dealerChoices(table), entry.hand.dealer);
  return details;
}

/**
 * The entry after a choice of place, pass or dealer.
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
