// Getting games off the phone: as a file, to a group, or to another phone.
/** @import { Library, Volume } from "./library.js" */
import { today } from "../screens/browser.js";
import { isOnIphoneHomeScreen } from "../screens/comforts.js";
import { shown } from "../sync/ledger.js";
import { awaitDownload, noteCopies, statesOf } from "./copies.js";
import { writeGameFile } from "./game_file.js";
import { revisionOf } from "./revisions.js";

/** @param {Volume[]} volumes */
export const fileOf = (volumes) =>
  writeGameFile(volumes.map((volume) => ({ uid: volume.uid, game: shown(volume).game, revision: revisionOf(volume) })));

/**
 * An app on an iPhone's home screen can't come back from a download, so there it goes to the share sheet.
 * @param {Library} library
 * @param {Volume[]} volumes
 */
export async function download(library, volumes) {
  const file = new File([fileOf(volumes)], `hearts-${today()}.json`, { type: "application/json" });
  if (!(isOnIphoneHomeScreen() && navigator.canShare?.({ files: [file] }))) {
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
    return awaitDownload(volumes);
  }
  try {
    await navigator.share({ files: [file] });
    await noteCopies(library, statesOf(volumes));
  } catch {
    // The share sheet was closed, or storage is off. Either way the games still count as only here.
  }
}
