// Every group calls the rematch of `x` `x+1`, and so did version 2.0's pocket edition. So a rematch that comes in may be
// another game than the one that has its uid here.
/** @import { FileGame } from "../formats/game_file.js" */
/** @import { Library, PocketGame } from "./library.js" */
import { timelineOf } from "../sync/local_game.js";
import { rematchStem, spareUid } from "../sync/rematch_uids.js";
import { shareHands } from "./compare.js";
import { revisionOf } from "./revisions.js";

/** @param {PocketGame} pocketGame @param {FileGame} fileGame */
function isSameGame(pocketGame, { game, revision }) {
  const { start } = revisionOf(pocketGame);
  return start && revision?.start ? start === revision.start : shareHands(game, timelineOf(pocketGame).game);
}

/**
 * Gives each incoming rematch the uid of this phone's copy of it. One that has no copy here gets an unused uid.
 * @template {FileGame} N
 * @param {Library} library
 * @param {N[]} fileGames
 * @returns {Promise<N[]>}
 */
export async function withDistinctRematchUids(library, fileGames) {
  const rematches = fileGames.filter(({ uid }) => rematchStem(uid));
  if (!rematches.length) return fileGames;
  const pocketGames = (await library.all()).filter(({ uid }) => uid && rematchStem(uid));
  const unclaimed = new Map(pocketGames.map((pocketGame) => [pocketGame.uid, pocketGame]));
  /** @type {Map<N, string>} */
  const uids = new Map();
  /** @param {N} fileGame @param {(PocketGame | undefined)[]} candidates */
  function claim(fileGame, candidates) {
    const same = candidates.find((pocketGame) => pocketGame && isSameGame(pocketGame, fileGame));
    if (!same) return;
    uids.set(fileGame, same.uid);
    unclaimed.delete(same.uid);
  }

  for (const fileGame of rematches) claim(fileGame, [unclaimed.get(fileGame.uid)]);
  const stored = new Set(pocketGames.map(({ uid }) => uid));
  const taken = new Set([...stored, ...fileGames.map(({ uid }) => uid)]);
  for (const fileGame of rematches.filter((each) => !uids.has(each))) {
    const stem = rematchStem(fileGame.uid) ?? "";
    claim(
      fileGame,
      [...unclaimed.values()].filter(({ uid }) => uid.startsWith(stem) && rematchStem(uid) === stem),
    );
    if (uids.has(fileGame) || !stored.has(fileGame.uid)) continue;
    let spare = fileGame.uid;
    for (let number = 1; taken.has(spare); number++) spare = spareUid(stem, number);
    taken.add(spare);
    uids.set(fileGame, spare);
  }
  return fileGames.map((fileGame) => ({ ...fileGame, uid: uids.get(fileGame) ?? fileGame.uid }));
}
