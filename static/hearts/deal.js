// How the pack is dealt at a table of this size.
/** @import { Rules } from "./rules.js" */
import { variants } from "../generated/rules.js";

const LOW_FIRST = [..."23456789TJQKA"].flatMap((rank) => [..."DCS"].map((suit) => rank + suit));

/**
 * A card that scores stays in the pack. The lowest that doesn't goes instead, from the same suit if possible.
 * @param {Rules} rules
 * @param {number} size how many play
 */
export function dealOf(rules, size) {
  const usual = variants[rules.variant].usuallyRemoved[size];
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
