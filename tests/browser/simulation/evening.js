// Three phones score one evening over a bad network. Then it heals, and all must agree with the host and the witness.
import { replay } from "/static/any/hearts/sheet.js";
import { shown, started } from "/static/any/sync/ledger.js";
import { Chance } from "./chance.js";
import { Network } from "./network.js";
import { Tab } from "./tab.js";
import { Thumb } from "./thumb.js";
import { cardsIn, Witness } from "./witness.js";

const LENGTHS = [25, 25, 40, 40, 90];
const FIRST = "game";
const MOST_ROUNDS = 20;

class Evening {
  constructor(seed, group) {
    this.group = group;
    this.chance = new Chance(seed);
    this.witness = new Witness(this.chance);
    this.network = new Network(this.chance, (...event) => this.record(...event));
    this.figures = {};
    this.story = [];
    /** The games that anyone has begun. */
    this.uids = new Set([FIRST]);
    this.phones = [..."abc"].map((name) => ({
      storage: `${seed}-${name}`,
      cookie: name.repeat(16),
      ledgers: new Map(),
      outage: false,
    }));
    const [a, b, c] = this.phones;
    this.tabs = Object.entries({ A1: a, A2: a, B: b, C: c }).map(([name, phone]) => new Tab(name, phone, FIRST, this));
  }

  record(figure, line) {
    this.figures[figure] = (this.figures[figure] ?? 0) + 1;
    if (line) this.story.push(line);
  }

  /** For the story. 3' is a miscount of hand 3. */
  describe({ ledger, uid }) {
    if (!ledger) return "nothing";
    const name = (hand) => this.witness.reportOf(hand).name;
    const asks = ledger.asks.map(({ hand, intent }) => (hand ? name(hand) : intent?.kind));
    return `${uid} [${shown(ledger).game.hands.map(name)}], ${ledger.waiting.length} waiting, asks [${asks}]`;
  }

  async play(start, restartHost) {
    const { chance, network, tabs } = this;
    const rules = { ...start.rules, hand_limit: chance.pick([null, null, 2, 4]) };
    await chance.pick(tabs).shelf.update(FIRST, () => started(FIRST, { ...start, rules }));
    // Most tables are all looking at the game before the first hand.
    if (chance.percent(80)) await this.catchUp();
    network.healed = false;
    const steps = chance.pick(LENGTHS);
    const restartAt = restartHost ? chance.below(steps) : -1;
    for (let step = 0; step < steps; step++) {
      const tab = chance.pick(tabs);
      const event = chance.weighted({ stir: 44, call: 20, thumb: 28, reload: 3, outage: tab.phone.outage ? 8 : 3 });
      if (event === "stir") await network.stir();
      else if (event === "call") await tab.call();
      else if (event === "thumb") await this.use(tab);
      else if (event === "reload") await this.reload(tab);
      else tab.phone.outage = !tab.phone.outage;
      if (step === restartAt) await this.restart(restartHost);
    }
  }

  async use(tab) {
    const { ledger } = tab;
    if (ledger) await new Thumb(tab).doSomething();
    if (!ledger || this.chance.percent(50)) await tab.call();
  }

  /** The pad's draft comes back, even one that the phone's other tab still holds. */
  async reload(tab) {
    await tab.close();
    tab.open();
    const draft = (await tab.shelf.get(tab.uid))?.drafts[""];
    tab.entry = draft && { route: "", draft };
    this.record("reloads", `${tab.name} reloads`);
  }

  async restart(restartHost) {
    await restartHost();
    for (const packet of [...this.network.packets]) await this.network.lose(packet);
    this.record("restarts", "the host restarts");
  }

  /** Over a sound network, every phone sends what it has. */
  async sendAll() {
    const { network } = this;
    const tabs = this.tabs.slice(1);
    network.healed = true;
    for (let round = 0; ; round++) {
      await network.drain();
      const busy = tabs.filter(({ phone }) => [...phone.ledgers.values()].some(({ waiting }) => waiting.length));
      if (!busy.length) break;
      if (round === MOST_ROUNDS) throw new Error(`${busy[0].name} is stuck with changes waiting`);
      for (const tab of busy) await tab.call();
    }
  }

  async catchUp() {
    await this.sendAll();
    for (const uid of this.uids) {
      for (const tab of this.tabs.slice(1)) await tab.call(uid);
      await this.network.drain();
    }
  }

  async settle() {
    this.story.push("the network heals");
    for (let round = 0; round < MOST_ROUNDS; round++) {
      await this.sendAll();
      const before = this.figures["conflicts asked"];
      for (const tab of this.tabs.slice(1)) {
        for (const { uid, asks } of [...tab.phone.ledgers.values()]) {
          tab.uid = uid;
          for (const _ of asks) await new Thumb(tab).decide();
        }
      }
      if (this.figures["conflicts asked"] === before) return this.catchUp();
    }
    throw new Error("the questions never end");
  }

  async faults() {
    const { games } = await (await fetch(`${this.group}/export.json`)).json();
    const faults = games.flatMap(({ id, hands }) => this.witness.faults(id, hands));
    const [hosted, begun] = [games.map(({ id }) => id), [...this.uids]].map((uids) => uids.sort().join());
    if (hosted !== begun) return [...faults, `the host has the games ${hosted}, not ${begun}`];
    for (const game of games) {
      const expected = sheetLine(game, game.result);
      this.story.push(`the host has ${game.id} [${game.hands.map((hand) => this.witness.reportOf(hand).name)}]`);
      for (const { name, shelf } of this.tabs) {
        const ledger = await shelf.get(game.id);
        const own = shown(ledger).game;
        const found = sheetLine(own, replay(own));
        if (found !== expected) faults.push(`${name} shows ${found}, but the host has ${expected}`);
        if (ledger.waiting.length || ledger.asks.length || ledger.stranded) faults.push(`${name} is stuck`);
        if (shelf.unstored.size) faults.push(`${name} couldn't use its storage`);
      }
    }
    return faults;
  }

  async clearUp() {
    for (const tab of this.tabs) await tab.close();
    for (const { storage } of this.phones) indexedDB.deleteDatabase(storage);
  }
}

function sheetLine({ players, hands, stopped }, { totals, status, next }) {
  const rows = hands.map((hand) => [cardsIn(hand), hand.pass, hand.dealer]);
  return JSON.stringify([players, rows, stopped, totals, status, next?.pass, next?.dealer]);
}

export async function playEvening({ seed, group, start, restarts }) {
  const evening = new Evening(seed, group);
  let faults;
  try {
    await evening.play(start, restarts && window.restartHost);
    await evening.settle();
    faults = await evening.faults();
  } catch (error) {
    faults = [error.stack];
  }
  await evening.clearUp();
  return { faults, figures: evening.figures, story: faults.length ? evening.story : [] };
}
