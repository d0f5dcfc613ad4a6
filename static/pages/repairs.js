// The rest of a hosted game's page: corrections, conflicts, menus and links. game.js fetches it as soon as the pad is up.
/** @import { GamePage } from "./game.js" */
import { offerComforts, stayAwake } from "../screens/comforts.js";
import { HostLinks } from "../screens/host_links.js";
import { settleIn } from "../screens/outages.js";
import { Panels } from "../screens/panels.js";
import { reconciled } from "../sync/reconcile.js";

document.head.append(
  Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("repairs.css", import.meta.url) }),
);

export const GamePanels = Panels;
export const reconcile = reconciled;

/** @param {GamePage} page */
export function linksOf(page) {
  offerComforts();
  stayAwake(() => Boolean(page.screen?.sheet.next));
  // Version 1.0 may have left a half-entered hand.
  settleIn(page.hosted, page.screen?.ledger.uid).then((found) => found && page.screen?.show(page.screen.ledger, true));
  return new HostLinks(page);
}
