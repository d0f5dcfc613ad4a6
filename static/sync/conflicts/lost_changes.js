// Finds the changes that a host lost when it was restored from a backup, and sends them again from this phone's copy.
/** @import { GameState, Step, Timeline } from "../changes.js" */
/** @import { LocalGame, Snapshot } from "../local_game.js" */
import { applyChange, findHand, newToken, resentToken } from "../changes.js";
import { addChanges, timelineOf } from "../local_game.js";
import { merge } from "./merge.js";
import { conflictWithIds } from "./rebase.js";

/**
 * This phone's copy of a game, set aside until the table decides or another phone resends the same changes.
 * @typedef {object} Loss
 * @property {string} token
 * @property {GameState} game
 * @property {GameState} base the game at the backup
 * @property {string} [since] the token of the last step before the backup
 */

/**
 * This phone's copy, waiting changes and all, unless the host has everything that it once confirmed.
 * @param {LocalGame} localGame
 * @param {Snapshot} snapshot from a host that no longer has the local game's version
 * @returns {Loss | undefined}
 */
export function lossIn(localGame, snapshot) {
  const ours = localGame.word;
  // A game that was deleted and then imported again has a new row, and nothing of it was lost.
  if (!ours || (ours.game.deleted && ours.id !== snapshot.id)) return undefined;
  const loss = { token: newToken(), game: ours.game, ...gameAtBackup(ours, snapshot) };
  return isStillLost(loss, snapshot) ? { ...loss, game: timelineOf(localGame).game } : undefined;
}

/**
 * False once the host has had all of it again, even if the table has changed the game since.
 * @param {Loss} loss
 * @param {Snapshot} snapshot
 */
export function isStillLost({ base, game, since }, snapshot) {
  const later = snapshot.past.slice(snapshot.past.findIndex(({ token }) => token === since) + 1);
  /** @type {Timeline} */
  let timeline = snapshot;
  for (const step of [undefined, ...later.reverse()]) {
    if (step) timeline = undoStep(timeline, step);
    const { changes, conflicts } = merge(base, game, timeline.game);
    if (!changes.length && !conflicts.length) return false;
  }
  return true;
}

/**
 * The game as it was at the last change that this phone and the host both have.
 * @param {Snapshot} ours
 * @param {Snapshot} snapshot
 * @returns {Pick<Loss, "base" | "since">}
 */
function gameAtBackup(ours, snapshot) {
  const [mine, theirs] = [ours, snapshot].map(tokensIn);
  const [here, there] = [rewindToShared(ours, theirs), rewindToShared(snapshot, mine)];
  // Only the host can tell what stood at the backup and was undone later. Each snapshot has just its latest steps,
  // so where the host's don't reach a shared one, whichever goes back further is nearer the truth.
  const sameStart = mine.has(snapshot.log?.[0] ?? "");
  const hostKnows = there.past.length > 0 || (sameStart && there.game.hands.length < here.game.hands.length);
  const { game } = hostKnows ? there : here;
  const hands = game.hands.filter(({ name }) => mine.has(name) === theirs.has(name));
  // A player's name belongs to the group, so a renaming that the host lost doesn't count as a change to this game.
  const players = game.players.map(
    (name, seat) => ours.game.players[ours.game.seats?.indexOf(game.seats?.[seat] ?? "") ?? -1] ?? name,
  );
  return { base: { ...game, players, hands }, since: there.past.at(-1)?.token };
}

/** Every change and hand that a snapshot knows of. One that version 2.0 stored has no log. @param {Snapshot} snapshot */
function tokensIn({ log = [], game, past, future }) {
  const steps = [...past, ...future];
  const hands = [game, ...steps.map(({ to }) => to)].flatMap((version) => version.hands ?? []);
  return new Set([...log, ...steps.map(({ token }) => token), ...hands.map(({ name }) => name)]);
}

/**
 * Undoes a timeline to just before its first step that the other history doesn't have.
 * @param {Timeline} timeline
 * @param {Set<string>} shared
 */
function rewindToShared(timeline, shared) {
  const first = timeline.past.findIndex(({ token }) => !shared.has(token));
  return first < 0 ? timeline : timeline.past.slice(first).reduceRight(undoStep, timeline);
}

/** @param {Timeline} timeline @param {Step} step its last */
const undoStep = (timeline, step) => applyChange(timeline, { kind: "undo", of: step.token, token: "" });

/**
 * The changes and conflicts that resending a loss would produce now.
 * @param {LocalGame} localGame
 * @param {Loss} loss
 * @param {boolean} mineFirst the lost hands go before any that were saved since, and aren't compared with them
 */
export function planResend(localGame, { base, game }, mineFirst) {
  const { game: theirs, past } = timelineOf(localGame);
  const missing = game.hands.filter(({ name }) => !findHand(base.hands, name) && !findHand(theirs.hands, name));
  const { renamed, ...fresh } = withNewHandIds(localGame, game, missing);
  const merged = merge(base, fresh.game, theirs, { unusedTokens: renamed, steps: past, mineFirst });
  const sent = [...merged.changes, ...merged.conflicts].map(({ token }) => token);
  /** The lost hands, as this phone's copy numbers them. */
  const numbers = fresh.game.hands.flatMap(({ name }, index) => (sent.includes(name) ? index + 1 : []));
  return { ...merged, localGame: fresh.localGame, numbers };
}

/**
 * Gives back the latest loss. Throws `Refused`.
 * @param {LocalGame} localGame
 * @param {string} token the loss's, so that a second tap resends nothing
 * @param {boolean} mineFirst
 * @returns {LocalGame}
 */
export function resendLoss(localGame, token, mineFirst) {
  const loss = localGame.lost?.find((each) => each.token === token);
  if (!loss) return localGame;
  const plan = planResend(withoutLoss(localGame, token), loss, mineFirst);
  return { ...addChanges(plan.localGame, ...plan.changes), asks: [...plan.localGame.asks, ...plan.conflicts] };
}

/** @param {LocalGame} localGame @param {string} token @returns {LocalGame} */
export const withoutLoss = (localGame, token) => ({
  ...localGame,
  lost: localGame.lost?.filter((loss) => loss.token !== token),
});

/**
 * Hands that are sent a second time need new tokens, since the host takes a token that it knows to mean that all
 * of that phone's earlier changes have arrived. Conflicts and drafts refer to those hand ids, so they change too.
 * @param {LocalGame} localGame
 * @param {GameState} game
 * @param {GameState["hands"]} hands those that get new ids
 */
export function withNewHandIds(localGame, game, hands) {
  const tokens = new Map(hands.map(({ name }) => [name, resentToken()]));
  /** @param {string} handId */
  const newId = (handId) => tokens.get(handId) ?? handId;
  /** @template {Pick<GameState, "hands">} G @param {G} sheet @returns {G} */
  const withNewIds = (sheet) => ({ ...sheet, hands: sheet.hands.map((hand) => ({ ...hand, name: newId(hand.name) })) });
  const conflicts = localGame.asks.map((conflict) => conflictWithIds(conflict, newId));
  const drafts = Object.entries(localGame.drafts).map(([screen, draft]) => [
    screen,
    { ...draft, begunOn: withNewIds(draft.begunOn) },
  ]);
  /** @type {LocalGame} */
  const updated = { ...localGame, asks: conflicts, drafts: Object.fromEntries(drafts) };
  return { localGame: updated, game: withNewIds(game), renamed: [...tokens.values()] };
}
