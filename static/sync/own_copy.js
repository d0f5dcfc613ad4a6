// A game as this phone entered it, so that a downloaded file includes the hands that the host lacks.
/** @import { GameState } from "./changes.js" */
/** @import { Conflict } from "./conflicts/rebase.js" */
/** @import { LocalGame } from "./local_game.js" */
import { Refused } from "../hearts/problems.js";
import { findHand } from "./changes.js";
import { copyApart } from "./conflicts/another_game.js";
import { resendLoss } from "./conflicts/lost_changes.js";
import { resolveConflict } from "./conflicts/resolve.js";
import { timelineOf } from "./local_game.js";

/**
 * The game with whatever the host has lost, and with this phone's count of each hand that is in conflict.
 * @param {LocalGame} localGame
 * @returns {GameState}
 */
export function ownCopy(localGame) {
  const whole = (localGame.lost ?? []).reduce((rest, { token }) => resendLoss(rest, token, true), localGame);
  return copyApart(whole) ?? timelineOf(whole.asks.reduce(withOwnHand, whole)).game;
}

/** A hand that the game's rules or seats no longer allow can't be in a file. @param {LocalGame} localGame @param {Conflict} conflict */
function withOwnHand(localGame, { hand, token, rival: counterpart = "" }) {
  if (!hand) return localGame;
  try {
    return resolveConflict(
      localGame,
      token,
      findHand(timelineOf(localGame).game.hands, counterpart) ? "replace" : "add",
    );
  } catch (error) {
    if (error instanceof Refused) return localGame;
    throw error;
  }
}
