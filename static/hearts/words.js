// Hands and results in the table's words.
/** @import { Game } from "./hand.js" */
/** @import { Turn } from "./passing.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Row, Sheet } from "./sheet.js" */
import { passNames } from "../shipped/book.js";
import { sideNames } from "./names.js";
import { say } from "./sayings.js";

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

/** @param {string} when as year-month-day, or empty */
export function day(when) {
  const [year, month, date] = when.split("-").map(Number);
  return when
    ? `${date} ${"JanFebMarAprMayJunJulAugSepOctNovDec".slice(3 * month - 3, 3 * month)} ${year}`
    : say("no date");
}

/** @param {number[]} points @param {Game} game */
export function pointsLine(points, game) {
  return sideNames(game)
    .map((name, side) => `${name} ${signed(points[side])}`)
    .join(", ");
}

/** As someone would call it across the table. @param {string} pass */
export const passCall = (pass) => (pass === "hold" ? say("hold") : say("pass", { way: passNames[pass] }));

/** @param {Turn} turn @param {Game} game */
export const turnLine = (turn, game) => say("turn", { call: passCall(turn.pass), dealer: game.players[turn.dealer] });

/** @param {Sheet} sheet */
export function verdict({ status, game, winners, leaders }) {
  if (status !== "finished") return say(status);
  const names = listed(winners.map((seat) => game.players[seat]));
  if (leaders.length > 1) return say("shared win", { names });
  return say(winners.length === 1 ? "win" : "partners' win", { names });
}

/** @param {Row} row @param {Game} game @param {number} [room] for each name */
export function moonLine({ moon }, game, room) {
  return moon ? `${sideNames(game, room)[moon.side]} ${say("shot", { feat: moon.sun ? "sun" : "moon" })}` : "";
}
