// How to deal, on the first hand and after a change of players.
/** @import { Sheet } from "../hearts/sheet.js" */
import { dealOf } from "../hearts/deal.js";
import { face } from "../hearts/rules.js";
import { message } from "./messages.js";
import { listed, passCall } from "./words.js";

/** @param {Sheet["table"]} table */
function dealLine({ rules, size }) {
  const { each, removed, spare } = dealOf(rules, size);
  if (removed.length) return message("deal without", { each, cards: listed(removed.map(face)) });
  return message(spare ? "deal with spares" : "deal all", { each, spare });
}

/** How to deal the first hand, unless it is the usual 13 each from a whole pack. @param {Sheet} sheet */
export const firstDeal = ({ next, rows, table }) => (next && !rows.length && table.size !== 4 ? dealLine(table) : "");

/**
 * What the table must know before the next deal, once its players have changed. Empty if nothing.
 * @param {Sheet} before
 * @param {Sheet} after
 */
export function dealNews(before, after) {
  const { table, next, rules } = after;
  if (!before.next || !next || table.size === before.table.size) return "";
  const dealer = table.players[next.dealer];
  return [
    dealLine(table),
    next.pass !== before.next.pass &&
      message(next.pass === "hold" ? "now no pass" : "pass changed", { call: passCall(next.pass, rules) }),
    dealer !== before.table.players[before.next.dealer] && message("dealer changed", { dealer }),
  ]
    .filter(Boolean)
    .join(" ");
}
