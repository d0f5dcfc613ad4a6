// Whether a game counts, and whether its date and note can be stored. The same as in scorekeeper/hearts/game.py.
import { limits } from "../generated/rules.js";
import { isPlainText, tidy } from "./names.js";
import { reason } from "./problems.js";

/** Catches a mistyped year. @param {string} day @param {string} today */
export function dateProblem(day, today) {
  const [year] = day.split("-");
  const [earliest, latest] = [limits.earliestYear, Number.parseInt(today, 10) + 1];
  return earliest <= Number(year) && Number(year) <= latest
    ? null
    : reason("unlikely year", { earliest, latest, year });
}

/** A game from a file, or one that an earlier release stored, counts without saying so. @param {{counts?: boolean}} game */
export const isFriendly = ({ counts }) => counts === false;

/** @param {string} note */
export function noteProblem(note) {
  const { length } = [...note];
  if (length > limits.longestNote) return reason("long note", { most: limits.longestNote, length });
  return isPlainText(tidy(note)) ? null : reason("control in note");
}
