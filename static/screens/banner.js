// The top of the screen: the pass reminder, or who won.
/** @import { Sheet } from "../hearts/sheet.js" */
import { shortened } from "../hearts/names.js";
import { receivers } from "../hearts/passing.js";
import { say } from "../hearts/sayings.js";
import { capital, passCall, plural, signed, verdict } from "../hearts/words.js";
import { make, marked, one } from "./kit.js";

/** @param {Sheet} sheet @param {boolean} deleted */
export function drawCall(sheet, deleted) {
  const { game, rules, next, ending, counted, winners } = sheet;
  if (deleted) return make("deleted");
  if (!next) {
    const how = winners.length
      ? say(ending ? "with" : "called with", { total: signed(sheet.totals[sheet.leaders[0]]) })
      : say("no winner");
    return make("verdict", {
      crown: winners.length > 0,
      verdict: verdict(sheet),
      how: `${how}, after ${plural(counted.length, "hand")}`,
    });
  }
  const limit = rules.hand_limit && !ending ? ` of ${rules.hand_limit}` : "";
  const to = receivers(next.pass, rules.seats);
  const call = make("call", {
    call: capital(passCall(next.pass)),
    hand: `${ending ? "Tiebreak hand" : "Hand"} ${counted.length + 1}${limit}`,
    dealer: shortened(game.players, 10)[next.dealer],
    spoken: to?.map((other, seat) => `${game.players[seat]} passes to ${game.players[other]}.`).join(" "),
  });
  marked(one(call, ".arrow"), { "data-pass": next.pass });
  return call;
}
