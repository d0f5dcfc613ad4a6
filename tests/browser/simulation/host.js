// What can happen to the host during an evening. test_simulation.py carries it out.
import { startGame } from "/static/any/sync/local_game.js";
import { Tab } from "./tab.js";

/** The group's id for storage, from its own page. */
export async function uidOf(group) {
  const page = await (await fetch(`${group}/play`, { credentials: "omit" })).text();
  return new DOMParser().parseFromString(page, "text/html").documentElement.dataset.groupUid;
}

export const gamesOf = async (group) =>
  (await (await fetch(`${group}/export.json`, { credentials: "omit" })).json()).games;

export class Host {
  constructor(evening) {
    this.evening = evening;
  }

  /** The connections end with the process, though replies that have left may still arrive. */
  async dropRequests() {
    const { network } = this.evening;
    for (const packet of network.packets.filter(({ reply }) => !reply)) await network.lose(packet);
  }

  async restart() {
    await window.host("restart");
    await this.dropRequests();
    this.evening.record("restarts", "the host restarts");
  }

  async backUp() {
    await window.host("back_up");
    this.evening.record("backups", "the host is backed up");
  }

  /** By the command, or by copying the file back, after which row ids are given out again. */
  async restore() {
    const way = this.evening.chance.pick(["restore", "copy_back"]);
    await window.host(way);
    await this.dropRequests();
    this.evening.record("restores", `the host goes back to its backup (${way})`);
  }

  /** The same address serves another data folder, where every phone opens a new group's game. Then the old one is back. */
  async useFreshFolder() {
    const { evening } = this;
    const { network, phones, start } = evening;
    await this.dropRequests();
    const group = await window.host("use_fresh_folder");
    const elsewhere = { ...evening, group, groupUid: await uidOf(group), tabs: [], record() {}, network: null };
    const visitors = phones.map((phone) => new Tab(phone.name, { ...phone, localGames: new Map() }, "new", elsewhere));
    await visitors[0].gameStore.update("new", () =>
      startGame("new", { ...start, players: ["Wen", "Xia", "Yan", "Zed"] }),
    );
    for (const { exchange } of visitors) {
      do await exchange.syncOnce("new", true);
      while ((await exchange.due()).length);
    }
    // Pages of the old group are still open, and find their link dead.
    for (const tab of evening.tabs) await tab.sync();
    await network.findLinkDead();

    const gameStores = await Promise.all(visitors.map(({ gameStore }) => gameStore.all()));
    const found = [(await gamesOf(group)).map(({ id }) => id), ...gameStores.map((all) => all.map(({ uid }) => uid))];
    for (const tab of visitors) await tab.close();
    await window.host("use_old_folder");
    if (found.some((uids) => uids.join() !== "new")) throw new Error(`games crossed groups: ${JSON.stringify(found)}`);
    for (const { gameStore } of visitors) indexedDB.deleteDatabase(gameStore.name);
    evening.record("fresh folders", "the host serves a fresh data folder for a while");
  }
}
