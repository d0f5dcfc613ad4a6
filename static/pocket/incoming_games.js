// The same game twice is one game.
/** @import { Intent, GameState } from "../sync/changes.js" */
/** @import { FileGame } from "../formats/game_file.js" */
/** @import { Library, PocketGame } from "./library.js" */
/** @import { Revision } from "./revisions.js" */

import { digest } from "../formats/game_file.js";
import { factsOf } from "../hearts/hand.js";
import { replay } from "../hearts/sheet.js";
import { newToken } from "../sync/changes.js";
import { addChanges, newLocalGame, timelineOf } from "../sync/local_game.js";
import { linedUp, moveCount, upToMove } from "./compare.js";
import { withRematchesToldApart } from "./rematch_ids.js";
import { includesRevision, mergedRevision, revisionByContent, revisionOf } from "./revisions.js";

/** @typedef {"new" | "longer" | "same" | "older" | "differs" | "deleted"} Standing */
/** @typedef {FileGame & {standing: Standing, ours?: GameState}} IncomingGame */

/**
 * By what the two copies hold.
 * @param {FileGame} newcomer
 * @param {PocketGame} stored
 * @returns {Standing}
 */
function standingOf({ game, revision }, stored) {
  const ours = timelineOf(stored).game;
  const { atOdds, turn, lead } = linedUp(game, ours);
  // What a file leaves out is no difference, unless it is a pocket's whole copy.
  const isOther = (/** @type {"played_on" | "note"} */ key) => game[key] !== ours[key] && (game[key] || revision);
  if (atOdds || turn >= 0 || isOther("played_on") || isOther("note")) return "differs";
  if (lead < 0) return game.stopped && game.stopped !== ours.stopped ? "differs" : "older";
  // Those may be the very hands that were taken back here.
  if (lead && stored.waiting.some(({ kind }) => kind === "delete" || kind === "undo")) return "differs";
  if (game.stopped === ours.stopped) return lead ? "longer" : "same";
  if (!ours.stopped) return "longer";
  return lead || game.stopped ? "differs" : "older";
}

/**
 * How a newcomer stands to this phone's copy, and what that copy becomes if it changes.
 * @param {FileGame} newcomer
 * @param {PocketGame} stored
 * @returns {[Standing, PocketGame?]}
 */
function meeting(newcomer, stored) {
  const { game, revision } = newcomer;
  if (timelineOf(stored).game.deleted) return ["deleted"];
  const [standing, ours] = [standingOf(newcomer, stored), revisionOf(stored)];
  const [hasAllOurs, hasNoMore] = revision ? [includesRevision(revision, ours), includesRevision(ours, revision)] : [];
  const both = mergedRevision(ours, revision ?? revisionByContent(game));
  if (standing === "same") return revision && !hasNoMore ? [standing, atRevision(stored, both)] : [standing];
  if (hasNoMore && !hasAllOurs) return ["older"];
  const longer = standing === "longer" && extended(stored, game);
  if (longer) return ["longer", atRevision(longer, both)];
  if (hasAllOurs && !hasNoMore) return ["longer", atRevision(replaced(stored, game), both)];
  // One that is shorter but has changes of its own may have had a hand taken off.
  return [standing === "older" && !revision ? "older" : "differs"];
}

/** As it now stands, it came from elsewhere, so it isn't only here. @param {PocketGame} volume @param {Revision} revision @returns {PocketGame} */
function atRevision(volume, revision) {
  const { length } = volume.waiting;
  return { ...volume, came: { revision, after: length }, copied: length };
}

/**
 * @param {FileGame} newcomer
 * @param {number} since
 * @returns {PocketGame}
 */
function volumeOf({ uid, game, revision }, since) {
  const volume = newLocalGame(uid, { uid, id: 0, version: 0, seen: "", game, past: [], future: [] });
  return atRevision({ ...volume, since }, revision ?? revisionByContent(game));
}

/**
 * With a later copy in its place, as one step that Undo takes back. A half-entered next hand stays.
 * @param {PocketGame} stored
 * @param {GameState} game
 * @returns {PocketGame}
 */
