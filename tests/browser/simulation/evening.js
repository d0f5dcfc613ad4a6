// Three phones score one evening over a bad network. Then it heals, and all must agree with the host and the referee.
import { replay } from "/static/any/hearts/sheet.js";
import { questionsIn, startGame, timelineOf } from "/static/any/sync/local_game.js";
import { cardsIn, moveName } from "./cards.js";
import { Chance } from "./chance.js";
import { gamesOf, Host, uidOf } from "./host.js";
import { Network } from "./network.js";
import { Referee } from "./referee.js";
import { Tab } from "./tab.js";
import { Thumb } from "./thumb.js";

const LENGTHS = [25, 25, 40, 40, 90];
const FIRST = "game";
const MOST_ROUNDS = 20;

class Evening {
  constructor(seed, group, groupUid, start) {
    Object.assign(this, { group, groupUid });
    this.chance = new Chance(seed);
    this.start = { ...start, rules: { ...start.rules, hand_limit: this.chance.pick([null, null, 2, 4]) } };
    this.hasMoves = this.chance.percent(40);
    this.referee = new Referee(this.chance);
    this.network = new Network(this.chance, (...event) => this.record(...event));
    this.counts = {};
    this.log = [];
    /** The games that anyone has begun. */
    this.uids = new Set([FIRST]);
    this.phones = [..."abc"].map((name) => ({
      name,
      cookie: name.repeat(16),
      localGames: new Map(),
      outage: false,
    }));
    const [a, b, c] = this.phones;
    this.tabs = Object.entries({ A1: a, A2: a, B: b, C: c }).map(([name, phone]) => new Tab(name, phone, FIRST, this));
  }

  record(figure, line) {
    this.counts[figure] = (this.counts[figure] ?? 0) + 1;
    if (line) this.log.push(line);
  }

  /** A tab's game, for the log. 3' is a miscount of hand 3. */
  describe({ localGame, uid }) {
    if (!localGame) return "nothing";
    const name = (hand) => this.referee.reportOf(hand).name;
    const conflicts = localGame.asks.map(({ hand, intent }) => (hand ? name(hand) : intent?.kind));
    const sheet = ({ hands, moves }) => `[${hands.map(name)}]${moves.length ? JSON.stringify(moves) : ""}`;
    const lost = localGame.stranded ? "all" : (localGame.lost ?? []).map(({ game }) => sheet(game));
    return `${uid} ${sheet(timelineOf(localGame).game)}, ${localGame.waiting.length} waiting, asks [${conflicts}], lost [${lost}]`;
  }

  /** The restarts, backups and restores of the host, each with the step at which it happens. */
  failures(steps, restarts) {
    const { chance } = this;
    const backUp = chance.below(steps / 2);
    const restore = () => ["restore", backUp + chance.below(steps - backUp)];
    return [
      ...(restarts ? [["restart", chance.below(steps)]] : []),
      ...(chance.percent(50) ? [["backUp", backUp], restore(), ...(chance.percent(20) ? [restore()] : [])] : []),
      ...(chance.percent(10) ? [["useFreshFolder", chance.below(steps)]] : []),
    ];
  }

  async play(restarts) {
    const { chance, network, tabs } = this;
    const host = new Host(this);
    await chance.pick(tabs).gameStore.update(FIRST, () => startGame(FIRST, this.start));
    // Most tables are all looking at the game before the first hand.
    if (chance.percent(80)) await this.catchUp();
    network.healed = false;
    const steps = chance.pick(LENGTHS);
    const failures = this.failures(steps, restarts);
    for (let step = 0; step < steps; step++) {
      const tab = chance.pick(tabs);
      const event = chance.weighted({ advance: 44, sync: 20, thumb: 28, reload: 3, outage: tab.phone.outage ? 8 : 3 });
      if (event === "advance") await network.advance();
      else if (event === "sync") await tab.sync();
      else if (event === "thumb") await this.use(tab);
      else if (event === "reload") await this.reload(tab);
      else tab.phone.outage = !tab.phone.outage;
      // A restore loses most where the phones were in touch before it.
      for (const [failure] of failures.filter(([, at]) => at === step)) {
        if (failure === "restore" && chance.percent(60)) await this.catchUp();
        network.healed = false;
        await host[failure]();
      }
    }
  }

  async use(tab) {
    const { localGame } = tab;
    if (localGame) await new Thumb(tab).doSomething();
    if (!localGame || this.chance.percent(50)) await tab.sync();
  }

  /** The pad's draft comes back, even one that the phone's other tab still holds. */
  async reload(tab) {
    await tab.close();
    tab.open();
    if (!tab.phone.outage) await tab.takePageSnapshot();
    const draft = (await tab.gameStore.get(tab.uid))?.drafts[""];
    tab.entry = draft && { route: "", draft };
    this.record("reloads", `${tab.name} reloads`);
  }

