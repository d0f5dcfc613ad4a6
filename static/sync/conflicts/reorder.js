// Put hands in the order that they were played, as when the scorer changed during an outage.
/** @import { SavedHand } from "../changes.js" */
/** @import { LocalGame } from "../local_game.js" */
/** @import { Conflict } from "./rebase.js" */
import { factsOf } from "../../hearts/hand.js";
import { Refused } from "../../hearts/problems.js";
import { findHand, newToken } from "../changes.js";
import { addNewChange } from "../consequences.js";
import { timelineOf } from "../local_game.js";
import { participantsOf } from "../participants.js";
import { keepsItsParticipants } from "./rebase.js";
import { resolveConflict } from "./reconcile.js";

/**
 * An ask's hand, and those that this phone entered after it, go before the other phone's. Throws `Refused`.
 * @param {LocalGame} localGame
 * @param {string} token
 * @returns {LocalGame}
 */
export function putFirst(localGame, token) {
  const { reordering } = localGame.asks.find((conflict) => conflict.token === token) ?? {};
  if (!reordering) return localGame;
  return reordering.names.reduce((earlier, name) => putBefore(earlier, name, reordering.before), localGame);
}

/**
 * Throws `Refused`.
 * @param {LocalGame} localGame
 * @param {string} name of a hand on the sheet, or the token of an ask
 * @param {string} before another hand's name
 * @returns {LocalGame}
 */
export function putBefore(localGame, name, before) {
  const { game } = timelineOf(localGame);
  const names = game.hands.map((hand) => hand.name);
  if (!names.includes(before)) throw new Refused("the game has changed again; look once more");
  const follows = names.slice(0, names.indexOf(before));
  const saved = findHand(game.hands, name);
  /** @type {Conflict | undefined} */
  const conflict = saved
    ? { token: newToken(), hand: factsOf(saved), seating: participantsOf(game, names.indexOf(name)) }
    : localGame.asks.find(({ token }) => token === name);
  if (!conflict || follows.includes(name)) return localGame;

  const without = saved ? takeOffSheet(localGame, saved) : localGame;
  const conflicts = [...localGame.asks.filter((other) => other !== conflict), { ...conflict, follows }];
  const placed = resolveConflict({ ...without, asks: conflicts }, conflict.token, "add");
  if (!keepsItsParticipants(conflict, timelineOf(placed).game))
    throw new Refused("other people were playing at that place in the game");
  return placed;
}

/**
 * Takes a hand off the sheet with its own pass and dealer, which a deletion would leave to the next hand.
 * @param {LocalGame} localGame
 * @param {SavedHand} hand
 */
function takeOffSheet(localGame, hand) {
  const { name } = hand;
  // Where the dealer sits out, the cards fit no other dealer.
  const dealer = timelineOf(localGame).game.rules.dealer_sits_out ? hand.dealer : undefined;
  const inTurn = factsOf({ ...hand, pass: undefined, dealer });
  const plain = addNewChange(localGame, { kind: "correct", name, hand: inTurn, token: newToken() });
  return addNewChange(plain, { kind: "delete", name, token: newToken() });
}
