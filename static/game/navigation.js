// Which game is on the screen, kept in step with the address and the Back button.
/** @import { LocalGame } from "../sync/local_game.js" */
/** @import { GameStore } from "../sync/game_store.js" */
/** @import { PageHooks } from "./game_screen.js" */
import { timelineOf } from "../sync/local_game.js";
import { announceScreenChange } from "../ui/screen_change.js";
import { GameScreen } from "./game_screen.js";

export class GameNavigation {
  /** @param {GameStore} gameStore @param {PageHooks} pageHooks */
  constructor(gameStore, pageHooks) {
    this.gameStore = gameStore;
    this.pageHooks = pageHooks;
    /** @type {GameScreen | null} */
    this.screen = null;
    // After a panel closes the pad should show, so the browser must not restore the old scroll position.
    history.scrollRestoration = "manual";
    addEventListener("keydown", (event) => this.screen?.panels.handleKey(event));
    addEventListener("popstate", async ({ state }) => {
      if (!state?.uid || state.uid === this.screen?.localGame.uid)
        return this.screen?.showRoute(location.hash.slice(1));
      const localGame = await gameStore.get(state.uid);
      if (localGame) this.mount(localGame);
    });
  }

  /** Puts this game's screen in place of the page's `main`. @param {LocalGame} localGame */
  mount(localGame) {
    const screen = new GameScreen(this.gameStore, localGame, this.pageHooks);
    this.screen = screen;
    document.querySelector("main")?.replaceWith(screen.element);
    screen.show(localGame, true);
    screen.showRoute(location.hash.slice(1));
    this.pageHooks.onOpen();
    this.gameStore.rematchUidOf(localGame).then(async (uid) => {
      const rematch = await this.gameStore.get(uid);
      screen.hasRematch = Boolean(rematch && !timelineOf(rematch).game.deleted);
      if (screen.hasRematch) screen.draw();
    });
    return screen;
  }

  /**
   * Opens another game, as a new entry in the browser's history or in place of an open panel's entry.
   * @param {LocalGame} localGame
   */
  push(localGame) {
    history[history.state?.panel ? "replaceState" : "pushState"](
      { uid: localGame.uid },
      "",
      this.pageHooks.address(localGame),
    );
    this.mount(localGame);
    announceScreenChange();
    scrollTo(0, 0);
  }
}
