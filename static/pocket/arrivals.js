// The same game twice is one game.
/** @import { Intent, KeptGame } from "../sync/changes.js" */
/** @import { Newcomer } from "./game_file.js" */
/** @import { Library, Volume } from "./library.js" */
import { equal } from "../hearts/counting.js";
import { factsOf } from "../hearts/hand.js";
import { replay } from "../hearts/sheet.js";
import { newToken } from "../sync/changes.js";
import { making, opened, shown } from "../sync/ledger.js";
import { digest } from "./game_file.js";
import { linedUp, moveCount, upToMove } from "./likeness.js";

/** @typedef {"new" | "longer" | "same" | "older" | "differs" | "deleted"} Standing */
/** @typedef {Newcomer & {standing: Standing, ours?: KeptGame}} Arrival */

/**
 * @param {KeptGame} game
 * @param {KeptGame | undefined} ours
 * @param {boolean} shortened whether a hand or a move was ever taken off it here
 * @returns {Standing}
 */
function standingOf(game, ours, shortened) {
  if (!ours) return "new";
  if (ours.deleted) return "deleted";
  const { atOdds, lead } = linedUp(game, ours);
  if (atOdds) return "differs";
  if (lead < 0) return "older";
  // Those may be the very hands that were taken back here.
  if (lead && shortened) return "differs";
  const turned = !equal(game.upcoming, {}) && !equal(game.upcoming, ours.upcoming);
  if (game.stopped === ours.stopped) return lead || turned ? "longer" : "same";
  if (!ours.stopped) return "longer";
  return lead || game.stopped ? "differs" : "older";
}

/**
 * It came from elsewhere, so it isn't only here.
 * @param {Newcomer} newcomer
 * @param {number} since
 * @returns {Volume}
 */
export function volumeOf({ uid, game }, since) {
  return { ...opened(uid, { uid, id: 0, version: 0, seen: "", game, past: [], future: [] }), since, copied: 0 };
}

/**
 * How each newcomer stands. With `storing`, those that are new or only go further are stored, all or none.
 * @param {Library} library @param {Newcomer[]} newcomers @param {boolean} storing
 */
export async function welcome(library, newcomers, storing) {
  /** @type {Arrival[]} */
  const arrivals = [];
  const now = Date.now();
  await library.updateMany(
    newcomers.map(({ uid }) => uid),
    (stored, index) => {
      const ours = stored && shown(stored).game;
      const { game } = newcomers[index];
      const shortened = Boolean(stored?.waiting.some(({ kind }) => kind === "delete" || kind === "undo"));
      let standing = standingOf(game, ours, shortened);
      const longer = stored && standing === "longer" ? extended(stored, game) : undefined;
      if (standing === "longer" && !longer) standing = "differs";
      arrivals[index] = { ...newcomers[index], standing, ours };
      if (!storing) return undefined;
      return standing === "new" ? volumeOf(newcomers[index], now + index / newcomers.length) : longer;
    },
  );
  for (const arrival of arrivals.filter(({ standing }) => standing === "differs")) {
    if (await library.get(copyUid(arrival))) arrival.standing = "same";
  }
  return arrivals;
}

/**
 * By ordinary changes, so that Undo and a half-entered hand survive.
 * @param {Volume} stored
 * @param {KeptGame} game
 * @returns {Volume | undefined} nothing, if those can't bring it there
 */
function extended(stored, game) {
  let volume = stored;
  /** @param {Intent} intent */
  const make = (intent) => {
    volume = making(volume, { ...intent, token: newToken() });
  };
  const isPlaying = () => Boolean(replay(shown(volume).game).next);
  for (let count = moveCount(shown(stored).game); count <= moveCount(game); count++) {
    for (const hand of upToMove(game, count).hands.slice(shown(volume).game.hands.length).map(factsOf))
      make(isPlaying() ? { kind: "hand", hand } : { kind: "insert", before: null, hand });
    if (count === moveCount(game)) break;
    if (!isPlaying()) return undefined;
    const { players, moves = [] } = upToMove(game, count + 1);
    const { after: _after, ...move } = moves[count];
    make({ kind: "move", move, joiner: "joins" in move ? players[move.seat] : undefined });
  }
  if (linedUp(game, shown(volume).game).atOdds) return undefined;
  const { next } = replay(game);
  if (next && isPlaying()) make({ kind: "turn", turn: next });
  if (game.stopped && isPlaying())
    make({ kind: "stop", how: game.hands.length || game.opening ? game.stopped : "abandoned" });
  // The drafts keep what they were begun on, so that they are compared with the hands that came.
  return { ...volume, drafts: stored.drafts, copied: volume.waiting.length };
}

/**
 * Under which a differing copy is kept beside this phone's. The same copy always gets the same.
 * @param {Newcomer} newcomer
 */
function copyUid({ uid, game: { moves, opening, ...game } }) {
  return `copy-${digest(moves?.length || opening ? [uid, game, moves, opening] : [uid, game])}`;
}

/**
 * Carry out the answer about a game that differs or was deleted. Nothing is overwritten: a replaced game goes among the deleted.
 * @param {Library} library @param {Arrival} arrival @param {string} choice theirs or both
 */
export async function settleArrival(library, arrival, choice) {
  const { uid, game, ours, standing } = arrival;
  if (standing === "deleted") {
    await library.update(uid, (stored) => stored && making(stored, { kind: "restore", token: newToken() }));
    return welcome(library, [arrival], true);
  }
  const aside =
    choice === "both"
      ? { uid: copyUid(arrival), game }
      : { uid: newToken(), game: { ...(ours ?? game), deleted: true } };
  const stored = choice === "both" ? [aside] : [aside, arrival];
  await library.updateMany(
    stored.map((each) => each.uid),
    (_, index) => volumeOf(stored[index], Date.now()),
  );
  return [];
}
