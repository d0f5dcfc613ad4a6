// Put hands in the order that they were played, as when the scorer changed during an outage.
/** @import { NamedHand } from "./changes.js" */
/** @import { Ledger } from "./local_game.js" */
/** @import { Ask } from "./rebase.js" */
import { factsOf } from "../hearts/hand.js";
import { Refused } from "../hearts/sayings.js";
import { named, newToken } from "./changes.js";
import { makingNow } from "./consequences.js";
import { shown } from "./local_game.js";
import { seatingOf } from "./participants.js";
import { landsWithItsPeople } from "./rebase.js";
import { deciding } from "./reconcile.js";

/**
 * An ask's hand, and those that this phone entered after it, go before the other phone's. Throws `Refused`.
 * @param {Ledger} ledger
 * @param {string} token
 * @returns {Ledger}
 */
export function puttingFirst(ledger, token) {
  const { reordering } = ledger.asks.find((ask) => ask.token === token) ?? {};
  if (!reordering) return ledger;
  return reordering.names.reduce((earlier, name) => puttingBefore(earlier, name, reordering.before), ledger);
}

/**
 * Throws `Refused`.
 * @param {Ledger} ledger
 * @param {string} name of a hand on the sheet, or the token of an ask
 * @param {string} before another hand's name
 * @returns {Ledger}
 */
export function puttingBefore(ledger, name, before) {
  const { game } = shown(ledger);
  const names = game.hands.map((hand) => hand.name);
  if (!names.includes(before)) throw new Refused("the game has changed again; look once more");
  const follows = names.slice(0, names.indexOf(before));
  const saved = named(game.hands, name);
  /** @type {Ask | undefined} */
  const ask = saved
    ? { token: newToken(), hand: factsOf(saved), seating: seatingOf(game, names.indexOf(name)) }
    : ledger.asks.find(({ token }) => token === name);
  if (!ask || follows.includes(name)) return ledger;

  const lifted = saved ? lifting(ledger, saved) : ledger;
  const asks = [...ledger.asks.filter((other) => other !== ask), { ...ask, follows }];
  const placed = deciding({ ...lifted, asks }, ask.token, "add");
  if (!landsWithItsPeople(ask, shown(placed).game))
    throw new Refused("other people were playing at that place in the game");
  return placed;
}

/**
 * Takes a hand off the sheet with its own pass and dealer, which a deletion would leave to the next hand.
 * @param {Ledger} ledger
 * @param {NamedHand} hand
 */
function lifting(ledger, hand) {
  const { name } = hand;
  // Where the dealer sits out, the cards fit no other dealer.
  const dealer = shown(ledger).game.rules.dealer_sits_out ? hand.dealer : undefined;
  const inTurn = factsOf({ ...hand, pass: undefined, dealer });
  const plain = makingNow(ledger, { kind: "correct", name, hand: inTurn, token: newToken() });
  return makingNow(plain, { kind: "delete", name, token: newToken() });
}
