// How the pack is dealt at a table of this size, and what a change of players means for the next deal.
/** @import { Rules } from "./rules.js" */
/** @import { Sheet } from "./sheet.js" */
import { usuallyRemoved } from "../generated/passages.js";
import { listed, passCall } from "../text/words.js";
import { sayFurther } from "./further.js";
import { face } from "./rules.js";

const LOW_FIRST = [..."23456789TJQKA"].flatMap((rank) => [..."DCS"].map((suit) => rank + suit));

/**
 * A card that scores stays in the pack. The lowest that doesn't goes instead, from the same suit if possible.
 * @param {Rules} rules
 * @param {number} size how many play
 */
export function dealOf(rules, size) {
  const usual = usuallyRemoved[rules.variant][size];
  const removed = [...usual];
  for (const [place, card] of usual.entries()) {
    if (!(card in rules.named)) continue;
    const free = LOW_FIRST.filter((other) => !(other in rules.named) && !removed.includes(other));
    removed[place] = free.find((other) => other[1] === card[1]) ?? free[0];
  }
  const dealt = 52 * rules.copies - removed.length;
  return {
    each: Math.floor(dealt / size),
    removed,
    /** Cards left over, which go to the winner of the first trick. */
    spare: dealt % size,
    firstLead: LOW_FIRST.find((card) => card[1] === "C" && !removed.includes(card)),
  };
}

/** @param {Sheet["table"]} table */
function dealLine({ rules, size }) {
  const { each, removed, spare } = dealOf(rules, size);
  if (removed.length) return sayFurther("deal without", { each, cards: listed(removed.map(face)) });
  return sayFurther(spare ? "deal with spares" : "deal all", { each, spare });
}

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
    next.pass !== before.next.pass && sayFurther("pass changed", { call: passCall(next.pass, rules) }),
    dealer !== before.table.players[before.next.dealer] && sayFurther("dealer changed", { dealer }),
  ]
    .filter(Boolean)
    .join(" ");
}
