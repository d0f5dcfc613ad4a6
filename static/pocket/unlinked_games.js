// For the host's front page: games with unsent changes, for whose group this phone has no link that works.
/** @import { Hosted } from "../group/hosted.js" */
/** @import { OldLedger } from "../sync/migrate_v2.js" */

import { drawDiscarded, drawStillCard } from "../group/leftovers.js";
import { Discarded } from "../sync/discarded.js";
import { Shelf } from "../sync/game_store.js";
import { make, one } from "../ui/templates.js";
import { drawRescue, isAtRisk } from "./rescue.js";

/** Today's names, and version 2.0's. */
const GROUP_STORAGE = /^hearts-(games-[0-9a-f]{32}|group-\d+)$/;

/** @param {HTMLElement} before what they go ahead of @param {Hosted[]} groups those that the page lists */
export async function showUnlinkedGames(before, groups) {
  const databases = (await window.indexedDB?.databases?.().catch(() => [])) ?? [];
  for (const { name = "" } of databases) {
    if (!GROUP_STORAGE.test(name) || groups.some(({ shelf }) => shelf.name === name)) continue;
    const heir = groups.find(({ released }) => released.old.name === name);
    const section = make("unlinked-games");
    before.before(section);
    await drawUnlinked(section, new Discarded(new Shelf(name)), heir?.shelf.name);
  }
}

/**
 * @param {HTMLElement} section
 * @param {Discarded} discarded
 * @param {string} [heir] the shelf of a listed group that takes these games, unless it was told not to
 */
async function drawUnlinked(section, discarded, heir) {
  const { shelf } = discarded;
  const redraw = () => drawUnlinked(section, discarded, heir);
  /** @type {OldLedger[]} */
  const ledgers = await shelf.all();
  const games = ledgers
    .filter((ledger) => isAtRisk(ledger) && (!heir || ledger.notFor?.includes(heir)))
    .map((ledger) => {
      const game = make("unlinked-game");
      one(game, "[data-card]").replaceWith(drawStillCard(ledger));
      one(game, "[data-rescue]").replaceWith(drawRescue(shelf, ledger.uid, async () => [ledger]));
      one(game, "[data-discard]").addEventListener("click", () => discarded.add(ledger.uid).then(redraw));
      return game;
    });
  section.replaceChildren(...(await drawDiscarded(discarded, redraw)), ...games);
  section.hidden = !section.children.length;
}
