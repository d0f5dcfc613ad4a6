// A game as this phone entered it, for a file that must hold what no host has.
/** @import { KeptGame } from "./changes.js" */
/** @import { Ledger } from "./local_game.js" */
/** @import { Ask } from "./rebase.js" */
import { Refused } from "../hearts/sayings.js";
import { copyApart } from "./another_game.js";
import { named } from "./changes.js";
import { shown } from "./local_game.js";
import { resending } from "./lost.js";
import { deciding } from "./reconcile.js";

/**
 * With whatever the host has lost, and with this phone's count of each hand in dispute. The host has the other count.
 * @param {Ledger} ledger
 * @returns {KeptGame}
 */
export function ownCopy(ledger) {
  const whole = (ledger.lost ?? []).reduce((rest, { token }) => resending(rest, token, true), ledger);
  return copyApart(whole) ?? shown(whole.asks.reduce(withOwnHand, whole)).game;
}

/** A hand that the game's rules or seats no longer allow can't be in a file. @param {Ledger} ledger @param {Ask} ask */
function withOwnHand(ledger, { hand, token, rival = "" }) {
  if (!hand) return ledger;
  try {
    return deciding(ledger, token, named(shown(ledger).game.hands, rival) ? "replace" : "add");
  } catch (error) {
    if (error instanceof Refused) return ledger;
    throw error;
  }
}
