// Gets a group's games off the phone without their host: as a game file, or in a link, as the pocket edition does.
/** @import { Ledger } from "../sync/local_game.js" */
/** @import { Shelf } from "../sync/game_store.js" */

import { listsMarkup } from "../generated/lists_markup.js";
import { Refused } from "../hearts/sayings.js";
import { storageName } from "../sync/game_store.js";
import { questionsIn, shown } from "../sync/local_game.js";
import { ownCopy } from "../sync/own_copy.js";
import { fetched } from "../sync/requests.js";
import { sentence } from "../text/words.js";
import { saveGameFile } from "../ui/comforts.js";
import { addToKit, fill, make, marked, one } from "../ui/templates.js";
import { writeGameFile } from "./game_file.js";
import { fragmentOf, groupIn } from "./links.js";

addToKit(listsMarkup);

/** Whether the host lacks any of it. @param {Ledger} ledger */
export const isAtRisk = (ledger) => ledger.waiting.length + questionsIn(ledger).length > 0;

/**
 * This game, and every other that the host doesn't have whole, the oldest first.
 * @param {Shelf} shelf
 * @param {string} uid
 */
async function gamesAtRisk(shelf, uid) {
  return (await shelf.all())
    .filter((ledger) => ledger.uid === uid || (isAtRisk(ledger) && !shown(ledger).game.deleted))
    .sort((first, second) => first.since - second.since);
}

/** Under the host's uids, so that it knows them for the games that it has. @param {Ledger[]} ledgers */
const gameFileOf = (ledgers) =>
  writeGameFile(ledgers.map((ledger) => ({ uid: ledger.word?.uid ?? ledger.uid, game: ownCopy(ledger) })));

/** @param {Ledger[]} ledgers */
export const downloadGames = (ledgers) => saveGameFile(gameFileOf(ledgers));

/**
 * Whether the link opens the very group whose games these are. Only a link on this origin can be asked. Throws `Refused`.
 * @param {string} group
 * @param {Shelf} shelf
 */
async function isSameGroup(group, shelf) {
  if (!group.toLowerCase().startsWith(`${location.origin}/`)) return false;
  const reply = await fetched(`${group}/play`, 8);
  if (reply?.status === 404) throw new Refused("that link no longer works; ask the table for its newest one");
  if (reply?.status !== 200)
    throw new Refused("the host doesn’t answer at that address; ask the table for its new link");
  const { groupUid = "" } = new DOMParser().parseFromString(reply.text, "text/html").documentElement.dataset;
  return storageName(groupUid) === shelf.name;
}

/**
 * The form that downloads the games, or sends them to a pasted link.
 * @param {Shelf} shelf
 * @param {string} uid the game on the screen
 * @param {() => Promise<Ledger[]>} [games] those to take along
 */
export function drawRescue(shelf, uid, games = () => gamesAtRisk(shelf, uid)) {
  const form = make("rescue", { problem: false, sent: false });

  async function send() {
    const group = groupIn(one(form, "[name=link]").value);
    // The group's own pages send what waits, change by change.
    if ((await isSameGroup(group, shelf)) && !shelf.unstored.size)
      return location.assign(`${group}/play?${new URLSearchParams({ game: uid })}`);
    const fragment = await fragmentOf(gameFileOf(await games()));
    if (!fragment)
      throw new Refused("this browser can’t put the game in a link; download it, and import it under the group’s More");
    const href = `${group}/receive${fragment}`;
    marked(one(form, "[data-slot=sent] a"), { href });
    fill(form, { sent: true });
    // In a new tab, because without its host this page could not be opened again.
    window.open(href, "_blank", "noopener");
  }

  one(form, "[data-download]").addEventListener("click", async () => downloadGames(await games()));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    fill(form, { problem: false, sent: false });
    try {
      await send();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      fill(form, { problem: sentence(error.message) });
    }
  });
  return form;
}
