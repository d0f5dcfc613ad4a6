// What people do on a phone. Each action calls the sync code as its screen does, and tells the referee what was meant.

import { factsOf } from "/static/any/hearts/hand.js";
import { Refused } from "/static/any/hearts/problems.js";
import { replay } from "/static/any/hearts/sheet.js";
import { applyChecked } from "/static/any/sync/change_checks.js";
import { findHand, newToken } from "/static/any/sync/changes.js";
import { addNewChange } from "/static/any/sync/consequences.js";
import { hostUid, questionsIn, startGame, timelineOf, withDraft } from "/static/any/sync/local_game.js";
import { carryHand, participantsOf, sameParticipants } from "/static/any/sync/participants.js";
import { rematchUid } from "/static/any/sync/rematch_uids.js";
import { saveDraft } from "/static/any/sync/save_draft.js";
import { cardsIn, dealerAt, JOINER, moveName, peopleAt, SUBSTITUTES, seatedIn, sitsOutAt } from "./cards.js";
import { decide } from "./decisions.js";

export class Thumb {
  constructor(tab) {
    const { localGame } = tab;
    const { chance, referee } = tab.evening;
    const { game, past, future } = timelineOf(localGame);
    Object.assign(this, { tab, localGame, game, past, future, chance, referee, phone: tab.phone });
    this.next = replay(game).next;
  }

