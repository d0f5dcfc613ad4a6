// For the host's front page: games with unsent changes, for whose group this phone has no link that works.
/** @import { GroupSync } from "./group_sync.js" */
/** @import { V2LocalGame } from "../sync/migrations/v2.js" */

import { Discarded } from "../sync/discarded.js";
import { GameStore } from "../sync/game_store.js";
import { make, one } from "../ui/templates.js";
import { drawCardWithoutLink, drawDiscarded } from "./discarded_and_doubtful.js";
import { drawRescue, isAtRisk } from "./rescue.js";

/** Matches the name of a group's storage, as it is now and as it was in version 2.0. */
const GROUP_STORAGE = /^hearts-(games-[0-9a-f]{32}|group-\d+)$/;

/** @param {HTMLElement} before the element before which they are shown @param {GroupSync[]} groups those that the page lists */
export async function showUnlinkedGames(before, groups) {
  const databases = (await window.indexedDB?.databases?.().catch(() => [])) ?? [];
  for (const { name = "" } of databases) {
    if (!GROUP_STORAGE.test(name) || groups.some(({ gameStore }) => gameStore.name === name)) continue;
    const successor = groups.find(({ v2Migration }) => v2Migration.old.name === name);
    const section = make("unlinked-games");
    before.before(section);
    await drawUnlinked(section, new Discarded(new GameStore(name)), successor?.gameStore.name);
  }
}

/**
 * @param {HTMLElement} section
 * @param {Discarded} discarded
 * @param {string} [successor] the game store of a listed group that takes these games, unless it was told not to
 */
async function drawUnlinked(section, discarded, successor) {
  const { gameStore } = discarded;
  const redraw = () => drawUnlinked(section, discarded, successor);
  /** @type {V2LocalGame[]} */
  const localGames = await gameStore.all();
  const games = localGames
    .filter((localGame) => isAtRisk(localGame) && (!successor || localGame.notFor?.includes(successor)))
    .map((localGame) => {
      const game = make("unlinked-game");
      one(game, "[data-card]").replaceWith(drawCardWithoutLink(localGame));
      one(game, "[data-rescue]").replaceWith(drawRescue(gameStore, localGame.uid, async () => [localGame]));
      one(game, "[data-discard]").addEventListener("click", () => discarded.add(localGame.uid).then(redraw));
      return game;
    });
  section.replaceChildren(...(await drawDiscarded(discarded, redraw)), ...games);
  section.hidden = !section.children.length;
}
