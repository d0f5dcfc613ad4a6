// What there is to celebrate in a game as it stands. The same as `_moment` in scorekeeper/web/game/watch.py.
/** @import { Sheet } from "../hearts/sheet.js" */
/** @import { Moment } from "../ui/celebration.js" */
import { moonLine, verdict } from "../text/words.js";

/** @param {string} game @param {Sheet} sheet @returns {Moment} */
export function momentOf(game, sheet) {
  const last = sheet.counted.at(-1);
  return {
    game,
    hands: sheet.counted.length,
    moons: sheet.counted.filter(({ moon }) => moon).length,
    moon: last ? moonLine(last) : "",
    win: sheet.winners.length ? verdict(sheet) : "",
  };
}
