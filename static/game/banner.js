// The top of the screen: the pass reminder, or who won.
/** @import { Sheet } from "../hearts/sheet.js" */
import { receivers } from "../hearts/table.js";
import { shortened } from "../text/short_names.js";
import { capital, howItEnded, passCall, verdict } from "../text/words.js";
import { fitText } from "../ui/fit_text.js";
import { make, one, withAttributes } from "../ui/templates.js";

/** @param {Sheet} sheet @param {boolean} deleted */
export function drawHeadline(sheet, deleted) {
  const { table, rules, next, ending, counted, winners } = sheet;
  if (deleted) return make("deleted");
  if (!next) return make("verdict", { crown: winners.length > 0, verdict: verdict(sheet), how: howItEnded(sheet) });
  const limit = rules.hand_limit && !ending ? ` of ${rules.hand_limit}` : "";
  const { players } = table;
  const words = capital(passCall(next.pass, rules));
  const call = make("pass-reminder", {
    call: words,
    hand: `${ending ? "Tiebreak hand" : "Hand"} ${counted.length + 1}${limit}`,
    dealer: shortened(players, 10)[next.dealer],
    spoken: receivers(table, next)
      ?.flatMap((other, seat) => (other === null ? [] : `${players[seat]} passes to ${players[other]}.`))
      .join(" "),
  });
  withAttributes(one(call, ".arrow"), { "data-pass": next.pass });
  // A table's link can't change the pass or the dealer, so there the reminder is no link.
  if (document.documentElement.dataset.table) for (const name of ["href", "data-go"]) call.removeAttribute(name);
  return call;
}

/** The pass gets one line, or two small ones, so that the banner keeps its height. @param {HTMLElement} headline */
export function fitHeadline(headline) {
  const call = one(headline, "#pass h1");
  if (!call) return;
  fitText(headline, () => call.offsetHeight <= 35 && call.scrollWidth <= call.clientWidth + 2);
  fitText(one(headline, ".who-deals > span"));
}
