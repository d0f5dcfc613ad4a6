// Numbers, hands and results in words. The same as scorekeeper/text/words.py.
/** @import { Move } from "../hearts/hand.js" */
/** @import { Turn } from "../hearts/passing.js" */
/** @import { Rules } from "../hearts/rules.js" */
/** @import { Row, Sheet } from "../hearts/sheet.js" */
/** @import { Table } from "../hearts/table.js" */
import { laterDefaults } from "../generated/rules.js";
import { passNames } from "../generated/text.js";
import { isFriendly } from "../hearts/details.js";
import { message } from "./messages.js";
import { sideNames } from "./short_names.js";

/** With a true minus sign, which is harder to miss than a hyphen. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} place */
export const ordinal = (place) => place + (["st", "nd", "rd"][place - 1] ?? "th");

/** @param {string} clause */
export const capital = (clause) => clause.charAt(0).toUpperCase() + clause.slice(1);

/** @param {string} clause */
export const sentence = (clause) => capital(clause) + (/[.?]$/.test(clause) ? "" : ".");

/** @param {string[]} words */
export const listed = (words) => [words.slice(0, -1).join(", "), words.at(-1)].filter(Boolean).join(" and ");

/** A game's rules line, which also says if it is a friendly. @param {{about: string, counts?: boolean}} game */
export const gameLine = (game) => (isFriendly(game) ? message("friendly", { rules: game.about }) : game.about);

/** @param {string} when as year-month-day, or empty */
export function day(when) {
  const [year, month, date] = when.split("-").map(Number);
  return when
    ? `${date} ${"JanFebMarAprMayJunJulAugSepOctNovDec".slice(3 * month - 3, 3 * month)} ${year}`
    : message("no date");
}

/** @param {number[]} points @param {Table} table */
export function pointsLine(points, table) {
  return table.sides.map((side) => `${sideNames(table)[side]} ${signed(points[side])}`).join(", ");
}

/**
 * As someone would call it across the table. Three cards go without saying.
 * @param {string} pass
 * @param {Rules} rules
 */
export function passCall(pass, { pass_cards }) {
  if (pass === "hold" || pass === "scatter") return message(pass);
  const key = pass_cards === laterDefaults.pass_cards ? "pass" : "pass some";
  return message(key, { count: plural(pass_cards, "card"), way: passNames[pass] });
}

/** @param {Turn} turn @param {Table} table */
export const turnLine = (turn, { rules, players }) =>
  message("turn", { call: passCall(turn.pass, rules), dealer: players[turn.dealer] });

/** The key of the move's message. @param {Omit<Move, "after">} move */
export function moveKind(move) {
  if (move.seat === undefined) return move.dealer_sits_out ? "dealer sits out" : "dealer plays";
  return ["substitute", "joins"].find((kind) => kind in move) ?? "leaves";
}

/** @param {Move} move @param {Table} table as it was just before */
export function moveLine(move, { players, left }) {
  const was = move.seat === undefined ? "" : players[move.seat];
  const comesBack = moveKind(move) === "joins" && left.some((seat) => seat === move.seat);
  const kind = comesBack ? "comes back" : moveKind(move);
  return message(kind, { name: move.substitute ?? was, was, total: signed(move.joins ?? 0) });
}

/** @param {Sheet} sheet */
export function verdict({ status, table, winners, leaders }) {
  if (status !== "finished") return message(status);
  const names = listed(winners.map((seat) => table.players[seat]));
  if (leaders.length > 1) return message("shared win", { names });
  return message(winners.length === 1 ? "win" : "partners' win", { names });
}

/** The line under the verdict. A game known only by its totals has no hands to count. @param {Sheet} sheet */
export function howItEnded({ game, counted, totals, leaders, winners, ending, exact }) {
  const how = exact.length ? "exactly" : ending ? "with" : "called with";
  const line = message(winners.length ? how : "no winner", { total: signed(totals[leaders[0]]) });
  return game.opening ? line : `${line}, after ${plural(counted.length, "hand")}`;
}

/** @param {Row} row @param {number} [room] for each name */
export function moonLine({ moon, table }, room) {
  return moon ? `${sideNames(table, room)[moon.side]} ${message("shot", { feat: moon.sun ? "sun" : "moon" })}` : "";
}
