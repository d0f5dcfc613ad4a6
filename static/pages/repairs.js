// The rest of a hosted game's page: corrections, conflicts, menus and links. game.js fetches it as soon as the pad is up.
/** @import { GamePage } from "./game.js" */
/** @import { View } from "../game/panels/panels.js" */

import { HostLinks } from "../game/host_links.js";
import { Panels } from "../game/panels/panels.js";
import { downloadGames, drawRescue } from "../group/rescue.js";
import { mergeReply } from "../sync/conflicts/reconcile.js";
import { offerComforts, stayAwake } from "../ui/comforts.js";
import { settleIn } from "../ui/outages.js";
import { fill, make, one } from "../ui/templates.js";

document.head.append(
  Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("repairs.css", import.meta.url) }),
);

/** The panels of any game, and the one that gets a group's game off the phone. */
export class GamePanels extends Panels {
  /** It is kept, so that the pasted link is. @type {HTMLElement | undefined} */
  rescue = undefined;

  /** @returns {View | null} */
  view() {
    const { route, gameStore, localGame, around } = this.screen;
    const usual = super.view();
    if (route !== "rescue") return usual;
    if (!this.rescue) {
      this.rescue = make("rescue-panel");
      one(this.rescue, "[data-rescue]").replaceWith(drawRescue(gameStore, localGame.uid));
    }
    const state = around.hostState?.();
    fill(this.rescue, {
      gone: state === "gone",
      deleted: state === "deleted",
      away: state === "away" || state === "failing",
    });
    return { name: route, element: this.rescue, title: "Keep this game" };
  }
}

export const reconcile = mergeReply;

/** @param {GamePage} page */
export function linksOf(page) {
  offerComforts();
  stayAwake(() => Boolean(page.screen?.sheet.next));
  // Version 1.0 may have left a half-entered hand.
  settleIn(page.hosted, page.screen?.localGame.uid).then(
    (found) => found && page.screen?.show(page.screen.localGame, true),
  );
  return new HostLinks(page, downloadGames);
}
