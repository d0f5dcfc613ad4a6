// What people do on a phone. Each deed calls the sync code as its screen does, and tells the witness what was meant.
import { Refused } from "/static/any/hearts/sayings.js";
import { replay } from "/static/any/hearts/sheet.js";
import { attempted, named, newToken, rematchUid } from "/static/any/sync/changes.js";
import { drafting, isUndisturbed, making, shown, started, withoutDraft } from "/static/any/sync/ledger.js";
import { deciding, intentOf, saving } from "/static/any/sync/reconcile.js";
import { seatingOf } from "/static/any/sync/seating.js";
import { cardsIn } from "./witness.js";

export class Thumb {
  constructor(tab) {
    const { ledger } = tab;
    const { chance, witness } = tab.evening;
    const { game, past, future } = shown(ledger);
    Object.assign(this, { tab, ledger, game, past, future, chance, witness, phone: tab.phone });
    this.next = replay(game).next;
  }

  /** Something that the screen offers. */
  async doSomething() {
    const { game, next, ledger, past, future, tab, chance } = this;
    const offered = {
      enter: next && 24,
      correct: game.hands.length && 4,
      insert: game.hands.length && this.missing().length && 4,
      delete: game.hands.length && 2,
      undo: past.length && 4,
      redo: future.length && 8,
      turn: next && 2,
      stop: next && game.hands.length && 2,
      reopen: game.stopped && 6,
      rematch: !next && 10,
      decide: ledger.asks.length && 30,
    };
    const weights = Object.fromEntries(Object.entries(offered).filter(([, weight]) => weight));
    // A begun hand stays on the pad while its owner does something else.
    const saves = tab.entry && (tab.entry.route || chance.percent(75));
    await this[saves ? "save" : chance.weighted(weights)]();
  }

  /** Whether it was made. */
  async change(words, update) {
    const { shelf, evening, name } = this.tab;
    try {
      await shelf.update(this.ledger.uid, update);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      evening.record("changes refused", `${name} can't ${words}: ${error.message}`);
      return false;
    }
    evening.record("changes", `${name} does ${words}: ${evening.describe(this.tab)}`);
    return true;
  }

  act(intent, words = intent.kind) {
    return this.change(words, (ledger) => making(ledger, { ...intent, token: newToken() }));
  }

  /** The hands that were played, but of which this phone has no count. */
  missing() {
    const hands = [...this.game.hands, ...this.ledger.asks.flatMap(({ hand }) => hand ?? [])];
    const known = hands.map((hand) => this.witness.reportOf(hand).real);
    return this.witness.playedIn(this.ledger.uid).filter((real) => !known.includes(real));
  }

  countOf(real) {
    return this.chance.percent(80) ? real.reports[0] : this.witness.miscount(real);
  }

  enter() {
    if (this.tab.entry) return this.save();
    const { witness, game, chance, ledger } = this;
    const last = game.hands.at(-1);
    // Someone may not notice that another phone has already saved the hand.
    if (last?.by && chance.percent(15)) return this.begin("", { kind: "hand", hand: witness.reportOf(last).hand });
    const reached = Math.max(0, ...game.hands.map((hand) => witness.reportOf(hand).real.number));
    const behind = this.missing().filter(({ number }) => number > reached);
    const real = behind.length && chance.percent(85) ? behind[0] : witness.play(ledger.uid);
    return this.begin("", { kind: "hand", hand: this.countOf(real).hand });
  }

  correct() {
    const old = this.chance.pick(this.game.hands);
    const { real, hand } = this.witness.reportOf(old);
    const report = hand === real.reports[0].hand ? this.witness.miscount(real) : this.countOf(real);
    const intent = { kind: "correct", name: old.name, hand: { pass: old.pass, dealer: old.dealer, ...report.hand } };
    return this.begin(`hand/${old.name}`, intent, old);
  }

  insert() {
    const real = this.chance.pick(this.missing());
    const before = this.game.hands.find((hand) => this.witness.reportOf(hand).real.number > real.number)?.name ?? null;
    return this.begin(`insert/${before}`, { kind: "insert", before, hand: this.countOf(real).hand });
  }

  async begin(route, intent, old) {
    const { tab, game, witness } = this;
    const draft = { token: newToken(), begunOn: { ...seatingOf(game), hands: game.hands }, entry: { intent, old } };
    tab.entry = { route, draft };
    tab.evening.record("entries", `${tab.name} begins ${intent.kind} ${witness.reportOf(intent.hand).name}`);
    await tab.shelf.update(tab.uid, (ledger) => drafting(ledger, route, draft));
    if (this.chance.percent(60)) await this.save();
  }

