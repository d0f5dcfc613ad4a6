// Which games have a copy elsewhere. A download or a Send can be cancelled, so each counts only once it is confirmed.
/** @import { Library, PocketGame } from "./library.js" */
import { newToken } from "../sync/changes.js";
import { recall, remember } from "./preferences.js";

/** @typedef {[uid: string, changes: number][]} ChangeCounts How many changes each game had when it was sent or downloaded. */

/** @param {PocketGame[]} pocketGames @returns {ChangeCounts} */
export const changeCountsOf = (pocketGames) => pocketGames.map(({ uid, waiting }) => [uid, waiting.length]);

/**
 * These games now exist elsewhere too, unless they have changed since.
 * @param {Library} library
 * @param {ChangeCounts} states
 */
export function noteCopies(library, states) {
  const uids = states.map(([uid]) => uid);
  return library.updateMany(uids, (stored, index) =>
    stored?.waiting.length === states[index][1] ? { ...stored, copied: stored.waiting.length } : undefined,
  );
}

/** A page is never told whether a download was saved or cancelled, so the player is asked. @param {PocketGame[]} pocketGames */
export const awaitDownload = (pocketGames) => remember("downloading", changeCountsOf(pocketGames));

/** @param {Library} library @param {boolean} wasSaved */
export async function settleDownload(library, wasSaved) {
  if (wasSaved) await noteCopies(library, recall("downloading") ?? []);
  remember("downloading", null);
}

/**
 * The address for the group's page to link back to, once it has stored these games. That page appends which it left out.
 * @param {PocketGame[]} pocketGames
 */
export function awaitReceipt(pocketGames) {
  const token = newToken();
  remember("sending", { token, states: changeCountsOf(pocketGames) });
  return new URL(`./#sent=${token}`, location.href).href;
}

/** @param {string} fragment */
export const isReceipt = (fragment) => fragment.startsWith("#sent=");

/**
 * How many games the group has, and how many it left out. Nothing, for a receipt that isn't the last Send's.
 * @param {Library} library
 * @param {string} fragment
 */
export async function takeReceipt(library, fragment) {
  const receipt = new URLSearchParams(fragment.slice(1));
  /** @type {{token: string, states: ChangeCounts} | null} */
  const sending = recall("sending");
  const without = receipt.get("without")?.split(".");
  if (!without || sending?.token !== receipt.get("sent")) return undefined;
  const copied = sending.states.filter((_, index) => !without.includes(String(index)));
  await noteCopies(library, copied);
  remember("sending", null);
  return { copied: copied.length, leftOut: sending.states.length - copied.length };
}
