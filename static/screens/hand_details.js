// Under the pad of a corrected or forgotten hand: its sums, its place in the game, and what else can be done to it.
/** @import { Row, Sheet } from "../hearts/sheet.js" */
/** @import { NamedHand } from "../sync/changes.js" */
/** @import { Entry } from "./entry.js" */
import { possiblePasses } from "../hearts/checks.js";
import { explained } from "../hearts/sums.js";
import { capital, moonLine, sentence, turnLine } from "../hearts/words.js";
import { passNames } from "../shipped/book.js";
import { noting } from "./entry.js";
import { make, marked, one } from "./kit.js";

/** @param {Sheet} sheet @param {Entry} entry @param {Row} [row] the hand being corrected */
export function buildDetails({ game, rules }, entry, row) {
  const hands = /** @type {NamedHand[]} */ (game.hands);
  const details = make("details", {
    saved: Boolean(row),
    forgotten: !row,
    heading: row && (moonLine(row, game) || "How it adds up"),
    turn: row && sentence(turnLine(row.turn, game)),
    written: Boolean(row?.hand.as_written),
    uncounted: row?.counted === false,
    number: row?.number,
  });
  if (row) one(details, "#sums div").append(...explained(row, game).map((text) => make("line", { text })));

  /** @param {string} name @param {[string | number, string][]} choices @param {unknown} chosen */
  const offer = (name, choices, chosen) => {
    const select = one(details, `[name=${name}]`);
    select.append(...choices.map(([value, text]) => marked(make("option", { text }), { value })));
    select.value = String(chosen ?? "");
  };
  offer(
    "before",
    hands.map(({ name }, index) => [name, `Before hand ${index + 1}`]),
    entry.before,
  );
  offer(
    "pass",
    possiblePasses(rules.seats).map((pass) => [pass, capital(passNames[pass])]),
    entry.hand.pass,
  );
  offer("dealer", [...game.players.entries()], entry.hand.dealer);
  return details;
}

/**
 * The entry after a choice in one of those lists.
 * @param {Entry} entry
 * @param {HTMLInputElement} list
 * @returns {Entry}
 */
export function chosenIn(entry, { name, value }) {
  if (name === "before") return { ...entry, before: value || null };
  return noting(entry, name === "pass" ? { pass: value || undefined } : { dealer: value ? Number(value) : undefined });
}