  /** Over a sound network, every phone sends what it has. */
  async sendAll() {
    const { network } = this;
    const tabs = this.tabs.slice(1);
    network.healed = true;
    for (let round = 0; ; round++) {
      await network.drain();
      const busy = tabs.filter(({ phone }) => [...phone.localGames.values()].some(isDue));
      if (!busy.length) break;
      if (round === MOST_ROUNDS) throw new Error(`${busy[0].name} is stuck with changes waiting`);
      for (const tab of busy) await tab.sync();
    }
  }

  async catchUp() {
    await this.sendAll();
    for (const uid of this.uids) {
      for (const tab of this.tabs.slice(1)) await tab.sync(uid);
      await this.network.drain();
    }
  }

  async settle() {
    this.log.push("the network heals");
    for (let round = 0; round < MOST_ROUNDS; round++) {
      await this.catchUp();
      const before = this.counts["conflicts asked"];
      for (const tab of this.tabs.slice(1)) {
        for (const uid of [...tab.phone.localGames.keys()]) {
          for (const _ of questionsIn(tab.phone.localGames.get(uid))) {
            tab.uid = uid;
            if (questionsIn(tab.localGame).length) await new Thumb(tab).decide();
          }
        }
        if (this.chance.percent(50)) await this.catchUp();
      }
      if (this.counts["conflicts asked"] === before) return;
    }
    throw new Error("the questions never end");
  }

  /** One phone goes to any game that can go on and saves a hand. From every other game, the host must point there. */
  async playOnSomewhere() {
    const tab = this.tabs[2];
    const open = [...tab.phone.localGames.values()].filter(
      ({ word: snapshot }) => replay({ ...snapshot.game, stopped: null }).next,
    );
    if (!open.length) return [];
    const { uid } = this.chance.pick(open);
    new Thumb(tab).goTo(uid);
    if (timelineOf(tab.localGame).game.stopped) await new Thumb(tab).reopen();
    await new Thumb(tab).begin("", { kind: "hand", hand: this.referee.play(uid).reports[0].hand });
    if (tab.entry) await new Thumb(tab).save();
    await this.catchUp();
    return [...this.phones[2].localGames.values()]
      .filter(({ word: snapshot }) => (snapshot.current ?? snapshot.uid) !== uid)
      .map(
        ({ word: snapshot }) =>
          `from ${snapshot.uid} the host points to ${snapshot.current}, but the table plays ${uid}`,
      );
  }

  async faults() {
    const games = await gamesOf(this.group);
    const faults = this.referee.faults(games);
    const [hosted, begun] = [games.map(({ id }) => id), [...this.uids]].map((uids) => uids.sort().join());
    if (hosted !== begun) return [...faults, `the host has the games ${hosted}, not ${begun}`];
    for (const game of games) {
      const expected = sheetLine(game, game.result);
      this.log.push(`the host has ${game.id} [${game.hands.map((hand) => this.referee.reportOf(hand).name)}]`);
      for (const { name, gameStore } of this.tabs) {
        const localGame = await gameStore.get(game.id);
        const own = timelineOf(localGame).game;
        const found = sheetLine(own, replay(own));
        if (found !== expected) faults.push(`${name} shows ${found}, but the host has ${expected}`);
        if (localGame.waiting.length || questionsIn(localGame).length) faults.push(`${name} is stuck`);
        if (gameStore.unstored.size) faults.push(`${name} couldn't use its storage`);
      }
    }
    return faults;
  }

  async clearUp() {
    for (const tab of this.tabs) await tab.close();
    for (const { gameStore } of this.tabs) indexedDB.deleteDatabase(gameStore.name);
  }
}

const isDue = ({ waiting, stranded: rejected }) => waiting.length && !rejected;

function sheetLine({ players, hands, stopped, moves = [] }, { totals, status, next }) {
  const rows = hands.map((hand) => [cardsIn(hand), hand.pass, hand.dealer]);
  const made = moves.map((move) => [move.after, move.seat, moveName(move)]);
  return JSON.stringify([players, rows, made, stopped, totals, status, next?.pass, next?.dealer]);
}

export async function playEvening({ seed, group, start, restarts }) {
  const evening = new Evening(seed, group, await uidOf(group), start);
  let faults;
  try {
    await evening.play(restarts);
    await evening.settle();
    faults = [...(await evening.playOnSomewhere()), ...(await evening.faults())];
  } catch (error) {
    faults = [error.stack];
  }
  await evening.clearUp();
  return { faults, counts: evening.counts, log: faults.length ? evening.log : [] };
}
