// Saves what was entered on the pad. Another phone may have saved something since the entry was begun.
/** @import { Hand } from "../hearts/hand.js" */
/** @import { Intent } from "./changes.js" */
/** @import { Draft, LocalGame } from "./local_game.js" */
import { samePlay } from "../hearts/hand.js";
import { replay } from "../hearts/sheet.js";
import { applyChange, findHand, newToken, placeAfter } from "./changes.js";
import { duplicateNotice, merge } from "./conflicts/merge.js";
import { addNewChange } from "./consequences.js";
import { timelineOf, withoutDraft } from "./local_game.js";
import { carryHand, participantsOf, partnersDoubt, sameParticipants } from "./participants.js";

/**
 * Saves a draft, merging it with whatever has arrived since it was begun. Throws `Refused`.
 * @param {LocalGame} localGame @param {string} screen @param {Draft} draft @param {Intent & {hand: Hand}} intent
 * @returns {LocalGame}
 */
export function saveDraft(localGame, screen, draft, intent) {
  const { game, past, future } = timelineOf(localGame);
  const rest = withoutDraft(localGame, screen, draft.token);
  const doubt = partnersDoubt(intent.hand, draft.begunOn, game);
  if (intent.kind === "hand" && !doubt && isUndisturbed(localGame, draft, intent.hand))
    return addNewChange(rest, { ...intent, token: draft.token });
  // Two tabs can hold one draft.
  const saved = findHand(game.hands, draft.token) ?? localGame.asks.find(({ token }) => token === draft.token)?.hand;
  if (saved && samePlay(saved, intent.hand)) return rest;
  const token = saved || [...past, ...future].some((step) => step.token === draft.token) ? newToken() : draft.token;

  const hands = draft.begunOn.hands.map((hand) => carryHand(hand, draft.begunOn, game));
  // Each move follows the same hands as it does now, of those on which the entry was begun.
  const handIds = game.hands.map(({ name }) => name);
  const moves = game.moves?.map((move) => ({ ...move, after: placeAfter(handIds.slice(0, move.after), { hands }) }));
  const base = { ...game, hands, moves, upcoming: {}, stopped: null, deleted: false };
  const mine = applyChange({ game: base, past: [], future: [] }, { ...intent, token }).game;
  const { changes, conflicts, duplicates } = merge(base, mine, game, {
    unusedTokens: [token],
    steps: past,
    reasonToAskAll: doubt,
    enteredFor: intent.kind === "hand" ? draft.begunOn : undefined,
  });
  const [change] = changes;
  const last = game.hands.at(-1);
  // A phone that has only just joined or reloaded may be entering the hand that another has saved.
  if (change?.kind === "hand" && last?.by && samePlay(last, change.hand)) {
    const conflict = {
      token,
      hand: change.hand,
      seating: participantsOf(game),
      rival: last.name,
      follows: handIds,
    };
    return { ...rest, asks: [...rest.asks, conflict] };
  }
  return {
    ...changes.reduce(addNewChange, rest),
    asks: [...rest.asks, ...conflicts],
    told: duplicateNotice(duplicates, game),
  };
}

/**
 * Whether nothing has arrived that the next hand must be compared with.
 * @param {LocalGame} localGame
 * @param {Draft} draft
 * @param {Hand} hand
 */
function isUndisturbed(localGame, { token, begunOn }, hand) {
  const { game, past, future } = timelineOf(localGame);
  const last = game.hands.at(-1);
  const isTokenUsed = [...past, ...future, ...localGame.asks].some((each) => each.token === token);
  const handIds = [game, begunOn].map(({ hands }) => hands.map(({ name }) => name).join());
  return (
    handIds[0] === handIds[1] &&
    sameParticipants(begunOn, participantsOf(game)) &&
    !isTokenUsed &&
    !game.deleted &&
    Boolean(replay(game).next) &&
    !(last?.by && samePlay(last, hand))
  );
}