function replaced(stored, game) {
  const { uid, since, listed, drafts } = stored;
  const step = { token: newToken(), kind: "copy", title: "taking the other phone’s copy", to: timelineOf(stored).game };
  const volume = newLocalGame(uid, { uid, id: 0, version: 0, seen: "", game, past: [step], future: [] });
  return { ...volume, since, listed, drafts: drafts[""] ? { "": drafts[""] } : {} };
}

/**
 * How each newcomer stands. With `storing`, those that are new, go further or are newer are stored, all or none.
 * @param {Library} library @param {FileGame[]} sent @param {boolean} storing
 */
export async function welcome(library, sent, storing) {
  const newcomers = await withRematchesToldApart(library, sent);
  /** @type {IncomingGame[]} */
  const arrivals = [];
  const now = Date.now();
  await library.updateMany(
    newcomers.map(({ uid }) => uid),
    (stored, index) => {
      const newcomer = newcomers[index];
      /** @type {[Standing, PocketGame?]} */
      const [standing, volume] = stored
        ? meeting(newcomer, stored)
        : ["new", volumeOf(newcomer, now + index / newcomers.length)];
      arrivals[index] = { ...newcomer, standing, ours: stored && timelineOf(stored).game };
      return storing ? volume : undefined;
    },
  );
  for (const arrival of arrivals.filter(({ standing }) => standing === "differs")) {
    if (await library.get(copyUid(arrival))) arrival.standing = "same";
  }
  return arrivals;
}

/**
 * By ordinary changes, so that Undo and a half-entered hand survive.
 * @param {PocketGame} stored
 * @param {GameState} game
 * @returns {PocketGame | undefined} nothing, if those can't bring it there
 */
function extended(stored, game) {
  let volume = stored;
  /** @param {Intent} intent */
  const make = (intent) => {
    volume = addChanges(volume, { ...intent, token: newToken() });
  };
  const isPlaying = () => Boolean(replay(timelineOf(volume).game).next);
  for (let count = moveCount(timelineOf(stored).game); count <= moveCount(game); count++) {
    for (const hand of upToMove(game, count).hands.slice(timelineOf(volume).game.hands.length).map(factsOf))
      make(isPlaying() ? { kind: "hand", hand } : { kind: "insert", before: null, hand });
    if (count === moveCount(game)) break;
    if (!isPlaying()) return undefined;
    const { players, moves = [] } = upToMove(game, count + 1);
    const { after: _after, ...move } = moves[count];
    make({ kind: "move", move, joiner: "joins" in move ? players[move.seat] : undefined });
  }
  if (linedUp(game, timelineOf(volume).game).atOdds) return undefined;
  const { next } = replay(game);
  if (next && isPlaying()) make({ kind: "turn", turn: next });
  if (game.stopped && isPlaying())
    make({ kind: "stop", how: game.hands.length || game.opening ? game.stopped : "abandoned" });
  // The drafts keep what they were begun on, so that they are compared with the hands that came.
  return { ...volume, drafts: stored.drafts };
}

/**
 * Under which a differing copy is kept beside this phone's. The same copy always gets the same.
 * @param {FileGame} newcomer
 */
function copyUid({ uid, game: { moves, opening, ...game } }) {
  return `copy-${digest(moves?.length || opening ? [uid, game, moves, opening] : [uid, game])}`;
}

/**
 * Carry out the answer about a game that differs or was deleted. Nothing is overwritten: a replaced game goes among the deleted.
 * @param {Library} library @param {IncomingGame} arrival @param {string} choice theirs or both
 */
export async function settleArrival(library, arrival, choice) {
  const { uid, game, ours, standing } = arrival;
  if (standing === "deleted") {
    await library.update(uid, (stored) => stored && addChanges(stored, { kind: "restore", token: newToken() }));
    return welcome(library, [arrival], true);
  }
  const aside =
    choice === "both"
      ? { uid: copyUid(arrival), game }
      : { uid: newToken(), game: { ...(ours ?? game), deleted: true } };
  const newcomers = choice === "both" ? [aside] : [aside, arrival];
  await library.updateMany(
    newcomers.map((each) => each.uid),
    (stored, index) => {
      const volume = volumeOf(newcomers[index], Date.now());
      // The copy that was chosen is later than both, wherever it goes next.
      return stored ? atRevision(volume, mergedRevision(revisionOf(volume), revisionOf(stored))) : volume;
    },
  );
  return [];
}
