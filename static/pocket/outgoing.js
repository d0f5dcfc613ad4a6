// Getting games off the phone: as a file, to a group, or to another phone.
/** @import { Library, PocketGame } from "./library.js" */

import { writeGameFile } from "../formats/game_file.js";
import { timelineOf } from "../sync/local_game.js";
import { saveGameFile } from "../ui/comforts.js";
import { awaitDownload, noteCopies, statesOf } from "./copies.js";
import { revisionOf } from "./revisions.js";

/** @param {PocketGame[]} volumes */
export const fileOf = (volumes) =>
  writeGameFile(
    volumes.map((volume) => ({ uid: volume.uid, game: timelineOf(volume).game, revision: revisionOf(volume) })),
  );

/** @param {Library} library @param {PocketGame[]} volumes */
export async function download(library, volumes) {
  const outcome = await saveGameFile(fileOf(volumes));
  if (outcome === "offered") return awaitDownload(volumes);
  // Where storage is off, the games still count as only here.
  if (outcome === "shared") await noteCopies(library, statesOf(volumes)).catch(() => {});
}
