// Getting games off the phone: as a file, to a group, or to another phone.
/** @import { Library, PocketGame } from "./library.js" */

import { writeGameFile } from "../formats/game_file.js";
import { timelineOf } from "../sync/local_game.js";
import { saveGameFile } from "../ui/downloads.js";
import { awaitDownload, changeCountsOf, noteCopies } from "./copies.js";
import { revisionOf } from "./revisions.js";

/** @param {PocketGame[]} pocketGames */
export const fileOf = (pocketGames) =>
  writeGameFile(
    pocketGames.map((pocketGame) => ({
      uid: pocketGame.uid,
      game: timelineOf(pocketGame).game,
      revision: revisionOf(pocketGame),
    })),
  );

/** @param {Library} library @param {PocketGame[]} pocketGames */
export async function download(library, pocketGames) {
  const outcome = await saveGameFile(fileOf(pocketGames));
  if (outcome === "offered") return awaitDownload(pocketGames);
  // Where storage is off, the games still count as only here.
  if (outcome === "shared") await noteCopies(library, changeCountsOf(pocketGames)).catch(() => {});
}