  /** Does one of the things that the screen offers, at random. */
  async doSomething() {
    const { game, next, localGame, past, future, tab, chance } = this;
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
      move: next && tab.evening.hasMoves && (game.players.includes(JOINER) ? 30 : 12),
      back: this.phone.localGames.size > 1 && 3,
      follow: localGame.word?.current && 8,
      decide: questionsIn(localGame).length && 30,
    };
    const weights = Object.fromEntries(Object.entries(offered).filter(([, weight]) => weight));
    // A begun hand stays on the pad while its owner does something else.
    const saves = tab.entry && (tab.entry.route || chance.percent(75));
    await this[saves ? "save" : chance.weighted(weights)]();
  }

  /** Makes a change, and returns whether it was accepted. */
  async change(words, update) {
    const { gameStore, evening, name } = this.tab;
    try {
      await gameStore.update(this.localGame.uid, update);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      evening.record("changes refused", `${name} can't ${words}: ${error.message}`);
      return false;
    }
    evening.record("changes", `${name} does ${words}: ${evening.describe(this.tab)}`);
    return true;
  }

  act(intent, words = intent.kind) {
    return this.change(words, (localGame) => addNewChange(localGame, { ...intent, token: newToken() }));
  }

  /** The hands that were played, but of which this phone has no count. */
  missing() {
    const hands = [...this.game.hands, ...this.localGame.asks.flatMap(({ hand }) => hand ?? [])];
    const known = hands.map((hand) => this.referee.reportOf(hand).real);
    return this.referee.playedIn(this.localGame.uid).filter((real) => !known.includes(real));
  }

  countOf(real) {
    return this.chance.percent(80) ? real.reports[0] : this.referee.miscount(real);
  }

  enter() {
    if (this.tab.entry) return this.save();
    const { referee, game, chance, localGame } = this;
    const last = game.hands.at(-1);
    // Someone may not notice that another phone has already saved the hand.
    if (last?.by && chance.percent(15)) return this.begin("", { kind: "hand", hand: referee.reportOf(last).hand });
    const reached = Math.max(0, ...game.hands.map((hand) => referee.reportOf(hand).real.number));
    const behind = this.missing().filter(({ number }) => number > reached);
    const real = behind.length && chance.percent(85) ? behind[0] : referee.play(localGame.uid);
    return this.begin("", { kind: "hand", hand: this.countOf(real).hand });
  }

  correct() {
    const old = this.chance.pick(this.game.hands);
    const { real, hand } = this.referee.reportOf(old);
    const report = hand === real.reports[0].hand ? this.referee.miscount(real) : this.countOf(real);
    const intent = { kind: "correct", name: old.name, hand: report.hand };
    return this.begin(`hand/${old.name}`, intent, old);
  }

  insert() {
    const real = this.chance.pick(this.missing());
    const before = this.game.hands.find((hand) => this.referee.reportOf(hand).real.number > real.number)?.name ?? null;
    return this.begin(`insert/${before}`, { kind: "insert", before, hand: this.countOf(real).hand });
  }

  async begin(route, wanted, old) {
    const { tab, game, referee } = this;
    const found = game.hands.findIndex(({ name }) => name === (wanted.name ?? wanted.before));
    const place = found < 0 ? game.hands.length : found;
    const dealer = dealerAt(game, place) ?? old?.dealer;
    const intent = { ...wanted, hand: { pass: old?.pass, dealer, ...seatedIn(game, wanted.hand) } };
    const seating = participantsOf(game);
    const draft = { token: newToken(), begunOn: { ...seating, hands: game.hands }, entry: { intent, old, seating } };
    referee.seats(wanted.hand, peopleAt(game, place));
    tab.entry = { route, draft };
    tab.evening.record("entries", `${tab.name} begins ${intent.kind} ${referee.reportOf(intent.hand).name}`);
    await tab.gameStore.update(tab.uid, (localGame) => withDraft(localGame, route, draft));
    if (this.chance.percent(60)) await this.save();
  }

  async save() {
    if (await this.letDealerPlay()) return new Thumb(this.tab).save();
    const { tab, referee, phone, game } = this;
    const { route, draft } = tab.entry;
    const { old, seating } = draft.entry;
    const carried = carryHand(draft.entry.intent.hand, seating, game);
    // The pad follows its own phone's moves, and takes no cards for a dealer who sits out.
    const isForThisTable = !route && sameParticipants(draft.begunOn, participantsOf(game));
    const hand = factsOf(isForThisTable ? { ...carried, dealer: dealerAt(game, game.hands.length) } : carried);
    const intent = { ...draft.entry.intent, hand };
    tab.entry = null;
    const saved = await this.change(`${intent.kind} ${referee.reportOf(hand).name}`, (localGame) =>
      saveDraft(localGame, route, draft, intent),
    );
    if (!saved) return;
    if (old) referee.removes(phone, old);
    const standing = old && findHand(game.hands, old.name);
    if (standing) referee.correctsOwn(phone, standing);
    referee.wants(phone, hand);
    // A phone doesn't ask whether its owner meant to repeat one of their own hands.
    const own = game.hands.filter(({ by, name }) => !by && name !== intent.name);
    referee.addsBeside(hand, old ? game.hands.filter(({ name }) => name !== old.name) : own);
  }

  /** Two phones' moves can add up to a dealer who sits out among four, which the table puts right before it plays. */
  async letDealerPlay() {
    const { table } = replay(this.game);
    if (!this.next || !table.sitsOut || table.filled.length > 4) return false;
    this.referee.reseats(this.localGame.uid);
    return this.act({ kind: "move", move: { dealer_sits_out: false } }, "let the dealer play");
  }

  async delete() {
    const hand = this.chance.pick(this.game.hands);
    const words = `delete ${this.referee.reportOf(hand).name}`;
    if (await this.act({ kind: "delete", name: hand.name }, words)) this.referee.removes(this.phone, hand);
  }

  undo() {
    return this.undoOrRedo("undo", this.past.at(-1));
  }

  redo() {
    return this.undoOrRedo("redo", this.future.at(-1));
  }

  /** Whatever Undo or Redo does to the sheet in front of someone is their choice. */
  async undoOrRedo(kind, step) {
    const { referee, phone, tab } = this;
    await this.act({ kind, of: step.token });
    if (step.kind === "move") referee.reseats(tab.uid);
    const [before, after] = [this.game.hands, timelineOf(tab.localGame).game.hands];
    const outside = (hands) => (hand) => !hands.some((it) => it.name === hand.name && cardsIn(it) === cardsIn(hand));
    for (const hand of before.filter(outside(after))) referee.removes(phone, hand);
    for (const hand of after.filter(outside(before))) {
      referee.wants(phone, hand);
      referee.addsBeside(
        hand,
        after.filter((other) => other !== hand),
      );
    }
  }

  turn() {
    const pass = this.chance.pick(["left", "right", "scatter", "hold"]);
    return this.act({ kind: "turn", turn: { pass, dealer: this.chance.pick(replay(this.game).table.filled) } });
  }

  stop() {
    return this.act({ kind: "stop", how: this.chance.pick(["called", "called", "abandoned"]) });
  }

  reopen() {
    this.tab.evening.record("games reopened");
    return this.act({ kind: "reopen" });
  }

  async move() {
    const { game, chance, referee, localGame } = this;
    const made = game.moves.map(moveName);
    const substitute = chance.pick(SUBSTITUTES);
    const seat = game.players.indexOf(chance.pick(game.players.filter((name) => name !== JOINER)));
    const intent = chance.percent(70) ? this.joinersMove() : { move: { seat, substitute } };
    if (made.includes(moveName(intent.move))) return;
    const change = { kind: "move", ...intent, token: newToken() };
    const isMade = await this.change(`move ${JSON.stringify(intent.move)}`, (now) => {
      applyChecked(timelineOf(now), change);
      return addNewChange(now, change);
    });
    if (!isMade) return;
    referee.makesMove(localGame.uid, intent.move, intent.sitsOut);
    const onPad = localGame.drafts[""]?.entry.intent.hand;
    const tables = [game, timelineOf(this.tab.localGame).game].map((each) => peopleAt(each, each.hands.length));
    if (onPad) referee.seatsAgain(onPad, ...tables);
    this.tab.evening.record("moves");
    if (moveName(intent.move) === "comes back") this.tab.evening.record("returns");
    if (intent.sitsOut || intent.move.dealer_sits_out) this.tab.evening.record("dealers sat out");
  }

  /** The joiner joins, leaves or comes back, and the dealer sits out only while she is there. */
  joinersMove() {
    const { game, chance } = this;
    const seat = game.players.indexOf(JOINER);
    const sitsOut = sitsOutAt(game, game.hands.length);
    const offer = game.hands.length && chance.percent(40) ? { sitsOut: true } : {};
    if (seat < 0) return { move: { seat: chance.below(4) + 1, joins: 0 }, joiner: JOINER, ...offer };
    if (!replay(game).table.filled.includes(seat)) return { move: { seat, joins: 5 }, ...offer };
    if (game.hands.length && chance.percent(25)) return { move: { dealer_sits_out: !sitsOut } };
    return { move: { seat, leaves: true }, ...(sitsOut && { sitsOut: false }) };
  }

  /** Starts the rematch, always with the four first players, as Swap players allows. */
  async rematch() {
    const { tab, localGame } = this;
    const start = { ...tab.evening.start, follows: localGame.uid };
    const uid = localGame.word?.rematch ?? rematchUid(hostUid(localGame));
    if (!localGame.word?.rematch) await tab.gameStore.update(uid, (there) => there ?? startGame(uid, start));
    tab.evening.record("rematches");
    this.goTo(uid);
  }

  /** Goes to any game that this phone has, as Back or the group's page does. */
  back() {
    this.goTo(this.chance.pick([...this.phone.localGames.keys()].sort()));
  }

  follow() {
    this.goTo(this.localGame.word.current);
  }

  goTo(uid) {
    const { tab } = this;
    Object.assign(tab, { uid, entry: null });
    tab.evening.uids.add(uid);
    tab.evening.record("changes of game", `${tab.name} goes to ${uid}`);
  }

  decide() {
    return decide(this);
  }
}
