// The small screens that open over a game without the host: More, the pass and dealer, and the big scores.
/** @import { Sheet } from "../hearts/sheet.js" */
/** @import { KeptGame } from "../sync/changes.js" */

import { possiblePasses } from "../hearts/checks.js";
import { sideNames } from "../hearts/names.js";
import { capital, day, moonLine, plural, signed, verdict } from "../hearts/words.js";
import { passNames } from "../shipped/book.js";
import { make, marked, one, showTotal } from "./kit.js";

/** @param {Sheet} sheet @param {KeptGame} game */
export function drawMore({ next, rows }, game) {
  const playing = Boolean(next) && !game.deleted;
  return make("more", {
    playing,
    callable: playing && rows.length > 0,
    kept: !game.deleted,
    about: game.about,
    day: day(game.played_on),
  });
}

/** @param {Sheet} sheet */
export function drawTurn({ game, rules, next }) {
  const form = make("turn");
  /** @param {string} name @param {[string | number, string][]} choices @param {unknown} chosen */
  const offer = (name, choices, chosen) => {
    for (const [value, text] of choices) {
      const tile = make("tile", { text });
      marked(one(tile, "input"), { name, value }).defaultChecked = value === chosen;
      one(form, `#${name}`).append(tile);
    }
  };
  offer(
    "passing",
    possiblePasses(rules.seats).map((pass) => [pass, capital(passNames[pass])]),
    next?.pass,
  );
  offer("dealer", [...game.players.entries()], next?.dealer);
  return form;
}

/** The turn chosen on that form. @param {HTMLElement} form */
export function turnIn(form) {
  return { pass: one(form, "[name=passing]:checked").value, dealer: Number(one(form, "[name=dealer]:checked").value) };
}

/** @param {Sheet} sheet */
export function drawBoard({ game, totals, leaders, counted, status }) {
  const board = make("board");
  board.classList.toggle("many", totals.length > 6);
  for (const [side, name] of sideNames(game, 20).entries()) {
    const leads =
      leaders.includes(side) && (status === "finished" || (status === "playing" && leaders.length < totals.length));
    const gain = counted.at(-1)?.points[side];
    const line = make("big", {
      name,
      crown: leads,
      gain: gain !== undefined && `${gain < 0 ? "" : "+"}${signed(gain)}`,
    });
    one(line, ".who b").classList.toggle("lengthy", name.length > 8);
    line.classList.toggle("leads", leads);
    board.append(showTotal(line, side, totals[side]));
  }
  return board;
}

/**
 * A few lines to paste into a chat.
 * @param {Sheet} sheet
 * @param {KeptGame} game
 */
export function summary(sheet, game) {
  const names = sideNames(game);
  const moons = sheet.counted.filter(({ moon }) => moon).slice(0, 5);
  return [
    ["♥ Hearts", game.played_on && day(game.played_on), game.about].filter(Boolean).join(" · "),
    `${verdict(sheet)} after ${plural(sheet.counted.length, "hand")}.`,
    ...sheet.ranked.map((side) => `${sheet.places[side]}. ${names[side]} ${signed(sheet.totals[side])}`),
    ...moons.map((row) => `${moonLine(row, game)} in hand ${row.number}.`),
  ].join("\n");
}
