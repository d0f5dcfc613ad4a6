// A scorer moves to another table each round. Whatever still waits at an earlier one is sent under that table's link.
import { isAtRisk } from "../group/rescue.js";
import { TableSync } from "./table_sync.js";

/** @typedef {{group: string, groupUid: string, table: string, openedAt: number}} VisitedTable */

const VISITED_PREFIX = "hearts-table ";
const VISIT_KEPT_MS = 7 * 86_400_000;

/** Notes this page's table, if it has one, and returns the others that this phone has opened. @returns {VisitedTable[]} */
function visitTable() {
  const { group, groupUid, table } = document.documentElement.dataset;
  const own = VISITED_PREFIX + groupUid;
  try {
    const others = Object.keys(localStorage).filter((name) => name.startsWith(VISITED_PREFIX) && name !== own);
    if (table) localStorage.setItem(own, JSON.stringify({ group, groupUid, table, openedAt: Date.now() }));
    return others.map((name) => JSON.parse(localStorage.getItem(name) ?? ""));
  } catch {
    // Storage is turned off or full. A table's hands are then sent when its own page is opened.
    return [];
  }
}

export class OtherTables {
  constructor() {
    this.tables = visitTable().map((visited) => ({ ...visited, sync: new TableSync(() => undefined, visited) }));
  }

  /** Sends what waits, and forgets the link of an old table whose host has everything. @param {() => void} [onChange] */
  async send(onChange = () => {}) {
    for (const { sync, groupUid, openedAt } of this.tables) {
      await sync.load([]);
      sync.onChange = onChange;
      sync.syncLoop.nudge();
      const isOld = Date.now() - openedAt > VISIT_KEPT_MS;
      if (isOld && ![...sync.localGames.values()].some(isAtRisk)) localStorage.removeItem(VISITED_PREFIX + groupUid);
    }
    if (this.tables.length) onChange();
  }

  /** How many of their changes haven't reached the host. */
  get unsent() {
    return this.tables.reduce((count, { sync }) => count + sync.unsent, 0);
  }

  /** The number of a table whose link was replaced while hands were waiting. */
  get cutOff() {
    return this.tables.find(({ sync }) => sync.unsent && sync.syncLoop.state === "gone")?.table;
  }

  /** One of their games that needs a decision, and where it opens. */
  get undecided() {
    const sync = this.tables.find((table) => table.sync.undecided.length)?.sync;
    const [localGame] = sync?.undecided ?? [];
    return sync && { uid: localGame.uid, address: `${sync.path}/play?${new URLSearchParams({ game: localGame.uid })}` };
  }
}
