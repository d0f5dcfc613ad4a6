// What happens to a local game when another phone has acted too.
/** @import { Hand } from "../../hearts/hand.js" */
/** @import { Intent, GameState, SavedHand } from "../changes.js" */
/** @import { Answer, Draft, LocalGame, Snapshot } from "../local_game.js" */
/** @import { Conflict } from "./rebase.js" */
import { factsOf, samePlay } from "../../hearts/hand.js";
import { cycleAt } from "../../hearts/passing.js";
import { Refused } from "../../hearts/problems.js";
import { replay } from "../../hearts/sheet.js";
import { firstTable, schedule } from "../../hearts/table.js";
import { applyChecked, tryChecked } from "../change_checks.js";
import { applyChange, findHand, newToken } from "../changes.js";
import { addNewChange } from "../consequences.js";
import { addChanges, startGame, timelineOf, withoutDraft } from "../local_game.js";
import { carryHand, occupantsIn, participantsOf } from "../participants.js";
import { isStillLost, lossIn, withNewHandIds } from "./lost_changes.js";
import { merge } from "./merge.js";
import { keepsItsParticipants, placeAfter } from "./rebase.js";
import { carryIntent } from "./table_changes.js";

/**
 * Saves a draft, merging it with whatever has arrived since it was begun. Throws `Refused`.
 * @param {LocalGame} localGame @param {string} screen @param {Draft} draft @param {Intent & {hand: Hand}} intent
 * @returns {LocalGame}
 */
