// Which game is on the screen, kept in step with the address and the Back button.
/** @import { Ledger } from "../sync/local_game.js" */
/** @import { Shelf } from "../sync/game_store.js" */
/** @import { Surroundings } from "./game_screen.js" */
import { shown } from "../sync/local_game.js";
import { announceScreenChange } from "../ui/templates.js";
import { GameScreen } from "./game_screen.js";

export class Browsing {
  /** @param {Shelf} shelf @param {Surroundings} around */
  constructor(shelf, around) {
    this.shelf = shelf;
    this.around = around;
    /** @type {GameScreen | null} */
    this.screen = null;
    // Closing a panel leads to the pad, not to wherever the sheet was tapped.
    history.scrollRestoration = "manual";
    addEventListener("keydown", (event) => this.screen?.panels?.press(event));
    addEventListener("popstate", async ({ state }) => {
      if (!state?.uid || state.uid === this.screen?.ledger.uid) return this.screen?.arrive(location.hash.slice(1));
      const ledger = await shelf.get(state.uid);
      if (ledger) this.mount(ledger);
    });
  }

  /** Takes the place of the page's `main`. @param {Ledger} ledger */
  mount(ledger) {
    const screen = new GameScreen(this.shelf, ledger, this.around);
    this.screen = screen;
    document.querySelector("main")?.replaceWith(screen.element);
    screen.show(ledger, true);
    screen.arrive(location.hash.slice(1));
    screen.loadPanels();
    this.around.onOpen();
    this.shelf.rematchUidOf(ledger).then(async (uid) => {
      const rematch = await this.shelf.get(uid);
      screen.followed = Boolean(rematch && !shown(rematch).game.deleted);
      if (screen.followed) screen.draw();
    });
    return screen;
  }

  /** As a new entry in the history, or in place of an open panel's. @param {Ledger} ledger */
  push(ledger) {
    history[history.state?.panel ? "replaceState" : "pushState"]({ uid: ledger.uid }, "", this.around.address(ledger));
    this.mount(ledger);
    announceScreenChange();
    scrollTo(0, 0);
  }
}
