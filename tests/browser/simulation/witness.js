// Knows which hands were really played and what people chose, and nothing of how the phones merge them.

/** Every report in an evening has different cards, so its cards are its name. */
export const cardsIn = ({ hearts, taken }) => `${hearts.join(".")}q${taken.QS}`;

export class Witness {
  constructor(chance) {
    this.chance = chance;
    /** By their cards. */
    this.reports = new Map();
    /** The hands that were really played, in order. Each has its reports, the true one first. */
    this.played = [];
  }

  play(uid) {
    const real = { uid, number: this.played.length + 1, reports: [], doubted: false };
    this.played.push(real);
    this.miscount(real);
    return real;
  }

  playedIn(uid) {
    return this.played.filter((real) => real.uid === uid);
  }

  miscount(real) {
    const hearts = [0, 0, 0, 0];
    for (let heart = 0; heart < 13; heart++) hearts[this.chance.below(4)]++;
    const hand = { hearts, taken: { QS: [this.chance.below(4)] } };
    if (this.reports.has(cardsIn(hand))) return this.miscount(real);
    const name = `${real.number}${"'".repeat(real.reports.length)}`;
    const report = { name, hand, real, entered: false, removedBy: new Set(), repeated: false };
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
    report.entered = true;
    report.removedBy.delete(phone);
  }

  /** Someone deleted, overwrote, undid or discarded this. */
  removes(phone, hand) {
    this.reportOf(hand).removedBy.add(phone);
  }

  /** Someone put this on a sheet while they could see all of `hands` on it. */
  addsBeside(hand, hands) {
    const report = this.reportOf(hand);
    const seen = hands.map((other) => this.reportOf(other));
    report.repeated ||= seen.includes(report);
    report.real.doubted ||= seen.some(({ real }) => real === report.real);
  }

  /** Two counts of one hand look like two hands. A phone can only ask, and after that the table answers for it. */
  wasAskedAbout(hand) {
    this.reportOf(hand).real.doubted = true;
  }

  /** A hand entered where the last one was just taken back can't be told from a second try at that one. */
  entersAfter(hand, hands) {
    const { real } = this.reportOf(hand);
    const reached = hands.length ? this.reportOf(hands.at(-1)).real.number : 0;
    const skipped = this.playedIn(real.uid).filter(({ number }) => number > reached && number < real.number);
    real.doubted ||= skipped.some(({ reports }) => reports.some(({ removedBy }) => removedBy.size));
  }

  /** What is wrong with the hands that the host ended with. */
  faults(uid, hands) {
    const kept = hands.map((hand) => this.reportOf(hand));
    const faults = kept.filter(({ real }) => real.uid !== uid).map(({ name }) => `hand ${name} is in the wrong game`);
    for (const real of this.playedIn(uid)) {
      for (const report of real.reports) {
        const copies = kept.filter((each) => each === report).length;
        if (!copies && report.entered && !report.removedBy.size) faults.push(`hand ${report.name} was lost`);
        if (copies > 1 && !report.repeated) faults.push(`hand ${report.name} was doubled`);
      }
      const counts = real.reports.filter((report) => kept.includes(report));
      if (counts.length > 1 && !real.doubted) faults.push(`hand ${real.number} stands in two counts, unasked`);
    }
    return faults;
  }
}