  async save() {
    const { tab, witness, phone, game } = this;
    const { route, draft } = tab.entry;
    const { intent, old } = draft.entry;
    const { hand } = intent;
    tab.entry = null;
    const saved = await this.change(`${intent.kind} ${witness.reportOf(hand).name}`, (ledger) => {
      const { token } = draft;
      return !route && isUndisturbed(ledger, draft, hand)
        ? making(withoutDraft(ledger, route, token), { ...intent, token })
        : saving(ledger, route, draft, intent);
    });
    if (!saved) return;
    if (old) witness.removes(phone, old);
    else witness.entersAfter(hand, draft.begunOn.hands);
    witness.wants(phone, hand);
    // A phone takes its owner's word about its owner's own hands.
    const own = game.hands.filter(({ by, name }) => !by && name !== intent.name);
    witness.addsBeside(hand, old ? game.hands.filter(({ name }) => name !== old.name) : own);
  }

  async delete() {
    const hand = this.chance.pick(this.game.hands);
    const words = `delete ${this.witness.reportOf(hand).name}`;
    if (await this.act({ kind: "delete", name: hand.name }, words)) this.witness.removes(this.phone, hand);
  }

  undo() {
    return this.cross("undo", this.past.at(-1));
  }

  redo() {
    return this.cross("redo", this.future.at(-1));
  }

  /** Whatever Undo or Redo does to the sheet in front of someone is their choice. */
  async cross(kind, step) {
    const { witness, phone, tab } = this;
    await this.act({ kind, of: step.token });
    const [before, after] = [this.game.hands, shown(tab.ledger).game.hands];
    const outside = (hands) => (hand) => !hands.some((it) => it.name === hand.name && cardsIn(it) === cardsIn(hand));
    for (const hand of before.filter(outside(after))) witness.removes(phone, hand);
    for (const hand of after.filter(outside(before))) {
      witness.wants(phone, hand);
      witness.addsBeside(
        hand,
        after.filter((other) => other !== hand),
      );
    }
  }

  turn() {
    const pass = this.chance.pick(["left", "right", "across"]);
    return this.act({ kind: "turn", turn: { pass, dealer: this.chance.below(4) } });
  }

  stop() {
    return this.act({ kind: "stop", how: this.chance.pick(["called", "called", "abandoned"]) });
  }

  reopen() {
    return this.act({ kind: "reopen" });
  }

  async rematch() {
    const { tab, ledger, game } = this;
    const { players, seats, about, played_on } = game;
    const start = { players, seats, about, played_on, rules: game.chosen ?? game.rules, follows: ledger.uid };
    tab.entry = null;
    tab.uid = ledger.word?.rematch ?? rematchUid(ledger.word?.uid ?? ledger.uid);
    if (!ledger.word?.rematch) await tab.shelf.update(tab.uid, (there) => there ?? started(tab.uid, start));
    tab.evening.uids.add(tab.uid);
    tab.evening.record("rematches", `${tab.name} goes on to ${tab.uid}`);
  }

  async decide() {
    const { witness, phone, game, chance, tab } = this;
    const ask = chance.pick(this.ledger.asks);
    const blank = { game, past: [], future: [] };
    const possible = ["add", "replace"].filter((choice) => {
      const intent = intentOf(ask, game, choice);
      return intent && attempted(blank, { ...intent, token: ask.token }) !== blank;
    });
    const choice = chance.pick([...possible, "discard"]);
    const rival = named(game.hands, ask.rival);
    const about = ask.hand ? witness.reportOf(ask.hand).name : ask.intent?.kind;
    tab.evening.record("conflicts asked");
    if (!(await this.change(`${choice} for ${about}`, (ledger) => deciding(ledger, ask.token, choice))))
      throw new Error(`“${choice}” was offered, then refused`);

    if (choice === "add" && ask.intent?.kind === "delete") witness.removes(phone, named(game.hands, ask.intent.name));
    if (!ask.hand) return;
    for (const hand of [ask.hand, rival ?? ask.hand]) witness.wasAskedAbout(hand);
    if (choice === "replace") witness.removes(phone, rival);
    if (choice !== "discard") witness.addsBeside(ask.hand, game.hands);
    // Dropping a copy of a hand that is on the sheet is no wish to lose that hand.
    else if (!game.hands.some((hand) => cardsIn(hand) === cardsIn(ask.hand))) witness.removes(phone, ask.hand);
  }
}
