// Whether a game's date and note can be stored. The twin of the checks in scorekeeper/hearts/game.py.
import { gameFile } from "../generated/choices.js";
import { isPlainText, refusal, tidy } from "./choosing.js";

/** Catches a mistyped year. @param {string} day @param {string} today */
export function dateProblem(day, today) {
  const [year] = day.split("-");
  const [earliest, latest] = [gameFile.earliestYear, Number.parseInt(today, 10) + 1];
  return earliest <= Number(year) && Number(year) <= latest
    ? null
    : refusal("unlikely year", { earliest, latest, year });
}

/** @param {string} note */
export function noteProblem(note) {
  const { length } = [...note];
  if (length > gameFile.longestNote) return refusal("long note", { most: gameFile.longestNote, length });
  return isPlainText(tidy(note)) ? null : refusal("control in note");
}
