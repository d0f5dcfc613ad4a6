/** @import { View } from "./panels.js" */
import { drawRescue } from "../../group/rescue.js";
import { fill, make, one } from "../../ui/templates.js";
import { Panels } from "./panels.js";

/** The panels of any game, and the one that gets a group's game off the phone. */
export class GroupPanels extends Panels {
  /** It is kept, so that the pasted link is. @type {HTMLElement | undefined} */
  rescue = undefined;

  /** @returns {View | null} */
  view() {
    const { route, gameStore, localGame, pageHooks } = this.screen;
    const usual = super.view();
    if (route !== "rescue") return usual;
    if (!this.rescue) {
      this.rescue = make("rescue-panel");
      one(this.rescue, "[data-rescue]").replaceWith(drawRescue(gameStore, localGame.uid));
    }
    const state = pageHooks.hostState?.();
    fill(this.rescue, {
      gone: state === "gone",
      deleted: state === "deleted",
      away: state === "away" || state === "failing",
    });
    return { name: route, element: this.rescue, title: "Keep this game" };
  }
}
