// Every group calls the rematch of `x` `x+1`, and so did version 2.0's pocket edition, so that id can mean several
// games. The later ones are kept as `x+1~1`, `x+1~2` and so on, as in scorekeeper/store/game_ids.py.
/** @import { FileGame } from "../formats/game_file.js" */
/** @import { Library, PocketGame } from "./library.js" */
import { timelineOf } from "../sync/local_game.js";
import { shareHands } from "./compare.js";
import { revisionOf } from "./revisions.js";

const LONGEST_STEM = 190;

/** @param {string} uid */
const stemOf = (uid) => uid.match(/^(.*\+[0-9]{1,6})(~[0-9a-z]{1,8})?$/s)?.[1];

/** @param {PocketGame} volume @param {FileGame} newcomer */
function isSameGame(volume, { game, revision }) {
  const { start } = revisionOf(volume);
  return start && revision?.start ? start === revision.start : shareHands(game, timelineOf(volume).game);
}

/**
 * Each rematch under the id of the game here that it is, or else under an id that none has.
 * @template {FileGame} N
 * @param {Library} library
 * @param {N[]} newcomers
 * @returns {Promise<N[]>}
 */
export async function withRematchesToldApart(library, newcomers) {
  const rematches = newcomers.filter(({ uid }) => stemOf(uid));
  if (!rematches.length) return newcomers;
  const volumes = (await library.all()).filter(({ uid }) => uid && stemOf(uid));
  const unclaimed = new Map(volumes.map((volume) => [volume.uid, volume]));
  /** @type {Map<N, string>} */
  const uids = new Map();
  /** @param {N} newcomer @param {(PocketGame | undefined)[]} candidates */
  function claim(newcomer, candidates) {
    const same = candidates.find((volume) => volume && isSameGame(volume, newcomer));
    if (!same) return;
    uids.set(newcomer, same.uid);
    unclaimed.delete(same.uid);
  }

  for (const newcomer of rematches) claim(newcomer, [unclaimed.get(newcomer.uid)]);
  const stored = new Set(volumes.map(({ uid }) => uid));
  const taken = new Set([...stored, ...newcomers.map(({ uid }) => uid)]);
  for (const newcomer of rematches.filter((each) => !uids.has(each))) {
    const stem = stemOf(newcomer.uid) ?? "";
    claim(
      newcomer,
      [...unclaimed.values()].filter(({ uid }) => uid.startsWith(stem) && stemOf(uid) === stem),
    );
    if (uids.has(newcomer) || !stored.has(newcomer.uid)) continue;
    let spare = newcomer.uid;
    for (let number = 1; taken.has(spare); number++) spare = `${stem.slice(-LONGEST_STEM)}~${number}`;
    taken.add(spare);
    uids.set(newcomer, spare);
  }
  return newcomers.map((newcomer) => ({ ...newcomer, uid: uids.get(newcomer) ?? newcomer.uid }));
}
