// Getting games off the phone: as a file, to a group, or to another phone.
/** @import { Library, Volume } from "./library.js" */
import { today } from "../screens/browser.js";
import { isOnIphoneHomeScreen } from "../screens/comforts.js";
import { shown } from "../sync/ledger.js";
import { writeGameFile } from "./game_file.js";
import { revisionOf } from "./revisions.js";

/** @param {Volume[]} volumes */
export const fileOf = (volumes) =>
  writeGameFile(volumes.map((volume) => ({ uid: volume.uid, game: shown(volume).game, revision: revisionOf(volume) })));

/**
 * Each game's uid, and how many changes it has.
 * @param {Volume[]} volumes
 * @returns {[string, number][]}
 */
export const statesOf = (volumes) => volumes.map(({ uid, waiting }) => [uid, waiting.length]);

/**
 * These games, as they then were, now exist elsewhere too.
 * @param {Library} library
 * @param {[string, number][]} states
 */
export function noteCopies(library, states) {
  const uids = states.map(([uid]) => uid);
  return library.updateMany(uids, (stored, index) =>
    stored && stored.copied !== states[index][1] ? { ...stored, copied: states[index][1] } : undefined,
  );
}

/**
 * An app on an iPhone's home screen can't come back from a download, so there it goes to the share sheet.
 * @param {Library} library
 * @param {Volume[]} volumes
 */
export async function download(library, volumes) {
  const file = new File([fileOf(volumes)], `hearts-${today()}.json`, { type: "application/json" });
  try {
    if (isOnIphoneHomeScreen() && navigator.canShare?.({ files: [file] })) await navigator.share({ files: [file] });
    else Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
    await noteCopies(library, statesOf(volumes));
  } catch {
    // The share sheet was closed, or storage is off. Either way the games still count as only here.
  }
}
