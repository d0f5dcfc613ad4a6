// Adds a new change's side effects to it: a rematch's date, a tiebreak's hand limit, or the turn that a join keeps.
// They are stored in the change and not worked out on replay, so that an earlier release's changes keep their meaning.
/** @import { Change, Timeline } from "./changes.js" */
/** @import { LocalGame } from "./local_game.js" */
import { tiebreakLimit } from "../hearts/after_result.js";
import { applyChange } from "./changes.js";
import { dateAt, eveningAt } from "./days.js";
import { addChanges, timelineOf } from "./local_game.js";
import { rematchStem } from "./rematch_uids.js";

/**
 * As `addChanges`, for what someone has just done on the screen. Throws `Refused`.
 * @param {LocalGame} localGame
 * @param {Change} change
 */
export function addNewChange(localGame, change) {
  const timeline = timelineOf(localGame);
  switch (change.kind) {
    case "hand":
      if (!isRematch(localGame) || !beginsLate(timeline)) return addChanges(localGame, change);
      return addChanges(localGame, { ...change, played_on: dateAt(Date.now()) });
    case "move":
      return addChanges(localGame, "joins" in change.move && !change.before ? { ...change, keepsTurn: true } : change);
    case "insert":
    case "correct":
    case "delete":
      return addChanges(localGame, { ...change, ...newLimit(timeline, change) });
    default:
      return addChanges(localGame, change);
  }
}

/** @param {LocalGame} localGame */
function isRematch({ uid, waiting: [first] }) {
  return first?.kind === "start" ? Boolean(first.follows) : Boolean(rematchStem(uid));
}

/** Whether nothing was played on the day that the game was started, and nobody chose its date. @param {Timeline} timeline */
function beginsLate({ game, past }) {
  const isSettled = past.some(
    ({ kind, to }) => kind === "hand" || (kind === "details" && (to.played_on ?? game.played_on) !== game.played_on),
  );
  return (
    !game.hands.length && !game.opening && !isSettled && game.played_on !== "" && game.played_on < eveningAt(Date.now())
  );
}

/**
 * The hand limit that a game which was played on needs after this change, if it needs another.
 * @param {Timeline} timeline
 * @param {Change} change
 */
function newLimit(timeline, change) {
  const { game } = timeline;
  if (!game.chosen) return {};
  const after = applyChange(timeline, change).game;
  const index = game.hands.findIndex(({ name }, place) => name !== after.hands[place]?.name);
  const limit = tiebreakLimit(game, after, index < 0 ? game.hands.length : index, game.chosen.hand_limit);
  return limit === null || limit === game.rules.hand_limit ? {} : { limit };
}
