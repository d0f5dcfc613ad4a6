// A game that is over: the places, and the buttons for what comes next.
/** @import { Sheet } from "../../hearts/sheet.js" */
/** @import { GameState } from "../../sync/changes.js" */
import { sideNames } from "../../text/short_names.js";
import { listed, ordinal, plural } from "../../text/words.js";
import { make, one, showTotal } from "../../ui/templates.js";

/** @param {Sheet} sheet @param {GameState} game @param {boolean} hasRematch whether its rematch has begun */
export function drawResult(sheet, game, hasRematch) {
  const { winners, leaders, places, totals, counted } = sheet;
  const result = make("result", {
    deleted: game.deleted,
    kept: !game.deleted,
    swap: !hasRematch,
    rematch: !game.deleted && (hasRematch ? "Go to the rematch" : "Rematch"),
    tied: !game.deleted && sheet.tied,
    left: listed(sheet.left.map((seat) => sheet.table.players[seat])),
    leavers: sheet.left.length > 0,
    early: !game.deleted && sheet.stoppedEarly,
  });
  const names = sideNames(sheet.table);
  for (const side of sheet.ranked) {
    const moons = counted.filter(({ moon }) => moon?.side === side).length;
    const place = make("place", {
      place: winners.length > 0 && ordinal(places[side]),
      name: names[side],
      shot: moons > 0,
      moons: plural(moons, "moon"),
    });
    place.classList.toggle("won", winners.length > 0 && leaders.includes(side));
    one(result, ".places").append(showTotal(place, side, totals[side]));
  }
  return result;
}
