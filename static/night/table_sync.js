// A table's games on this phone. They have a store of their own, and are only ever sent under that table's link.
/** @import { LocalGame } from "../sync/local_game.js" */
import { GroupSync } from "../group/group_sync.js";
import { timelineOf } from "../sync/local_game.js";

/**
 * Undoing the start of a round removes its games. One without a hand leaves nothing to ask about.
 * @param {LocalGame | undefined} localGame
 */
const wasTakenBack = (localGame) => Boolean(localGame?.stranded && !timelineOf(localGame).game.hands.length);

export class TableSync extends GroupSync {
  /** @param {ConstructorParameters<typeof GroupSync>} parameters */
  constructor(...parameters) {
    super(...parameters);
    const { gameStore } = this;
    const { onChange } = gameStore;
    gameStore.onChange = (uid, localGame) => {
      if (wasTakenBack(localGame)) gameStore.update(uid, (now) => (wasTakenBack(now) ? undefined : now));
      else onChange(uid, localGame);
    };
  }

  /**
   * The round in play keeps the address of the QR code, so that a reload or a bookmark finds the newest game.
   * @param {LocalGame} localGame
   */
  address(localGame) {
    const night = localGame.word?.night;
    return night && night.round === night.begun && !localGame.stranded ? this.path : super.address(localGame);
  }

  /** Without the host, the QR code opens the latest round that this phone has. @param {string} path */
  gameAt(path) {
    if (path !== this.path) return super.gameAt(path);
    const games = [...this.localGames.values()].filter(({ word: snapshot }) => snapshot && !snapshot.game.deleted);
    return games.sort((one, other) => Number(one.word?.night?.round) - Number(other.word?.night?.round)).at(-1);
  }
}

/** Whether this page was opened by a table's link. */
export const isTablePage = () => "table" in document.documentElement.dataset;
