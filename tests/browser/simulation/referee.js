// Knows which hands were really played and what people chose, and nothing of how the phones merge them.
import { cardsIn, dealt, JOINER, moveName, peopleAt } from "./cards.js";

export class Referee {
  constructor(chance) {
    this.chance = chance;
    /** Every count of a hand that anyone made, keyed by its cards. */
    this.reports = new Map();
    /** The hands that were really played, in order. Each has its reports, the true one first. */
    this.played = [];
    this.moves = [];
    /** The ids under which hands were given to the host again. */
    this.resent = new Set();
    /** The games in which the table itself has corrected who played. */
    this.reseated = new Set();
  }

  play(uid) {
    const real = { uids: new Set([uid]), number: this.played.length + 1, reports: [], doubted: false };
    this.played.push(real);
    this.miscount(real);
    return real;
  }

  playedIn(uid) {
    return this.played.filter((real) => real.uids.has(uid));
  }

  miscount(real) {
    const hand = dealt(this.chance);
    if (this.reports.has(cardsIn(hand))) return this.miscount(real);
    const name = `${real.number}${"'".repeat(real.reports.length)}`;
    const report = { name, hand, real, enteredBy: new Set(), removedBy: new Set(), repeated: false, tables: new Set() };
    this.reports.set(cardsIn(hand), report);
    real.reports.push(report);
    return report;
  }

  reportOf(hand) {
    const report = this.reports.get(cardsIn(hand));
    if (!report) throw new Error(`nobody entered the hand ${cardsIn(hand)}`);
    return report;
  }

  /** Someone saved this, or brought it back, which cancels their own removal of it. */
  wants(phone, hand) {
    const report = this.reportOf(hand);
    report.enteredBy.add(phone);
    report.removedBy.delete(phone);
  }

  /** Someone deleted, overwrote, undid or discarded this. */
  removes(phone, hand) {
    const { removedBy, real } = this.reportOf(hand);
    removedBy.add(phone);
    real.wasRemoved = true;
  }

  /** Someone saved a correction over this. If it is their own, from another tab, their later word stands. */
  correctsOwn(phone, hand) {
    if (this.reportOf(hand).enteredBy.has(phone)) this.removes(phone, hand);
  }

  /** Someone put this on a sheet while they could see all of `hands` on it. */
  addsBeside(hand, hands) {
    const report = this.reportOf(hand);
    const seen = hands.map((other) => this.reportOf(other));
    report.repeated ||= seen.includes(report);
    report.real.doubted ||= seen.some(({ real }) => real === report.real);
  }

  /** Two counts of one hand look like two hands. Once a phone has asked, keeping both is no fault of the sync code. */
  wasAskedAbout(hand) {
    this.reportOf(hand).real.doubted = true;
  }

  /** Someone entered this hand for these people. */
  seats(hand, people) {
    this.reportOf(hand).tables.add(people);
  }

  /** Someone changed the players on the very phone whose pad holds this hand, so the pad now shows the new ones. */
  seatsAgain(hand, before, after) {
    if (this.reportOf(hand).tables.has(before)) this.seats(hand, after);
  }

  /** Someone chose to give the host these hands again, and to put them before the ones that others have entered. */
  resends(hands, sheet) {
    const entered = sheet.filter((hand) => !this.resent.has(hand.name));
    for (const hand of hands) {
      this.addsBeside(hand, entered);
      this.resent.add(hand.name);
    }
  }

  /** Someone said that these hands are another game. */
  movesTo(uid, hands) {
    for (const hand of hands) this.reportOf(hand).real.uids.add(uid);
  }

  /** `sitsOut` is the dealer's move that was chosen along with a join or a leaving. */
  makesMove(uid, move, sitsOut) {
    this.moves.push({ uid, name: moveName(move), sitsOut: move.dealer_sits_out ?? sitsOut });
  }

  /** Someone undid a move or decided about one, so the sync code isn't blamed for who played in that game. */
  reseats(uid) {
    this.reseated.add(uid);
  }

  /** What is wrong with the games that the host ended with. */
  faults(games) {
    const kept = games.flatMap(({ hands }) => hands.map((hand) => this.reportOf(hand)));
    const lost = [...this.reports.values()].filter(
      (it) => it.enteredBy.size && !it.removedBy.size && !kept.includes(it),
    );
    return [
      ...lost.map(({ name }) => `hand ${name} was lost`),
      ...games.flatMap((game) => [...this.handFaults(game), ...this.seatFaults(game)]),
    ];
  }

  *handFaults({ id, hands }) {
    const kept = hands.map((hand) => this.reportOf(hand));
    for (const [index, report] of kept.entries()) {
      const { name, real } = report;
      const earlier = kept.slice(0, index);
      if (!real.uids.has(id)) yield `hand ${name} is in the wrong game`;
      if (earlier.includes(report) && !report.repeated) yield `hand ${name} was doubled`;
      if (earlier.some((other) => other !== report && other.real === real) && !real.doubted)
        yield `hand ${real.number} stands in two counts, unasked`;
    }
  }

  *seatFaults(game) {
    const { id, hands, players, moves = [] } = game;
    const joiner = players.indexOf(JOINER);
    if (joiner >= 0 && hands.some(({ hearts }) => hearts[joiner])) yield `${JOINER} has another player's hearts`;
    if (this.reseated.has(id)) return;
    const made = this.moves.filter(({ uid }) => uid === id).map(({ name }) => name);
    const kept = moves.map(moveName);
    // Whoever came back without missing a hand never left, and a dealer's move before the first hand is a rule.
    const leavings = (names) => names.filter((name) => name === "leaves").length;
    if (made.includes("comes back") && leavings(kept) < leavings(made)) kept.push("leaves", "comes back");
    const rule = Boolean(game.rules.dealer_sits_out);
    kept.push(moveName({ dealer_sits_out: rule }));
    // Once the hands before them are removed, opposite moves of the dealer leave only the rule that was chosen last.
    const choseRule = this.moves.some(({ uid, sitsOut }) => uid === id && sitsOut === rule);
    if (choseRule && this.playedIn(id).some(({ wasRemoved }) => wasRemoved))
      kept.push(moveName({ dealer_sits_out: !rule }));
    for (const name of made) if (!kept.includes(name)) yield `the move “${name}” was lost`;
    for (const [index, hand] of hands.entries()) {
      const { name, real } = this.reportOf(hand);
      const people = peopleAt(game, index);
      const entered = real.reports.flatMap(({ tables }) => [...tables]);
      if (!real.doubted && !agreesWith(people, entered)) yield `hand ${name} went to ${people}, unasked`;
    }
  }
}

/**
 * Phones that entered one hand may each have noted another move before it. So it must go to nobody for whom no phone
 * entered it, and to everybody for whom they all did.
 */
function agreesWith(people, entered) {
  const [names, ...tables] = [people, ...entered].map((each) => each.split(","));
  const agreed = tables.flat().filter((name) => tables.every((table) => table.includes(name)));
  return names.every((name) => tables.flat().includes(name)) && agreed.every((name) => names.includes(name));
}
