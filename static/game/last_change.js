// Under the pad: the last change, and the way to take it back.
/** @import { Sheet } from "../hearts/sheet.js" */
/** @import { Timeline } from "../sync/changes.js" */
/** @import { NightPlace } from "../sync/local_game.js" */
import { replay } from "../hearts/sheet.js";
import { applyChange } from "../sync/changes.js";
import { dealNews, firstDeal } from "../text/deal_news.js";
import { message } from "../text/messages.js";
import { moonLine, pointsLine, sentence, signed, turnLine, verdict } from "../text/words.js";
import { fill, one } from "../ui/templates.js";

/**
 * @param {HTMLElement} last
 * @param {Timeline} timeline
 * @param {Sheet} sheet
 * @param {{news?: string, undecided?: string | false, night?: NightPlace}} state
 */
export function paintLastChange(last, timeline, sheet, { news: told, undecided, night }) {
  const { game, past, future } = timeline;
  const news = told || newDeal(timeline, sheet);
  const [undo, redo] = [past.at(-1), future.at(-1)].map((step) =>
    step && (night?.kinds?.includes(step.kind) ?? true) ? step : undefined,
  );
  const isQuiet = !news && !undecided && !redo && !game.deleted;
  const row = undo?.kind === "hand" && !news && !undecided && !redo ? sheet.rows.at(-1) : undefined;
  fill(last, {
    news: !undecided && news,
    seated:
      isQuiet &&
      night &&
      sheet.next &&
      !sheet.rows.length &&
      message("night seats", { names: sheet.table.filled.map((seat) => sheet.table.players[seat]).join(", ") }),
    deal: isQuiet && firstDeal(sheet),
    decide: undecided,
    shot: Boolean(row?.moon),
    shooter: row && `${moonLine(row, 12)}!`,
    saved: Boolean(row && !row.moon),
    number: row?.number,
    points: row?.table.sides.map((side) => signed(row.points[side])).join(" · "),
  });
  fill(one(last, "#undo"), { title: undo?.title, by: undo?.by ?? "this phone" }).hidden = !undo || game.deleted;
  fill(one(last, "#redo"), { title: redo?.title }).hidden = !redo || Boolean(news || undecided);
}

/**
 * How to deal now, if the last change altered how many play. It is derived, so that every phone shows it.
 * @param {Timeline} timeline
 * @param {Sheet} sheet
 */
function newDeal(timeline, sheet) {
  const last = timeline.past.at(-1);
  if (!last || timeline.future.length || !["move", "rules"].includes(last.kind)) return "";
  return dealNews(replay(applyChange(timeline, { kind: "undo", of: last.token, token: "" }).game), sheet);
}

/** What a screen reader hears after a change. @param {Sheet} sheet */
export function spoken(sheet) {
  return `${pointsLine(sheet.totals, sheet.table)}. ${sentence(sheet.next ? turnLine(sheet.next, sheet.table) : verdict(sheet))}`;
}