export function saveDraft(localGame, screen, draft, intent) {
  const { game, past, future } = timelineOf(localGame);
  const rest = withoutDraft(localGame, screen, draft.token);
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

/** @param {SavedHand[]} duplicates @param {GameState} game */
function duplicateNotice(duplicates, game) {
  const duplicate = duplicates.at(-1);
  return (
    duplicate?.by &&
    `Hand ${game.hands.findIndex(({ name }) => name === duplicate.name) + 1} was already recorded on ${duplicate.by}.`
  );
}

/**
 * What a choice would do now, or nothing where it is no choice. “add” keeps a hand with the people for whom it was
 * entered, if it can. “after” then gives it to those who came since.
 * @param {Conflict} conflict
 * @param {GameState} game
 * @param {string} choice
 * @returns {Intent | undefined}
 */
export function intentForChoice(conflict, game, choice) {
  if (!conflict.hand)
    return choice === "add"
      ? conflict.intent && carryIntent(conflict.intent, conflict.seating ?? game, game)
      : undefined;
  const hand = factsOf(carryHand(conflict.hand, conflict.seating ?? game, game));
  const counterpart = findHand(game.hands, conflict.rival ?? "");
  if (choice === "replace") {
    return counterpart && !samePlay(counterpart, hand)
      ? {
          kind: "correct",
          name: counterpart.name,
          hand: factsOf({ pass: counterpart.pass, dealer: counterpart.dealer, ...hand }),
        }
      : undefined;
  }
  const index = placeAfter(conflict.follows ?? [], game);
  const before = game.hands[index]?.name ?? null;
  const occupants = conflict.seating ? occupantsIn(conflict.seating, game) : [];
  const dealer = game.rules.dealer_sits_out && schedule(game)[index].table.filled.find((seat) => !occupants[seat]);
  /** @param {Hand} facts @returns {Intent} */
  const inTurn = (facts) =>
    before || !replay(game).next ? { kind: "insert", before, hand: facts } : { kind: "hand", hand: facts };
  /** @type {Intent[]} */
  const ways = [inTurn(hand), { kind: "insert", before, hand, ahead: true }];
  if (typeof dealer === "number") ways.push(inTurn({ ...hand, dealer }));
  const outcomes = ways.map(
    (way) => tryChecked({ game, past: [], future: [] }, { ...way, token: conflict.token })?.game,
  );
  const fitting = outcomes.findIndex((outcome) => outcome && keepsItsParticipants(conflict, outcome));
  if (choice === "add") return ways[Math.max(0, fitting)];
  return fitting > 0 && outcomes[0] ? ways[0] : undefined;
}

/**
 * Carries out the table's choice. That is a change like any other, and may meet a new conflict.
 * @param {LocalGame} localGame
 * @param {string} token
 * @param {string} choice add, after, replace or discard
 * @returns {LocalGame}
 */
export function resolveConflict(localGame, token, choice) {
  const conflict = localGame.asks.find((each) => each.token === token);
  const rest = { ...localGame, asks: localGame.asks.filter((each) => each !== conflict), apart: undefined };
  if (!conflict || choice === "discard") return rest;
  const intent = intentForChoice(conflict, timelineOf(localGame).game, choice);
  if (!intent) throw new Refused("the game has changed again; look once more");
  applyChecked(timelineOf(localGame), { ...intent, token });
  return addNewChange(rest, { ...intent, token });
}

/**
 * Rewrites a whole game as waiting changes, so that the host gets it as a new one.
 * @param {LocalGame} localGame
 * @param {string} [follows] the game whose rematch it is
 * @param {GameState} [game]
 * @returns {LocalGame}
 */
export function asNewGame(localGame, follows, game = timelineOf(localGame).game) {
  const { about, played_on } = game;
  const { filled, rules } = firstTable(game);
  const players = filled.map((seat) => game.players[seat]);
  const passing = cycleAt(rules.passing, rules.starters, players.length - rules.dealer_sits_out);
  const fresh = startGame(localGame.uid, { players, rules: { ...game.rules, passing }, about, played_on, follows });
  const blank = timelineOf(fresh).game;
  const { localGame: kept, game: copy, renamed } = withNewHandIds(localGame, game, game.hands);
  const { changes, conflicts } = merge(blank, copy, blank, { unusedTokens: renamed });
  return { ...addChanges(fresh, ...changes), asks: [...conflicts, ...kept.asks], drafts: kept.drafts, lost: kept.lost };
}

/**
 * Takes in a snapshot that has another phone's changes, or that lacks some which the host once confirmed.
 * @param {LocalGame} localGame
 * @param {Answer} answer
 * @returns {LocalGame}
 */
export function mergeReply(localGame, { outcome, landed = 0, why, word: snapshot }) {
  if (!snapshot) return localGame;
  const loss = outcome === "restored" && lossIn(localGame, snapshot);
  const earlier = localGame.lost?.filter((each) => isStillLost(each, snapshot)) ?? [];
  if (loss) return { ...localGame, word: snapshot, waiting: [], stranded: undefined, lost: [loss, ...earlier] };
  return { ...rebaseWaiting(localGame, snapshot, landed, outcome === "refused" ? why : undefined), lost: earlier };
}

/**
 * Whether this phone's hands may be those of another game: the two versions have no hand from before they parted and
 * mostly disagree, and either each phone began its own or the other has played to the end.
 * @param {LocalGame} localGame
 * @param {Snapshot} snapshot
 * @param {GameState} base
 * @param {ReturnType<typeof merge>} outcome
 */
function mayBeAnotherGame(localGame, snapshot, base, { conflicts, duplicates }) {
  const doubted = conflicts.filter(({ hand }) => hand).length;
  if (base.hands.length || !snapshot.game.hands.length || !doubted || doubted < duplicates.length) return false;
  return localGame.word?.id !== snapshot.id || (snapshot.game.hands.length > 1 && !replay(snapshot.game).next);
}

/**
 * The local game with its waiting changes carried over to a newer snapshot.
 * @param {LocalGame} localGame
 * @param {Snapshot} snapshot
 * @param {number} landed how many of them the host has
 * @param {string} [doubtAll] a reason to ask about all the rest
 * @returns {LocalGame}
 */
function rebaseWaiting(localGame, snapshot, landed, doubtAll) {
  const base = timelineOf(localGame, localGame.waiting.slice(0, landed)).game;
  const waiting = localGame.waiting.slice(landed);
  const { game: mine, past } = timelineOf(localGame);
  const unusedTokens = waiting.filter(({ kind }) => kind === "hand" || kind === "insert").map(({ token }) => token);
  const options = { unusedTokens, steps: [...past, ...snapshot.past], doubtAll };
  const usual = merge(base, mine, snapshot.game, options);
  // Nothing goes into a game that may not be this phone's until the table has said that it is.
  const isApart = mayBeAnotherGame(localGame, snapshot, base, usual);
  const { game, changes, conflicts, duplicates, theirChanges } = isApart
    ? merge(base, mine, snapshot.game, { ...options, doubtAll: doubtAll ?? "it may belong to another game" })
    : usual;
  // A conflict is resolved when an equal hand arrives from another phone.
  const unresolved = localGame.asks.filter(({ hand, seating }) => {
    const index = theirChanges.findIndex(
      (their) => hand && samePlay(their, carryHand(hand, seating ?? snapshot.game, snapshot.game)),
    );
    duplicates.push(...(index < 0 ? [] : theirChanges.splice(index, 1)));
    return index < 0;
  });
  // A draft that was begun after this phone's hands now follows their duplicates and counterparts. It must still be
  // compared with any other hand that arrived.
  const unseen = theirChanges.filter(
    ({ name }) => !findHand(base.hands, name) && !conflicts.some(({ rival: counterpart }) => counterpart === name),
  );
  const hands = game.hands.filter(({ name }) => !findHand(unseen, name));
  const drafts = Object.entries(localGame.drafts).map(([screen, draft]) => {
    const follows = !screen && conflicts.length > 0 && draft.begunOn.hands.at(-1)?.name === mine.hands.at(-1)?.name;
    return [
      screen,
      follows
        ? { ...draft, begunOn: { ...participantsOf(game), cast: occupantsIn(draft.begunOn, game), hands } }
        : draft,
    ];
  });
  return {
    ...localGame,
    word: snapshot,
    drafts: Object.fromEntries(drafts),
    stranded: undefined,
    waiting: changes,
    asks: [...unresolved, ...conflicts],
    apart: isApart ? { game: mine, asks: conflicts.map(({ token }) => token) } : localGame.apart,
    told: duplicateNotice(duplicates, snapshot.game),
  };
}
